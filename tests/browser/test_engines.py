"""The main paths in WebKit and Firefox. The other files play them in Chromium."""

import httpx
import pytest

import schotten
from tests.browser.engines.visitor import LONG_WAIT
from tests.coach.games import SHOWDOWN

OTHERS = ("webkit", "firefox")
BREAK_THE_NEXT_SCREEN = """() => void Object.defineProperty(document, "title", {
    configurable: true,
    set() {
        delete document.title;
        throw new Error("Broken on purpose");
    },
})"""
HOW_A_CARD_SELECTS = """() => getComputedStyle(document.querySelector(".held .card"))
    .getPropertyValue("-webkit-user-select")"""

in_the_others = pytest.mark.parametrize("window", OTHERS, indirect=True)
each_game = pytest.mark.parametrize("game", ["totten", "rennen"])


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as client:
        yield client


@each_game
@in_the_others
def test_a_guest_takes_the_last_seat(anyone, api, game):
    table = api.post("/tables", json={"game": game, "seats": ["me", "invite"]}).json()
    anyone.go(f"/t/{table['id']}#invite={table['invite']}")
    anyone.press("form input")
    anyone.window.type("Rab")
    anyone.choose("Take a seat")
    anyone.sees("Rab", ".board .plate")


@each_game
@in_the_others
def test_a_game_is_played_to_its_end(anyone, api, game):
    anyone.go(f"/new/{game}").choose("Start the game")
    anyone.choose("Instant")
    anyone.play_to_the_end()
    table = anyone.window.run("() => location.pathname").removeprefix("/t/")
    finished = schotten.loads(api.get(f"/tables/{table}/record").text)
    assert finished.is_over
    anyone.sees({None: "A draw", 0: "You win!", 1: "wins"}[finished.winner], ".verdict h2")


@in_the_others
def test_a_hint_shows_the_winning_move(anyone, api):
    position = {"game": "totten", "seats": ["me", "random"], "record": SHOWDOWN}
    table = api.post("/tables", json=position).json()
    anyone.go(f"/t/{table['id']}#seat={table['token']}").choose("Move my seat here")
    anyone.choose("Hint")
    anyone.sees("Wins the round.", ".hint-card .picked", LONG_WAIT)
    anyone.sees("100%", ".lane:has([data-stone='3']) .labels")
    assert anyone.window.run(HOW_A_CARD_SELECTS) == "none"
    anyone.press("[data-card=r9]")
    anyone.press("[data-stone='3']")
    anyone.sees("You win!")


@pytest.mark.parametrize("window", [*OTHERS, "chromium"], indirect=True)
def test_a_crash_shows_its_message_and_is_reported(anyone):
    anyone.go("/rules/totten").wait_for("() => document.title.includes('·')")
    anyone.window.run(BREAK_THE_NEXT_SCREEN)
    anyone.choose("My games")
    anyone.sees("This page could not be shown", "h1")
    (fault,) = anyone.window.faults()
    assert "Broken on purpose" in fault
    anyone.tolerated.append(fault)
    anyone.choose("Back to the start")
    anyone.sees("Play a bot")
