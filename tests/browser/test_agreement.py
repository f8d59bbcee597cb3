"""The page shows what the server knows, and shows it where it can be read."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.tables import MINUTE, call, move, pair
from tests.browser.visitor import LOST_CONNECTION

HAND = "Game: totten\nHand A: r7 r8"
LAST_MOVE = """Game: totten
Round: 1 of 2
Hand A: r9
Stone 1: b7 b8 b9 | g1 y2 o4 | won A
Stone 2: p7 p8 p9 | g2 y4 o1 | won A
Stone 3: r7 r8 | g4 y1 o2"""
STICKS_OUT = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const text = document.createRange();
    text.selectNodeContents(element);
    const box = text.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth;
}).map(element => element.textContent)"""


def play(visitor, card, stone):
    visitor.press(f"[data-card={card}]")
    visitor.press(f"[data-stone='{stone}']")


def test_a_server_that_goes_away_and_is_restored_from_a_backup(visit, serve, tmp_path):
    live, restored = tmp_path / "live", tmp_path / "restored"
    restored.mkdir()
    server = serve(live)
    me = visit("phone", url=server.url).sit("totten", record=HAND, clock=MINUTE)
    me.tolerate(*LOST_CONNECTION)
    backup = ["backup", restored / "tables.sqlite3", "--data", live]
    subprocess.run([sys.executable, "-m", "schotten", *backup], check=True)
    play(me, "r7", 1)
    me.sees("Random played", ".log")

    server.kill()
    me.sees("Connection lost")
    bar, warning, board = (
        me.find(part).bounding_box() for part in (".top-bar", ".offline", ".board")
    )
    assert bar["y"] + bar["height"] <= warning["y"] <= board["y"] - warning["height"]
    expect(me.find(".clock")).to_have_attribute("aria-label", "Time left is not known")

    server.arguments[1] = str(restored)
    server.start()
    me.sees("the game went back", ".banner")
    expect(me.find(".log")).not_to_contain_text("played")
    play(me, "r8", 2)
    me.sees("You played red 8 at stone 2.", ".log")


def test_the_log_keeps_its_order_through_a_reload(visit):
    us = visit().sit("totten", ["me", "me"], record=HAND, names=["Isla", "Rab"])
    move(us, "r7@1")
    move(us)
    call(us, "takeback", {"version": call(us, "state")["version"]})
    move(us)
    order = ["Isla played red 7", "A move by Rab was taken back", "Rab played"]
    expect(us.find(".log li")).to_contain_text(order)
    us.page.reload()
    expect(us.find(".log li")).to_contain_text(order)


def test_the_log_keeps_a_round_s_last_move_and_claim(visit):
    me = visit().sit("totten", record=LAST_MOVE, pace=5)
    play(me, "r9", 3)
    ending = ["You played red 9 at stone 3.", "You claimed stone 3.", "You won round 1."]
    expect(me.find(".log li")).to_contain_text(ending)
    me.page.reload()
    expect(me.find(".log li")).to_contain_text(ending)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_the_clock_stays_in_sight(visit, size):
    me = visit(size).sit("rennen", clock=MINUTE)
    me.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(me.find(".clock, .floating-clock").last).to_be_in_viewport(ratio=0.9)


def test_long_names_stay_on_a_phone(visit):
    host, guest = pair(visit("phone"), visit(), names=("W" * 40, "M" * 40))
    call(host, "resign", {})
    call(guest, "rematch", {})
    host.sees("offers a rematch", ".result")
    assert host.page.evaluate(STICKS_OUT, ".verdict > *, .log li") == []
    host.go("/games").sees("Against", ".game-list")
    assert host.page.evaluate(STICKS_OUT, ".game-list b") == []
