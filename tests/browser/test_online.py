"""Separate people at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import OVER, play_each_other
from tests.browser.visitor import LOST_CONNECTION

MARKUP = "<b>Rab</b> & co"


def link_shown(visitor):
    expect(visitor.find(".qr svg")).to_be_visible()
    return visitor.find(".share input").input_value()


def invite(host, game, clock=None):
    host.go(f"/new/{game}?with=invite")
    host.page.get_by_label("Name of Player A").fill("Isla")
    if clock:
        host.page.get_by_label("Clock", exact=True).select_option(label=clock)
    host.choose("Create the invitation")
    return link_shown(host)


def join(guest, link, name="Rab"):
    guest.go(link).page.get_by_label("Your name").fill(name)
    guest.choose("Take a seat")
    guest.find(".board").wait_for()


def pieces(visitor):
    """Where each piece lies, whichever way up the board is."""
    names = "places => places.map(place => place.ariaLabel ?? place.textContent)"
    return visitor.find(".place, .space button").evaluate_all(names)


@pytest.mark.parametrize("game", ["totten", "rennen"])
def test_two_browsers_play_to_the_end_through_a_reload_and_a_restart(visit, serve, tmp_path, game):
    server = serve(tmp_path)
    both = host, guest = visit(url=server.url), visit("phone", url=server.url)
    join(guest, invite(host, game))
    play_each_other(both, until=lambda: host.version >= 5)
    guest.page.reload()
    play_each_other(both, until=lambda: host.version >= 9)
    before = max(host.version, guest.version)

    for visitor in both:
        visitor.tolerate(*LOST_CONNECTION)
    server.kill()
    for visitor in both:
        visitor.sees("Connection lost")
    server.start()
    for visitor in both:
        expect(visitor.find(".offline")).to_have_count(0)
        assert visitor.version >= before

    play_each_other(both, until=lambda: all(visitor.find(OVER).count() for visitor in both))
    assert pieces(host) == pieces(guest)
    verdicts = [visitor.find(".verdict h2").inner_text() for visitor in both]
    assert verdicts in (["You win!", "Isla wins"], ["Rab wins", "You win!"])

    finished = host.page.url
    host.choose("Rematch")
    guest.choose("Accept rematch")
    expect(host.page).not_to_have_url(finished)
    expect(guest.page).to_have_url(host.page.url)
    guest.sees("Rab", ".plate.to-act")
    assert server.log == ""


def test_a_move_made_while_the_server_is_away_says_so_and_can_be_made_again(visit):
    me = visit().sit("totten", record="Game: totten\nHand A: r7", pace=5)
    me.tolerate("ERR_FAILED")
    me.page.route("**/moves", lambda route: route.abort(), times=1)
    for outcome, where in (("move was not confirmed", ".notice"), ("You played red 7", ".log")):
        me.press("[data-card=r7]")
        me.press("[data-stone='1']")
        me.sees(outcome, where)


@pytest.mark.quick
def test_the_lobby_spectators_presence_and_the_clock(visit):
    host, guest, watcher = visit("phone"), visit(theme="dark"), visit()
    link = invite(host, "totten", clock="5 minutes a turn")
    host.audit()
    watcher.go(link).sees("You are invited")
    watcher.audit()
    host.sees("Waiting for 1 more player")

    join(guest, link, MARKUP)
    host.sees(MARKUP, ".camp.far .name")
    host.sees("Connected", ".camp.far")
    guest.sees("4:5", ".camp.far .clock")
    guest.audit()
    assert "#" not in guest.page.url
    expect(guest.button("Take back")).to_have_count(0)

    watcher.sees("Watching", ".aside")
    expect(watcher.find(".held")).to_have_count(0)
    watcher.audit()
    host.sees("1 spectator", ".aside")
    guest.page.close()
    host.sees("Away", ".camp.far")


def test_a_personal_link_moves_the_seat(visit):
    old, new, guest = visit(), visit("phone"), visit()
    join(guest, invite(old, "totten"))
    hand = old.find(".held .card").first.get_attribute("aria-label")
    old.choose("Share")
    old.press(old.page.get_by_label("My other device"))
    old.page.get_by_label("Personal link as a QR code").wait_for()
    old.audit()
    new.go(link_shown(old)).choose("Move my seat here")
    expect(new.find(".held .card").first).to_have_attribute("aria-label", hand)
    guest.sees("Isla moved to another device.", ".log")
    old.sees("doesn't open a seat here")
    old.choose("Watch the game")
    old.sees("Watching", ".aside")


def test_a_bot_stands_in_until_the_player_is_back(visit):
    host, guest = visit(), visit("phone")
    join(guest, invite(host, "totten"), name="")
    guest.choose("Abort")
    guest.choose("Let a bot play for me")
    expect(guest.button("I'm back")).to_be_in_viewport()
    host.sees("A bot stands in", ".camp.far")
    guest.choose("I'm back")
    host.sees("Player B is back.", ".log")
    guest.sees("A bot took over for you.You are back.", ".log")


def test_a_bot_is_offered_for_someone_who_left(visit):
    host, guest = visit(), visit()
    host.page.clock.install()
    join(host, invite(guest, "totten"))
    guest.page.close()
    host.sees("Away", ".camp.far")
    expect(host.find(".banner")).to_have_count(0)
    host.page.clock.fast_forward("01:01")
    host.tolerate("409")
    host.choose("Let a bot stand in")
    # Only this page's clock was wound on, and the server goes by its own.
    host.sees("A bot takes over only from someone who has left.", ".notice")


def test_a_clock_that_runs_out_ends_the_game(visit):
    me = visit("phone").sit("totten", clock={"seconds": 5, "timeout": "lose"})
    me.sees("The clock ran out.", ".result")
    me.sees("You ran out of time.", ".log")


def test_a_cancelled_table_says_so(visit):
    host, guest = visit(), visit()
    guest.go(invite(host, "rennen"))
    host.choose("Cancel this table")
    host.choose("Remove the table")
    host.sees("Play a bot")
    guest.sees("This table can't be opened")
