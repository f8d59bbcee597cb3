"""All that one device can do, after one visit and with the server gone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import schotten
from schotten import bots, totten
from tests.browser.engines.visitor import LONG_WAIT, AnyVisitor
from tests.browser.players import Player
from tests.browser.site.hosting import Host
from tests.browser.site.visitor import IS_KEPT, SLOW_MS, SiteVisitor
from tests.browser.test_coach import play
from tests.browser.test_progress import RACE
from tests.coach.games import LAST_SHOWDOWN, finish

# Looking for a new version fails, and the browser says so.
NO_SERVER = "service-worker.js"
CANCEL_A_REVIEW = """async record => {
    const main = document.querySelector("script[type=module]").src;
    const {pollReview} = await import(new URL("../../client/progress.js", main));
    const leaving = new AbortController();
    const reviewing = pollReview("/coach/review", {record}, leaving.signal, () => leaving.abort());
    return reviewing.then(() => "finished", error => error.name);
}"""


@pytest.fixture(scope="module")
def stranded(browser, site):
    """One phone for the whole file, since each start of Python takes seconds."""
    with Host(site) as host:
        visitor = SiteVisitor(browser, host, "phone").go().wait_until_kept()
    visitor.downloaded = [Path(file) for file in host.sent]
    visitor.reload("h1")
    yield visitor
    visitor.leave()


@pytest.fixture
def me(stranded):
    yield stranded.follow("/")
    faults, stranded.faults = stranded.faults, []
    assert not faults


@pytest.mark.parametrize("window", ["chromium", "webkit", "firefox"], indirect=True)
def test_totten_is_played_and_reviewed_with_no_network(window, host):
    me = AnyVisitor(window, host.url).go("/")
    me.wait_for(IS_KEPT, seconds=LONG_WAIT)
    host.stop()
    me.go("/").choose("Beginner")
    me.sees("Hint", ".room", LONG_WAIT)
    me.choose("Instant")
    me.choose("Hint")
    me.sees("%", ".hint-card ol")
    me.play_to_the_end()
    me.choose("Review")
    me.sees("You played ", ".study .level", LONG_WAIT)  # like a level, or below them all
    me.tolerated.append(NO_SERVER)
    me.leave()


def test_the_large_files_came_once_and_nothing_that_needs_a_server_is_offered(me, site):
    parts = [file for file in me.downloaded if file.name == "part.bin"]
    assert sorted(parts) == sorted(site.glob("files/*/part.bin"))
    assert not list(site.rglob("*club*"))
    me.sees("schotten serve", "footer")
    expect(me.button("Invite a friend").or_(me.find("a[href*=club]"))).to_have_count(0)
    me.audit()
    me.follow("/club").sees("There is no such page")


def test_a_race_is_played_reviewed_saved_and_opened_again(me):
    me.sit("rennen", ["me", "champion"])
    expect(me.button("Share")).to_have_count(0)
    me.choose("Hint")
    me.find(".hint-card ol").wait_for(timeout=SLOW_MS)
    Player(me).play_to_the_end()
    with me.page.expect_download() as download:
        me.choose("Record")
    assert schotten.load(download.value.path()).is_over
    me.choose("Review")
    me.find(".study").wait_for(timeout=SLOW_MS)

    me.sit("rennen", record=RACE)  # the race above may be too short to tell a level
    me.find(".played-like a").wait_for(timeout=SLOW_MS)
    me.choose("My games")
    me.choose("My progress")
    me.sees("You play ", ".standing")
    me.choose("My games")
    me.choose("Open a record")
    me.page.locator("dialog input[type=file]").set_input_files(download.value.path())
    me.find(".room[data-status=over]").wait_for()


def test_every_bot_moves(me):
    variants = {"totten": ({"tactics": True}, 1), "rennen": ({"pro": True}, 3)}
    for bot in bots.NAMES:
        for game, (options, people) in variants.items():
            me.sit(game, [bot] + ["me"] * people, options=options)
            me.find(".room:not([data-version='1'])").wait_for(timeout=SLOW_MS)


def test_the_guided_game_the_tutor_and_a_drill(me):
    me.choose("Learn to play")
    me.sees("Pick your green 6", ".room")

    me.sit("totten", record=LAST_SHOWDOWN).press(me.page.get_by_role("switch", name="Tutor"))
    play(me, "y1@4")
    me.choose("Why?")
    me.sees("Red 9 at 3", "dialog .comparing")
    me.choose("Think again")
    me.press(me.page.get_by_role("switch", name="Tutor"))

    me.follow("/lesson/totten/dead_outs")
    me.find(".example .comparing").wait_for(timeout=SLOW_MS)
    me.choose("Drill this")
    me.press(".held[data-playable]")
    me.press(".place[data-move]")
    me.choose("Next")
    me.sees("2 of 10", ".remark")


def test_a_game_seen_from_one_side_is_analysed_and_reviewed(me):
    start = "Game:totten;Hand+A:r5+r6+b9+g2+y8+p8;Hand+B:?"
    me.follow(f"/analysis#start={start}&line=r5@2=g7;b1@2&at=0.2")
    expect(me.find(".stone-chance")).to_have_count(9)
    me.choose("Your opponent's likely cards")
    expect(me.find(".likely-cards li")).to_have_count(54 - 8)
    me.choose("Close")
    me.choose("Review")
    me.find(".study").wait_for(timeout=SLOW_MS)


def test_a_review_that_is_cancelled_stops(me):
    record = finish(totten.Game(seed=3), "random", "random").record()
    assert me.page.evaluate(CANCEL_A_REVIEW, record) == "AbortError"


def test_the_language_is_switched_and_a_lessons_example_opens_on_the_board(me):
    menu = me.find(".language select")
    menu.select_option("de")
    me.choose("So spielst du gut")
    me.press(".lessons a[href*='/lesson/']")
    me.find(".example .board").wait_for(timeout=SLOW_MS)
    menu.select_option("fr")
    me.sees("Analyser")
    menu.select_option("en")
    me.sees("Referee", "nav")
    me.choose("Analyse")
    me.find(".basis").wait_for(timeout=SLOW_MS)


def test_a_move_waits_for_no_search_and_a_shared_link_opens(me):
    engine = next(w for w in me.page.workers if w.evaluate("self.name") == "engine")
    engine.evaluate("setTimeout(() => { for (;;); })")
    me.sit("rennen", ["me", "me"]).choose("Hint")
    me.press(".choice")
    me.wait_past(1)

    me.choose("Referee")
    me.choose("Share")
    expect(me.find(".qr svg")).to_be_visible()
    link = me.find(".share input").input_value()
    assert link.startswith(f"{me.url}/?/referee/totten")
    # As some programs spell it when they pass it on. The new page has a new engine.
    me.page.goto(link.replace("?/referee/totten", "?%2Freferee%2Frennen=#markers=3-5"))
    me.sees("%", "main")
