"""All that one device can do, after one visit and with the server gone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import schotten
from schotten import bots
from tests.browser.engines.visitor import LONG_WAIT, AnyVisitor
from tests.browser.players import Player
from tests.browser.site.visitor import IS_KEPT, SLOW_MS

# Looking for a new version fails, and the browser says so.
NO_SERVER = "service-worker.js"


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
    me.sees("Own errors", ".study", LONG_WAIT)
    me.tolerated.append(NO_SERVER)
    me.leave()


def test_a_race_and_all_the_rest_with_no_network(visit, host):
    me = visit("phone").go().wait_until_kept()
    assert sum(Path(file).stat().st_size for file in host.sent if "part" in file) > 9e6
    assert all(host.sent.count(file) == 1 for file in host.sent if file.endswith("part.bin"))
    host.stop()
    me.reload("h1")
    me.sees("schotten serve", "footer")
    expect(me.button("Invite a friend")).to_have_count(0)
    me.audit()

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

    me.choose("My games")
    me.choose("Open a record")
    me.page.locator("dialog input[type=file]").set_input_files(download.value.path())
    me.find(".room[data-status=over]").wait_for()

    me.choose("Puzzles")
    puzzle = me.api(f"/coach/puzzles/{me.api('/coach/puzzles')['puzzles'][0]['id']}")
    move = str(schotten.loads(puzzle["record"]).legal_moves()[0])
    assert me.api("/coach/attempt", body={"record": puzzle["record"], "move": move})["best"]

    me.choose("Referee")
    me.choose("Share")
    expect(me.find(".qr svg")).to_be_visible()
    link = me.find(".share input").input_value()
    assert link.startswith(f"{host.url}/?/referee/totten")
    me.page.goto(link.replace("?/referee/totten", "?%2Freferee%2Frennen="))
    me.sees("%", "main")


def test_every_bot_moves_and_a_move_waits_for_none_of_them(visit):
    me = visit().go()
    variants = {"totten": {"tactics": True}, "rennen": {"pro": True}}
    for bot in bots.NAMES:
        for game, options in variants.items():
            seats = [bot, "me"] if game == "totten" else [bot, "me", "me", "me"]
            me.sit(game, seats, options=options)
            me.find(".room:not([data-version='1'])").wait_for(timeout=SLOW_MS)

    # With the engine's worker held for ever, two people still play.
    engine = next(w for w in me.page.workers if w.evaluate("self.name") == "engine")
    engine.evaluate("setTimeout(() => { for (;;); })")
    me.sit("rennen", ["me", "me"]).choose("Hint")
    me.press(".choice")
    me.wait_past(1)
