"""Hints, reviews, and the referee, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.coach.games import LAST_SHOWDOWN, RECKLESS_RACE, SHOWDOWN

# The first answer waits for the coach's process to start, perhaps on a busy machine.
FIRST_ANSWER_MS = 60_000


def play(me, move):
    card, stone = move.split("@")
    me.press(f"[data-card={card}]")
    me.press(f"[data-stone='{stone}']")


def awaits(me, selector):
    me.find(selector).wait_for(timeout=FIRST_ANSWER_MS)


def test_a_slow_hint_can_be_closed_and_goes_with_the_move(visit):
    us = visit("phone").sit("rennen", ["me", "me"])
    unanswered = []
    us.page.route("**/hint", lambda route: unanswered.append(route))
    for way_out in (us.button("Close the hint"), us.find("[data-move=roll]")):
        us.choose("Hint")
        us.sees("The coach is thinking", ".hint-card")
        us.press(way_out)
        expect(us.find(".hint-card")).to_have_count(0)
    us.tolerate("ERR_FAILED")
    for route in unanswered:
        route.abort()


def test_a_hint_marks_the_board_and_goes_with_the_move(visit):
    me = visit("phone").sit("totten", record=SHOWDOWN)
    me.choose("Hint")
    awaits(me, ".hint-card ol")
    me.sees("Wins the round.", ".hint-card .picked")
    me.sees("100%", ".lane:has([data-stone='3']) .labels")
    me.audit()
    play(me, "r9@3")
    me.sees("You win!")
    expect(me.find(".hint-card")).to_have_count(0)


def test_a_spoken_hint_is_not_left_for_the_next_person(visit):
    us = visit().sit("totten", ["me", "me"], record="Game: totten\nHand A: r7")
    us.choose("Show my cards")
    us.choose("Hint")
    us.sees("%", "#spoken")
    play(us, "r7@1")
    us.sees("played red 7", "#spoken")
    expect(us.find("#spoken")).not_to_contain_text("%")


def test_there_is_no_hint_between_separate_people(visit):
    me = visit().sit("totten", ["me", "invite"])
    me.context.request.post(
        f"/api/tables/{me.table['id']}/join", data={"invite": me.table["invite"]}
    )
    expect(me.button("Formations")).to_be_visible()
    expect(me.button("Hint")).to_have_count(0)


@pytest.mark.quick
def test_a_blunder_is_reviewed_counted_served_again_and_replayed(visit):
    me = visit().sit("totten", ["me", "beginner"], record=LAST_SHOWDOWN)
    play(me, "y1@4")
    awaits(me, ".result")
    me.choose("Review")
    awaits(me, ".study")
    me.sees("Red 9 at 3", ".comparing")
    me.audit()
    me.page.keyboard.press("ArrowRight")
    me.sees("Beginner: Blue 9 at 9", ".remark")
    me.choose("Previous move")
    me.choose("Try again from here")
    me.page.wait_for_url("**/t/*")
    play(me, "r9@3")
    me.sees("You win!")

    me.choose("My games")
    expect(me.find(".statistics tr").filter(has_text="Beginner")).to_have_text("Beginner100%")
    me.audit()

    me.choose("Play")
    me.choose("Train")
    me.sees("You went wrong here in a game.")
    play(me, "r9@3")
    me.sees("In your game you chose “Yellow 1 at 4”.", ".remark")


def test_a_review_shows_its_progress_and_can_be_cancelled(visit):
    me = visit().sit("rennen", record=RECKLESS_RACE)
    asked = []
    me.page.route("**/review", lambda route: asked.append(route) if asked else answer(route))

    def answer(route):
        asked.append(route)
        route.fulfill(json={"done": 0.25})

    me.choose("Review")
    expect(me.find("progress")).to_have_js_property("value", 0.25)
    with me.page.expect_event("requestfailed"):
        me.choose("Cancel")
    expect(me.find(".result")).to_be_visible()
    assert len(asked) <= 2


def test_the_referee_rules_on_tapped_cards_and_shares_them(visit):
    me = visit("phone").go("/referee/totten")

    def lay(stone, side, cards):
        me.press(me.page.get_by_role("button", name=f"Stone {stone}, {side}:"))
        for card in cards.split():
            me.press(f"dialog [data-card={card}]")
        me.choose("Done")

    lay(1, "Left", "y5 g5 o5")
    lay(1, "Right", "b8 b9")
    me.sees("Right could still beat it with blue 7", ".ruling")
    lay(4, "Left", "b7")
    me.sees("Left may claim it.", ".ruling")
    me.audit()
    me.choose("Share")
    link = me.page.get_by_label("Link to this position", exact=True)
    expect(link).to_have_value(re.compile("#1="))
    visit().go(link.input_value()).sees("Left may claim it.", ".ruling")


def test_a_link_that_contradicts_itself_is_explained(visit):
    me = visit("phone")
    me.tolerate("422")
    me.go("/referee/totten#1=r7&2=r7").sees("Red 7 is given twice")
