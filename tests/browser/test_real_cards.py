"""Entering a game that was played with real cards, and putting it right afterwards."""

from playwright.sync_api import expect

from tests.browser.test_analysis import enter, listed, reached, tap_card
from tests.browser.test_coach import awaits, play

START = "/analysis#start=Game:totten;Hand+A:r7+r8+r9+g2+y8+p8;Hand+B:?"
# My colour run proves stone 1 with the last of these.
PROVED = "r7@1=g7;b1@1;r8@1=y1;b2@2;r9@1=o4"
HIDDEN_NUMBERS = """() => [...document.querySelectorAll(".lane")].filter(lane => {
    const [number, label] = [".boulder > span", ".advice-label"].map(
        (part) => lane.querySelector(part).getBoundingClientRect());
    const middle = (number.top + number.bottom) / 2;
    return label.top < middle + 7 && label.bottom > middle - 7;
}).length"""


def switch(me, name):
    return me.page.get_by_role("switch", name=name)


def test_a_card_at_a_stone_that_the_board_claimed_is_taken_and_claims_are_then_tapped(visit):
    me = visit("phone").go(f"{START}&line={PROVED}")
    expect(me.find(".lane.won-near")).to_have_count(1)
    enter(me, "b3@1", 6)
    me.sees("tap a stone when it is claimed", ".notice")
    expect(me.find(".lane.won-near")).to_have_count(0)
    enter(me, "g2@3", 7)
    me.press("[data-move='claim 1']")
    reached(me, 8)
    tap_card(me, "o5")
    me.sees("Green 2 at 3, drew orange 5", ".move-list")
    enter(me, "b4@2", 9)
    me.page.reload()
    reached(me, 9)
    expect(me.find(".lane.won-near")).to_have_count(1)

    with me.page.expect_request("**/api/coach/review") as asked:
        me.choose("Review")
    assert asked.value.post_data_json["record"].endswith("claim 1\ndone = o5\nb4@2\ndone\n")
    awaits(me, ".study")
    me.key("End")
    me.choose("Previous move")
    me.sees("9. Opponent: Blue 4 at 2", ".remark")
    me.choose("Analyse")
    reached(me, 8)


def test_a_round_that_the_board_ended_goes_on(visit):
    won = "Stone+2:y1+y2+y3||won+A;Stone+3:o1+o2+o3||won+A;Stone+1:r7+r8|"
    me = visit("phone").go(f"/analysis#start=Game:totten;Hand+A:r9+g2;Hand+B:?;{won}&line=r9@1")
    me.sees("You win!", ".result")
    me.choose("Not claimed yet: play on")
    tap_card(me, "g7")
    expect(me.button("Don't know")).to_be_hidden()
    enter(me, "b1@1", 2)
    enter(me, "g2@5 = g8", 3)
    me.press("[data-move='claim 1']")
    me.sees("You win!", ".result")


def test_a_correction_keeps_the_draw_and_a_claim_is_put_in_or_taken_out(visit):
    me = visit().go(f"{START}&line={PROVED};b3@2&at=0.3")
    me.press(".steps .current")
    reached(me, 2)
    play(me, "r8@4")
    reached(me, 3)
    me.sees("Red 8 at 4, drew yellow 1", ".steps")
    me.choose("Undo")

    me.choose("Change the rules")
    me.press(switch(me, "Manual claims"))
    me.audit()
    me.choose("Keep this set-up")
    expect(me.find(".move-list li")).to_have_count(7)
    # Who made each move comes with the server's answer.
    expect(me.find(".move-list button").last).to_contain_text("Opponent")
    whole = listed(me)
    me.press(me.find(".move-list button").nth(5))
    reached(me, 6)
    me.press(".steps .current")
    me.choose("Not claimed")
    expect(me.find(".move-list li")).to_have_count(6)
    me.press("[data-move='claim 1']")
    expect(me.find(".move-list button")).to_have_text(whole, use_inner_text=True)

    me.choose("Change the rules")
    me.press(switch(me, "Tactic cards"))
    expect(me.button("Keep this set-up")).to_be_disabled()
    me.press("dialog [data-card=p1]")
    me.choose("Keep this set-up")
    expect(me.find(".move-list li")).to_have_count(13)
    expect(me.find(".misfit")).to_have_count(0)


