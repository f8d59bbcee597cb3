"""My progress, and the reviews in idle time that feed it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tables import move, take_seat
from tests.coach.games import RECKLESS_RACE

# A race, and what the first release kept of its review.
RELEASED = json.loads((Path(__file__).parent / "stored/progress-1.json").read_text("utf-8"))
RACE = RELEASED["record"]
READ = "name => JSON.parse(localStorage[`schotten.${name}`] ?? '{}')"
WRITE = "([name, value]) => { localStorage[`schotten.${name}`] = JSON.stringify(value) }"
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The page's own rests, made short.
HURRY = "const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms === 1500 ? 20 : ms)"


def hurried(visitor):
    visitor.context.add_init_script(HURRY)
    return visitor


def test_a_result_leads_to_my_level_my_leaks_and_my_next_game(visit):
    me = hurried(visit("phone")).go("/progress/rennen")
    me.sees("Finish a game")
    me.sit("rennen", record=RACE)
    line = me.find(".played-like a")
    level, figure = re.fullmatch(
        r"You played like (\w+): a(bout \d+0 ± \d+0)", line.inner_text()
    ).groups()
    me.press(line)
    me.sees("From your moves in one game", ".standing")
    me.sees(f"You play like {level}A{figure}", ".standing")
    me.audit()

    leak = me.find(".leaks > li").first
    theme = leak.get_by_role("link", name="Drill").get_attribute("href").split("/")[-1]
    example = leak.locator(".examples a").first
    step = example.get_attribute("href").rpartition("=")[2]
    kept = me.page.evaluate(READ, "blunders")[f"{me.table['id']}-0-{step}"]
    assert kept["theme"] == theme and RACE.count("\n") > kept["record"].count("\n")
    me.press(example)
    expect(me.page.get_by_role("slider")).to_have_value(step)

    me.page.go_back()
    name = me.find(".next-opponent .button").inner_text().removeprefix("Play ")
    me.press(".next-opponent .button")
    me.sees(name, ".room[data-status=playing]")


def test_what_the_release_kept_counts_at_once_and_gains_its_themes(visit):
    me, held = hurried(visit()), []
    me.page.route("**/idle-review", lambda route: held.append(route))
    me.sit("rennen", record=RACE)
    stores = json.loads(json.dumps(RELEASED["storage"]).replace(RELEASED["table"], me.table["id"]))
    for store in stores.items():
        me.page.evaluate(WRITE, list(store))
    me.go("/progress").sees("You play like")
    me.sees("still reviewing one game")
    expect(me.find(".leaks")).to_have_count(0)

    me.page.unroute("**/idle-review")
    me.go("/progress").sees("points a game", ".leaks")
    ((key, blunder),) = stores["blunders"].items()
    now = me.page.evaluate(READ, "blunders")[key]
    assert now["theme"] and (now["move"], now["time"]) == (blunder["move"], blunder["time"])


def test_no_leak_is_given_as_more_than_a_hundred_points(visit):
    def dearer(route):
        standing = route.fetch().json()
        leaks = [leak | {"loss_a_game": 1.07, "count": 9} for leak in standing["leaks"]]
        route.fulfill(json=standing | {"leaks": leaks})

    me = hurried(visit("phone"))
    me.sit("rennen", record=RACE).sees("You played like")
    me.page.route("**/api/coach/progress", dearer)
    me.go("/progress/rennen").sees("Enough to lose every game, from 9 mistakes", ".leaks")
    assert "107" not in me.find(".leaks").inner_text()


def test_nothing_is_reviewed_in_a_hidden_tab_or_a_game_and_a_failure_is_quiet(visit):
    me = visit()
    me.tolerate("ERR_FAILED")
    me.page.clock.install()
    asked = []
    me.page.route("**/idle-review", lambda route: asked.append(route) or route.abort())

    def asks_in_a_minute():
        asked.clear()
        for _ in range(6):
            me.page.clock.run_for(10_000)
            me.page.evaluate("fetch('/api/info').then(() => null)")  # behind any that it made
        return len(asked)

    me.sit("rennen", record=RACE).sees("The coach is looking at your play")
    assert 1 <= asks_in_a_minute() <= 5
    me.page.evaluate(HIDE, True)
    asks_in_a_minute()  # for the page to notice
    assert asks_in_a_minute() == 0
    me.sit("rennen")
    assert asks_in_a_minute() == 0
    expect(me.find(".notice")).to_have_count(0)

    me.page.unroute("**/idle-review")
    with me.page.expect_response("**/idle-review"):
        me.choose("My games")


def test_a_stand_in_and_a_game_that_is_refused_are_passed_over(visit):
    me = hurried(visit())
    me.tolerate("422")
    me.sit("totten", ["me", "invite"])
    guest = take_seat(visit(), me, "Rab")
    me.choose("Abort")
    me.choose("Let a bot play for me")
    me.sees("played", ".log")
    me.choose("I'm back")
    move(guest)
    me.choose("Resign")
    me.choose("Resign")
    endless = "Game: rennen\nSeed: 1\nMoves:\n" + "roll = 1 1\nfail\n" * 800 + "resign A"
    me.sit("rennen", record=RECKLESS_RACE).sit("rennen", record=endless).go("/progress/totten")
    me.sees("too few moves of yours")
    me.page.get_by_role("radio", name="Rennen").check()
    expect(me.find(".leaks, .standing:not(:has([role=status]))").first).to_be_visible()
    expect(me.find(".standing [role=status]")).to_have_count(0)
    scores = me.page.evaluate(READ, "reviews").values()
    assert sorted(bool(each["0"]["decisions"]) for each in scores) == [False, False, True]
    expect(me.find(".notice")).to_have_count(0)


def test_what_is_kept_is_bounded_and_every_theme_keeps_examples(visit):
    me = visit().go("/rules/totten")
    kept, trained, games, stale = me.page.evaluate("""async () => {
        const { keepMistakes, mistakes, scoresOf, training } = await import("/client/progress.js");
        const { counted } = await import("/client/idle-reviews.js");
        const made = (count) => Object.fromEntries(Array.from({ length: count }, (_, time) =>
            [`t-0-${time}`, { game: "totten", time, theme: time < 3 ? "rare" : "common" }]));
        keepMistakes(made(240));
        training.update({ "t-0-3": { time: 1000 }, "t-0-4": { time: 5 }, shipped: { time: 0 } });
        keepMistakes(made(300));
        const over = (game, options) => ({ game, options, status: "over", you: [0] });
        const games = [{ rounds: 5 }, { battle_line: true }].flatMap((options) =>
            Array(60).fill(over("totten", options)));
        return [
            Object.values(mistakes.read()).map(({ time }) => time),
            Object.keys(training.read()),
            counted(games).length,
            Object.keys(scoresOf({ id: "t", version: 9 }, { t: [{ version: 7 }, { version: 9 }] })),
        ];
    }""")
    assert sorted(kept) == [0, 1, 2, 3, *range(64, 300)]
    assert (trained, games, stale) == (["t-0-3", "shipped"], 10 + 50, ["1"])


def test_a_guest_takes_training_elsewhere_and_a_bad_file_changes_nothing(visit, tmp_path):
    mistake = {"game": "rennen", "record": RECKLESS_RACE, "move": "stop", "loss": 0.2, "time": 1}
    desk, phone = visit().go("/progress"), visit("phone").go("/progress")
    desk.page.evaluate(WRITE, ["blunders", {"t-0-1": mistake}])
    desk.page.evaluate(WRITE, ["training", {"a": {"time": 2}, "b": {"time": 2}}])
    phone.page.evaluate(WRITE, ["training", {"a": {"time": 1}, "b": {"time": 3}}])
    for each in (desk, phone):
        each.press("summary")
    with desk.page.expect_download() as download:
        desk.choose("Export")
    text = download.value.path().read_text("utf-8")

    def bring(content, says):
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
        phone.find("input[type=file]").set_input_files(file)
        expect(phone.find(".notice").filter(has_text=says).last).to_be_visible()

    bring(RECKLESS_RACE.encode(), "mine.json is not a file of training")
    bring(text.replace('"format":1', '"format":2').encode(), "later version")
    bring(text[:-9].encode(), "damaged or cut off")
    bring(text.replace('"stop"', "7").encode(), "damaged or cut off")
    assert phone.page.evaluate(READ, "blunders") == {}
    bring(json.dumps(json.loads(text), indent=2).encode("utf-16"), "were added")
    assert phone.page.evaluate(READ, "blunders") == {"t-0-1": mistake}
    assert phone.page.evaluate(READ, "training") == {"a": {"time": 2}, "b": {"time": 3}}
