"""Nobody loses time on a position that they can't see, or is put in a game unasked."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import MINUTE, call, choose, move, move_once_each, pair, take_seat
from tests.server.clients import eventually

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def clock_is(visitor, label):
    expect(visitor.page.get_by_role("timer")).to_have_attribute("aria-label", label)
    assert (call(visitor, "state")["clock"]["held"]) == (label == "Paused")


def test_the_clock_waits_behind_the_cover_and_between_rounds(visit):
    us = visit().sit("totten", ["me", "me"], options={"rounds": 2}, clock=MINUTE)
    clock_is(us, "Paused")
    us.choose("Show my cards")
    clock_is(us, "Time left")
    call(us, "resign", {"seat": 0})
    us.sees("won round 1", ".pause")
    clock_is(us, "Paused")
    us.choose("Round 2 of 2")
    clock_is(us, "Paused")
    us.choose("Show my cards")
    clock_is(us, "Time left")


@pytest.mark.parametrize("game", ["totten", "rennen"])
def test_the_clock_waits_for_a_host_who_is_away_sending_the_link(visit, game):
    host = visit().sit(game, ["me", "invite"], clock=MINUTE)
    host.page.evaluate(SET_HIDDEN, True)
    guest = take_seat(visit(), host, "Rab")
    host.find(".board").wait_for()
    clock_is(guest, "Paused")
    host.page.evaluate(SET_HIDDEN, False)
    clock_is(guest, "Time left")


def test_on_one_device_the_clock_stops_in_a_hidden_tab_and_on_another_screen(visit):
    me = visit("phone").sit("rennen", clock=MINUTE)
    clock_is(me, "Time left")
    me.page.evaluate(SET_HIDDEN, True)
    clock_is(me, "Paused")
    me.page.evaluate(SET_HIDDEN, False)
    clock_is(me, "Time left")
    me.go("/")
    eventually(lambda: call(me, "state")["clock"]["held"])


def test_a_dialog_holds_my_first_turn_and_never_hides_my_clock(visit, stock_browser):
    host, guest = pair(visit(), visit("phone", browser=stock_browser), clock=MINUTE)
    guest.choose("Rules")
    move(host)
    guest.sees("Your turn1:00", ".floating-clock")
    clock_is(host, "Paused")
    guest.choose("Close")
    clock_is(host, "Time left")
    guest.choose("Rules")
    guest.sees("Claiming early", "dialog")
    # What lies above a modal dialog is inert, so only a picture can tell that it is in front.
    box = guest.find(".floating-clock").bounding_box()
    spot = {"x": box["x"] + 3, "y": box["y"] + box["height"] / 2, "width": 1, "height": 1}
    in_front = guest.page.screenshot(clip=spot)
    guest.choose("Close")
    guest.find(".aside").evaluate("aside => aside.scrollIntoView()")
    guest.find(".clock").evaluate("clock => (clock.style.translate = '0 -300vh')")
    guest.sees("Your turn", ".floating-clock")
    assert guest.page.screenshot(clip=spot) == in_front
    guest.find(".floating-clock").evaluate("clock => (clock.style.visibility = 'hidden')")
    assert guest.page.screenshot(clip=spot) != in_front


def test_a_shared_device_is_told_for_whom_a_bot_stands_in(visit):
    us = visit().sit("rennen", ["me", "me"], names=["Isla", "Rab"])
    call(us, "stand-in", {"seat": 1, "on": True})
    us.sees("A bot is playing for Rab.", ".banner")
    us.choose("Rab is back")
    expect(us.find(".banner")).to_have_count(0)


def test_coming_back_before_the_stand_in_has_moved_gives_a_fresh_clock(visit):
    me = visit().sit("totten", clock={"seconds": 5, "timeout": "bot"}, pace=5)
    me.choose("I'm back")
    me.sees("A bot took over for you.You are back.", ".log")
    state = call(me, "state")
    assert state["seats"][0]["bot"] is None
    assert state["clock"]["left"] > 0


def test_a_rematch_is_offered_withdrawn_declined_and_waits_for_everybody(visit):
    host, guest = pair(visit(), visit("phone"))
    call(guest, "stand-in", {"seat": 1, "on": True})
    call(host, "resign", {})
    host.choose("Rematch")
    host.sees("Waiting for Rab to accept a rematch.", ".result")
    guest.sees("Isla offers a rematch.", ".result")
    guest.audit()
    host.choose("Withdraw offer")
    guest.choose("Rematch")
    host.choose("Decline")
    guest.sees("Isla declines the rematch.", ".log")


@pytest.mark.parametrize("clock", [None, {**MINUTE, "seconds": 86_400}])
def test_an_offer_waits_for_someone_who_has_left_only_in_a_game_over_days(visit, clock):
    host, guest = visit(), visit()
    host.page.clock.install()
    call(pair(host, guest, clock=clock)[0], "resign", {})
    guest.go("/games")
    host.choose("Rematch")
    host.sees("Rab has left the table.", ".result")
    guest.go("/games").sees("Rematch?", ".game-list")
    host.page.clock.fast_forward(30_000)
    host.sees("under My games" if clock else "no longer asks", ".result" if clock else ".log")
    assert call(guest, "state")["rematch"]["offers"] == ([0] if clock else [])


def test_an_offer_of_a_game_with_a_clock_leaves_with_its_maker(visit):
    host, guest = pair(visit(), visit(), clock=MINUTE)
    call(host, "resign", {})
    for leave in (lambda: host.page.reload(), lambda: host.choose("New game")):
        host.choose("Rematch")
        guest.sees("Isla offers a rematch.", ".result")
        leave()
        expect(guest.button("Rematch")).to_be_visible()


def test_a_host_with_no_seat_is_offered_no_rematch(visit):
    host = visit().sit("totten", ["invite", "random"])
    call(*move_once_each(take_seat(visit(), host, "Rab")), "resign", {})
    host.sees("Random wins", ".result")
    expect(host.button("Rematch")).to_have_count(0)


def test_an_invitation_names_the_increment(visit):
    clock = {"seconds": 300, "per": "game", "increment": 5}
    host = visit().sit("totten", ["me", "invite"], clock=clock)
    host.sees("5 minutes each, plus 5 seconds a turn")


def test_a_guest_is_told_the_clock_s_rule_and_may_leave_and_a_host_is_asked(visit):
    host, guest = visit().sit("rennen", ["me", "invite", "invite"], clock=MINUTE), visit()
    guest.go(f"/t/{host.table['id']}#invite={host.table['invite']}")
    guest.sees("If you run out of time, you are out of the race.")
    guest.choose("Take a seat")
    guest.sees("Waiting for 1 more player")
    expect(guest.button("Cancel this table")).to_have_count(0)
    guest.choose("Leave this table")
    guest.sees("Play a bot")
    host.sees("Waiting for 2 more players")
    choose(host, "Cancel this table", "Cancel")
    assert call(host, "state")["status"] == "waiting"