def test_a_review_offers_the_draw_that_it_lacks(visit):
    line = "r7@1=g7;b1@1;r8@1;b2@2;g2@3=o4;b3@2"
    me = visit("phone").go(f"{START.replace('analysis', 'review')}&line={line}")
    awaits(me, ".study")
    me.sees("The card drawn at move 3 is unknown", ".unnamed")
    expect(me.find(".aside")).not_to_contain_text("There is none")
    me.page.get_by_role("slider").fill("4")
    expect(me.find(".shown-hand .card.back")).to_have_count(1)
    assert len(me.find(".graph polyline").get_attribute("points").split()) == 4
    me.audit()
    me.choose("Name the card")
    reached(me, 3)
    tap_card(me, "y1")
    me.sees("yellow 1", ".move-list")
    me.choose("Review")
    awaits(me, ".study")
    expect(me.find(".unnamed")).to_have_count(0)


def test_the_referees_claimed_stones_are_closed_and_back_keeps_the_hand(visit):
    me = visit("phone").go("/referee/totten#2=r7r8r9-b2&5=g1-b7b8b9&7=p1")
    me.choose("Analyse")
    hand = ("o9", "y1", "y2", "y3", "y4", "y5")
    for card in hand:
        expect(me.button("Enter the moves")).to_be_disabled()
        tap_card(me, card)
    expect(switch(me, "is claimed")).to_have_count(2)
    me.audit()
    me.choose("Enter the moves")
    awaits(me, "[data-rated='o9@7']")
    expect(me.find(".lane.won-near, .lane.won-far")).to_have_count(2)
    expect(me.find("[data-rated$='@5']")).to_have_count(0)
    me.page.go_back()
    expect(me.find("[data-card][aria-pressed=true]")).to_have_count(len(hand))
    me.press(switch(me, "Stone 5 is claimed"))
    me.choose("Enter the moves")
    awaits(me, "[data-rated='o9@5']")
    me.choose("New analysis")
    me.sees("My hand: 0 of 6")


def test_a_picked_cards_figures_leave_the_stones_numbers_in_sight(visit):
    dealt = START.replace("?", "b1+b2+b3+b4+b5+b6")
    for size, link, card in [("phone", START, "r7"), ("desktop", f"{dealt}&line=r7@1", "b1")]:
        me = visit(size).go(link)
        awaits(me, ".chances li:first-child")
        tap_card(me, card)
        expect(me.find(".lane .advice-label")).to_have_count(9)
        assert me.page.evaluate(HIDDEN_NUMBERS) == 0


def test_a_races_set_up_is_corrected_with_the_moves_kept(visit):
    start = "Game:rennen;Rules:places;Players:3;Track:3+4+5+6+6+7+7+8+8+9+10+11+7"
    me = visit("phone").go(f"/analysis#start={start}&line=roll=6+5;stop")
    me.choose("Correct the set-up")
    me.page.get_by_label("Blue's marker").select_option(label="Card 2")
    me.choose("Race")
    me.page.wait_for_url("**Markers:2+0+0**Rules:places*")
    reached(me, 2)
    expect(me.find(".move-list li:not(.unfit)")).to_have_count(2)


def test_back_returns_to_the_place_among_the_lessons(visit):
    me = visit("phone").go("/lessons/totten")
    ninth = me.find(".drill p a").nth(8)
    me.press(ninth)
    me.find(".example").wait_for()
    me.page.go_back()
    expect(ninth).to_be_in_viewport()
