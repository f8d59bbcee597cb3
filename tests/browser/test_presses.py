"""A press never lands on what has just appeared."""

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import Doubler
from tests.browser.test_rennen import enter
from tests.browser.test_totten import TACTICS, holds, pick

NAMES = ["Isla", "Rab"]
TWO_HANDS = "Game: totten\nHand A: y9 r1\nHand B: g4 g5"


def stays_covered(visitor, name):
    visitor.sees(f"{name} to play", ".pause")
    expect(visitor.find(".held")).to_have_count(0)


def test_a_double_tap_between_rounds_stops_at_the_cover(visit):
    us = visit("phone").sit("totten", ["me", "me"], options={"rounds": 3}, names=NAMES)
    pick(us, "Resign", "Isla", "Resign this round")
    Doubler(us).press(us.button("Round 2 of 3"))
    stays_covered(us, "Rab")


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_doubled_key_stops_at_the_cover(visit, key):
    us = visit().sit("totten", ["me", "me"], record=TWO_HANDS, names=NAMES)
    pick(us, "Show my cards", "[data-card=y9]")
    expect(us.find(".place:focus")).to_be_visible()
    Doubler(us).key(key)
    stays_covered(us, "Rab")


def test_a_double_tap_on_done_draws_no_card(visit):
    record = TACTICS.format(held="spy").replace("tactics", "tactics manual") + "Moves:\ny2@3"
    me = visit().sit("totten", record=record)
    Doubler(me).press("[data-move=done]")
    me.sees("Draw a card", ".prompt")
    assert "drew" not in me.find(".log").inner_text()


def test_double_taps_with_real_dice_make_one_choice_each(visit):
    options = {"real_dice": True, "track": "2 " * 13}
    us = visit("phone").sit("rennen", ["me", "me"], options=options, names=NAMES)
    twice = Doubler(us)
    twice.press("[data-move=roll]")
    us.sees("first die", ".question")
    twice.key("3")
    us.sees("second die", ".question")
    twice.press(".faces button >> nth=4")
    twice.press("[data-move=stop]")
    us.press("[data-move=roll]")
    enter(us, 6, 6)
    told = ["Isla rolled 8", "Isla stopped", "Rab rolled 12"]
    expect(us.find(".log li")).to_contain_text(told)
    expect(us.find(".log li")).to_have_count(len(told))


def test_a_double_click_rolls_once(visit):
    us = visit().sit("rennen", ["me", "me"], options={"track": "2 " * 13})
    us.press("[data-move=roll]")
    us.sees("On to card 1", ".log")
    Doubler(us).press("[data-move=roll]")
    us.press("[data-move=stop]")
    us.sees("stopped on card 2", ".log")


def test_quick_typing_and_quick_distinct_choices_all_count(visit):
    me = visit().go("/new/totten")
    name = me.find("input[type=text]").first
    name.press_sequentially("Anna  Scott")
    expect(name).to_have_value("Anna  Scott")
    me.sit("totten", record=TWO_HANDS, pace=5)
    for selector in ("[data-card=r1]", "[data-card=y9]", "[data-stone='4']"):
        me.find(selector).click()
    holds(me, 4, "You: yellow 9. Random: no cards.")


def test_a_card_picked_while_a_move_is_on_its_way_leaves_the_choice_of_deck(visit):
    me = visit().sit("totten", record=TACTICS.format(held="banshee"))
    on_its_way = []
    me.page.route("**/moves", lambda route: on_its_way.append(route), times=1)
    pick(me, "[data-card=banshee]", "[data-target=r3]", "Discard", "[data-card=y2]")
    on_its_way[0].continue_()
    me.choose("Clan card")
    me.sees("You drew orange 5", ".log")


@pytest.mark.parametrize(
    ("card", "first", "second", "told"),
    [
        ("strategist", "p4", "g8", "moving green 8 from stone 1 to 5"),
        ("traitor", "r3", "o2", "taking orange 2 from stone 1 to 5"),
    ],
)
def test_tapping_another_card_chooses_it_instead(visit, card, first, second, told):
    me = visit("phone").sit("totten", record=TACTICS.format(held=card))
    pick(me, f"[data-card={card}]", f"[data-target={first}]")
    me.press_at(me.centre(f"[data-piece={second}]"))
    pick(me, "[data-stone='5']")
    me.sees(told, ".log")


def test_taking_back_at_the_cover_shows_the_other_cover(visit):
    us = visit().sit("totten", ["me", "me"], record=TWO_HANDS, names=NAMES)
    pick(us, "Show my cards", "[data-card=y9]", 3)
    stays_covered(us, "Rab")
    us.choose("Take back")
    stays_covered(us, "Isla")
