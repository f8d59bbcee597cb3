"""The referee keeps what was entered, and rules on just that."""

import re

from playwright.sync_api import expect

TRACK = "4-4-4-4-4-4-4-4-4-4-4-4-9"
MID_TURN = f"/referee/rennen#track={TRACK}&markers=2-5-0&risk=3-1-3&turn=0&moves=roll=3+3"


def without_advice(me, win=0.5):
    """The engine's part is not at issue here."""
    hint = {"moves": [{"move": "stop", "win": win, "reason": ""}]}
    me.page.route("**/coach/race", lambda route: route.fulfill(json={"odds": None, "hint": hint}))
    return me


def test_a_corrected_card_leaves_a_tie_with_the_side_that_was_first(visit):
    me = visit("phone").go("/referee/totten#5=o1p3b5-p1o3r5")
    for reload in (False, True):
        me.press(me.page.get_by_role("button", name="Stone 5, Left:"))
        me.press("dialog [data-card=b5]")
        me.sees("No claim yet", ".ruling")
        if reload:
            me.page.reload()
            me.press(me.page.get_by_role("button", name="Stone 5, Left:"))
        me.press("dialog [data-card=b5]")
        me.choose("Done")
        me.sees("Left may claim it.", ".ruling")


def test_what_the_tactics_switch_takes_off_comes_back(visit):
    link = "#1=r7r8r9r6-joker-mud&tactics=b1"
    me = visit("phone").go(f"/referee/totten{link}")
    switch = me.page.get_by_label("Tactic cards")
    for way_back in (switch, me.button("Undo")):
        me.press(switch)
        expect(me.page).to_have_url(re.compile("#1=r7r8r9$"))
        me.press(way_back)
        expect(me.page).to_have_url(re.compile(f"{link}$"))


def test_a_failed_ruling_is_asked_for_again(visit):
    me = visit("phone")
    me.tolerate("Failed to load")
    me.page.route("**/coach/rulings", lambda route: route.abort(), times=1)
    me.go("/referee/totten#1=r7r8r9").sees("Left may claim it.", ".ruling")


def test_a_failed_request_costs_neither_track_nor_players(visit):
    me = without_advice(visit("phone")).go(MID_TURN)
    me.tolerate("Failed to load")
    me.find("[data-move=stop]").wait_for()
    me.page.route("**/coach/position", lambda route: route.abort())
    me.press("[data-move=stop]")
    me.sees("There is no ruling")
    me.choose("Set up the race")
    me.sees("Card 5", ".pair:has-text('Red') .field:first-child option:checked")
    me.choose("Close")
    me.choose("Clear")
    me.choose("Clear")
    me.page.unroute("**/coach/position")
    expect(me.page).to_have_url(re.compile(f"track={TRACK}&markers=0-0-0&"))
    me.sees("Roll 4+", "[data-move=roll]")


def test_setting_up_keeps_the_turn_unless_it_no_longer_fits(visit):
    me = without_advice(visit("phone")).go(MID_TURN)
    me.find("[data-move=stop]").wait_for()
    me.choose("Set up the race")
    me.page.get_by_label("Number").select_option(label="12")
    me.press(me.find("dialog").get_by_label("4", exact=True))
    me.choose("Race")
    expect(me.page).to_have_url(re.compile(r"track=12-4.*markers=2-5-0-0&.*moves=roll=3\+3$"))

    me.choose("Set up the race")
    me.choose("Card 3: 4")
    me.page.get_by_label("Number").select_option(label="12")
    me.page.get_by_label("Blue's risk markers").select_option(label="0")  # the roll ends the turn
    me.choose("Race")
    me.sees("don't fit", ".notice")
    me.press(me.page.get_by_label("Keep this turn's moves"))
    me.choose("Race")
    me.sees("Roll 12+", "[data-move=roll]")
    me.choose("Undo")
    expect(me.find("[data-move=stop]")).to_be_visible()


def test_a_damaged_link_can_be_mended_in_the_set_up(visit):
    me = without_advice(visit("phone"))
    me.tolerate("422")
    me.go("/referee/rennen#track=3-9&markers=1-2-3-4-5&risk=1&turn=7").sees("There is no ruling")
    me.choose("Set up the race")
    me.choose("Race")
    me.sees("Roll 9+", "[data-move=roll]")


def test_a_near_certainty_does_not_read_as_one(visit):
    without_advice(visit(), win=0.9997).go(MID_TURN).sees("Stop 99.9%", ".headline")


def test_the_set_up_stays_open_on_a_position_that_the_rules_refuse(visit):
    me = without_advice(visit("phone")).go(MID_TURN)
    me.tolerate("422")
    me.choose("Set up the race")
    me.page.get_by_label("Red's marker").select_option(label="Start")
    me.choose("Race")
    me.sees("they hold 3 risk markers, not 1", ".notice")
    me.key("Escape")
    me.choose("Discard")
    expect(me.find("dialog")).to_have_count(0)
    expect(me.page).to_have_url(re.compile("markers=2-5-0&"))


def test_an_unsaved_set_up_outlasts_a_reload_and_stays_out_of_other_races(visit):
    me = without_advice(visit()).go(MID_TURN)
    me.find(".board").wait_for()
    me.choose("Set up the race")
    me.page.get_by_label("Number").select_option(label="12")
    me.page.reload()
    me.sees("Card 1: 12", "dialog")
    me.go("/").go(MID_TURN.replace("2-5-0", "1-5-0")).choose("Set up the race")
    me.sees("Card 1: 4", "dialog")
