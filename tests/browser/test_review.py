"""Finding a place in a review, and playing on from it."""

from playwright.sync_api import expect

from schotten import rennen
from tests.browser.test_coach import awaits
from tests.coach.games import RECKLESS_RACE, finish


def test_a_tap_on_a_dot_opens_its_mistake(visit):
    race = finish(rennen.Game(seed=2), "random", "random")
    me = visit("phone").sit("rennen", ["me", "me"], record=race.record())
    me.choose("Review")
    awaits(me, ".study")
    moves = [text.partition(".")[0] for text in me.find(".slips button").all_inner_texts()]
    for index in (0, 1, len(moves) // 2, -1):
        dot = me.find(".graph .dot").nth(index)
        dot.scroll_into_view_if_needed()
        box = dot.bounding_box()
        me.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(me.page.get_by_role("slider")).to_have_value(str(int(moves[index]) - 1))


def test_trying_again_keeps_level_name_and_dice_and_back_keeps_the_place(visit):
    table = {"record": RECKLESS_RACE, "names": ["Isla"], "options": {"real_dice": True}}
    me = visit().sit("rennen", ["me", "random"], **table)
    me.choose("Review")
    for step, seats, names in (
        ("2", ["me", "random"], ["Isla", None]),
        ("7", ["random", "me"], [None, "Isla"]),
    ):
        awaits(me, ".study")
        me.page.get_by_role("slider").fill(step)
        with me.page.expect_request("**/api/tables") as sent:
            me.choose("Try again from here")
        asked = sent.value.post_data_json
        assert (asked["seats"], asked.get("names")) == (seats, names)
        me.press(".room:not(.study) [data-move=roll]")
        expect(me.find(".dice-entry")).to_be_visible()
        me.page.go_back()
        expect(me.page.get_by_role("slider")).to_have_value(step)
