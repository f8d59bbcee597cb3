"""No game is lost: not to a closed tab, a second one, or storage that is full or blocked."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.site.closing import close_tabs
from tests.coach.games import SHOWDOWN

SAMPLE = Path(__file__).with_name("stored") / "backup-format-1.json"
TWO_PEOPLE = ["me", "me"]
FILL_UP = """() => {
    const {add, put} = IDBObjectStore.prototype;
    const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
    Object.assign(IDBObjectStore.prototype, {add: refuse, put: refuse});
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, {add, put});
}"""
SLEEP_THROUGH_MESSAGES = "BroadcastChannel.prototype.addEventListener = () => {}"
KEEP = "([name, value]) => localStorage.setItem(`schotten.${name}`, JSON.stringify(value))"
BLOCK = """
const refuse = () => { throw new DOMException("Blocked", "SecurityError"); };
IDBFactory.prototype.open = refuse;
Object.defineProperty(window, "localStorage", {get: refuse});
"""


def roll(me):
    version = me.version
    me.press(".choice")
    me.wait_past(version)


def export(me, path):
    with me.page.expect_download() as download:
        me.choose("Export everything")
    download.value.save_as(path)
    return path


def bring(me, content, name="mine.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    me.find("#backup").set_input_files(file)


def test_a_closed_tab_loses_no_move_that_it_showed(visit):
    for shown, found in close_tabs(visit(), 3):
        assert found >= shown > 1


def test_a_second_tab_takes_over_and_a_sleeping_one_overwrites_nothing(visit):
    me = visit().sit("rennen", TWO_PEOPLE)
    first = me.page
    me.new_tab().page.add_init_script(SLEEP_THROUGH_MESSAGES)
    sleeper = me.page
    sleeper.goto(first.url)
    roll(me)
    expect(first.locator("dialog")).to_contain_text("open in another tab")

    me.page = first
    me.audit()
    me.choose("Play here")
    expect(me.find("dialog")).to_have_count(0)
    assert me.version == 2
    roll(me)
    me.page = sleeper
    me.press(".choice")
    me.sees("open in another tab")
    me.choose("Play here")
    expect(me.find(".room")).to_have_attribute("data-version", "3")


def test_an_import_hides_no_game_and_says_what_happened(visit, tmp_path):
    me = visit("phone").sit("rennen", TWO_PEOPLE)
    race = me.table_id
    me.page.evaluate(KEEP, ["reviews", {race: {"0": {"errors": 1, "decisions": 2}}}])
    me.page.evaluate(KEEP, ["training", {f"{race}-0-1": {"time": 2}, "shipped": {"time": 2}}])
    roll(me)
    me.choose("My games")
    listed = export(me, tmp_path / "listed.json").read_bytes()
    me.choose("Remove")
    me.choose("Remove")
    removed = export(me, tmp_path / "removed.json").read_bytes()
    bring(me, listed)
    me.sees("One was here already. One that you had removed is listed again.", ".notice")
    bring(me, removed)
    me.sees("No games were added. One was here already.", ".notice")

    me.press(".game-list a")
    me.choose("Take back")
    me.wait_past(2)
    me.act("resign", seat=0)
    me.page.evaluate(KEEP, ["reviews", {}])
    me.page.evaluate(KEEP, ["training", {"shipped": {"time": 1}}])
    me.choose("My games")
    bring(me, removed)
    me.sees("One game went on differently in the file, so both versions are kept.", ".notice")
    expect(me.find(".game-list li")).to_have_count(2)
    (reviewed,) = me.page.evaluate("JSON.parse(localStorage['schotten.reviews'])")
    assert reviewed.startswith(f"{race}_")
    trained = me.page.evaluate("JSON.parse(localStorage['schotten.training'])")
    assert trained == {f"{reviewed}-0-1": {"time": 2}, "shipped": {"time": 2}}
    me.press(f".game-list a[href$='{reviewed}']")
    assert me.version == 2
    roll(me)


def test_a_move_is_refused_while_storage_is_full_and_cleared_storage_is_mended(visit):
    me = visit("phone").sit("rennen", TWO_PEOPLE)
    me.page.evaluate(FILL_UP)
    me.press(".choice")
    me.sees("no room left", ".strip")
    assert me.version == 1
    me.audit()
    me.page.evaluate("void makeRoom()")
    roll(me)
    expect(me.find(".strip")).to_have_count(0)

    me.page.evaluate("void indexedDB.deleteDatabase('schotten')")
    roll(me)
    me.page.evaluate("localStorage.removeItem('schotten.tickets')")
    me.reload(".choice")
    assert me.version == 3


def test_games_played_without_storage_are_exported_and_go_on_elsewhere(visit, tmp_path):
    me = visit("phone")
    me.context.add_init_script(BLOCK)
    me.go().sees("won't keep your games", "dialog")
    me.choose("Play without saving")
    me.choose("Dark theme")
    me.sit("rennen", TWO_PEOPLE).sees("Nothing is being saved", ".strip")
    roll(me)
    me.choose("Export")
    exported = export(me, tmp_path / "all.json").read_bytes()
    me.audit()

    other = visit().sit("totten", record=SHOWDOWN)
    other.choose("My games")
    backup = json.loads(exported)
    wrong = {
        b"": "not made by",
        b"\x89PNG\r\n": "not made by",
        SHOWDOWN.encode(): "the record of one game",
        exported[:-200]: "damaged or cut off",
        json.dumps(backup | {"format": 2}).encode(): "a later version",
        json.dumps(backup | {"storage": {"tickets": 3}}).encode(): "damaged or cut off",
        json.dumps(backup | {"database": backup["database"][:400]}).encode(): "damaged or cut off",
    }
    for number, (content, reason) in enumerate(wrong.items()):
        bring(other, content, f"{number}.json")
        other.sees(f"{number}.json: ", ".notice")
        other.sees(reason, ".notice")
    expect(other.find(".game-list li")).to_have_count(1)

    bring(other, exported)
    other.sees("One game was added.", ".notice")
    expect(other.find("html")).to_have_attribute("data-theme", "dark")
    bring(other, json.dumps(backup, indent=2).replace("\n", "\r\n").encode("utf-16"))
    other.sees("No games were added. One was here already.", ".notice")
    bring(other, SAMPLE.read_bytes())
    other.sees("One game was added.", ".notice")
    other.reload(".game-list li")
    expect(other.find(".game-list li")).to_have_count(3)
    other.press(".game-list li a:has-text('Rennen')")
    assert other.version == 2
    roll(other)
