"""The analysis board, the tutor, and the pages on playing well."""

import re

from playwright.sync_api import expect

from schotten import totten
from tests.browser.doubling import Doubler
from tests.browser.test_coach import awaits, play
from tests.browser.test_legibility import (
    WITH_TOTALS,
    assert_apart,
    assert_cards_legible,
    assert_hidden_labels_take_no_room,
)
from tests.coach.games import LAST_SHOWDOWN, RECKLESS_RACE, THROWN_AWAY, finish


def reached(me, at):
    me.find(f".analysis[data-at='{at}']").wait_for()


def tap_card(me, card):
    me.press(f"[data-card={card}]:enabled")


def enter(me, line, at):
    """Two taps for the card that is played, and one for a card that I draw."""
    move, _, drawn = line.partition(" = ")
    play(me, move)
    reached(me, at)
    if drawn:
        me.sees("Which card did you draw?", ".prompt")
        tap_card(me, drawn)
        expect(me.button("Don't know")).to_be_hidden()


def listed(me):
    return me.find(".move-list button").all_inner_texts()


def test_a_whole_game_is_tapped_in_corrected_branched_shared_and_reviewed(visit):
    game = finish(totten.Game(seed=3), "expert", "random")
    record = game.record(seat=0)
    lines = record.partition("Moves:\n")[2].splitlines()
    hand = totten.Game(seed=3).view(0).hand
    # One of the opponent's cards is taken for one that never shows up.
    wrong = (len(lines) - 15) | 1
    mistyped = f"{game.view(1).hand[0]}@{lines[wrong][-1]}"
    typed = [*lines[:wrong], mistyped, *lines[wrong + 1 : wrong + 11]]

    me = visit("phone").go("/analysis")
    me.page.set_viewport_size({"width": 360, "height": 640})
    for card in hand:
        tap_card(me, card)
    me.choose("Enter the moves")
    awaits(me, ".chances li:first-child")
    expect(me.find(".chances li")).to_have_count(54)
    expect(me.find(".stone-chance")).to_have_count(9)
    me.audit()
    for at, line in enumerate(typed, 1):
        enter(me, line, at)
    assert me.page.evaluate("scrollY") == 0, "all of it was in reach without scrolling"

    me.press(me.find(".move-list button").nth(wrong))
    reached(me, wrong + 1)
    me.press(".steps .current")
    reached(me, wrong)
    me.audit()
    enter(me, lines[wrong], wrong + 1)
    me.choose("Last move")
    reached(me, len(typed))
    for at, line in enumerate(lines[len(typed) :], len(typed) + 1):
        enter(me, line, at)
    me.sees("You win!", ".result")
    whole = listed(me)
    me.page.reload()
    reached(me, len(lines))
    assert listed(me) == whole and len(whole) == len(lines)

    me.press(me.find(".move-list button").nth(3))
    reached(me, 4)
    awaits(me, ".chances li:first-child")
    me.press(f"[data-rated]:not([data-rated='{lines[4].partition(' = ')[0]}'])")
    reached(me, 5)
    assert len(listed(me)) == 6
    me.choose("Share")
    link = me.find(".share input")
    expect(link).not_to_have_value("")

    friend = visit("phone").go(link.input_value())
    reached(friend, 5)
    assert listed(friend) == listed(me)
    friend.press(".move-list .fork")
    expect(friend.find(".move-list li")).to_have_count(len(lines))
    with friend.page.expect_request("**/api/coach/review") as asked:
        friend.choose("Review")
    assert asked.value.post_data_json["record"].endswith("\n".join(["Moves:", *lines, ""]))
    awaits(friend, ".study")
    friend.page.get_by_role("slider").fill("1")
    friend.sees("can't judge a move from a hand that it doesn't know", ".remark")
    friend.audit()
    friend.choose("Analyse")
    reached(friend, 1)
    assert friend.find(".move-list .fork").count() == 1
    assert me.page.evaluate("localStorage['schotten.tickets']") is None


def test_moves_that_a_correction_upsets_are_kept_until_they_are_put_right(visit):
    start = "Game:totten;Hand+A:r5+r6+b9+g2+y8+p8;Hand+B:?"
    me = visit().go(f"/analysis#start={start}&line=r5@2=g7;b1@2;g7@3=y1;b2@2&at=0.1")
    me.press(".steps .current")
    me.choose("Just the draw")
    tap_card(me, "g8")
    me.sees("Move 3 doesn't fit")
    me.choose("Last move")
    reached(me, 2)
    me.choose("Next move")
    me.sees("Enter the right move for 3.", ".steps")
    enter(me, "g8@3", 3)
    me.sees("Green 8 at 3, drew yellow 1", ".steps")
    me.choose("Last move")
    reached(me, 4)
    me.choose("Your opponent's likely cards")
    expect(me.find(".likely-cards li")).to_have_count(54 - 10)
    me.choose("Close")
    me.choose("Delete from here")
    expect(me.find(".move-list li")).to_have_count(3)
    me.choose("Undo")
    expect(me.find(".move-list li")).to_have_count(4)


def test_a_race_goes_from_the_referee_to_the_board_and_to_a_review(visit):
    me = visit("phone").go("/referee/rennen#markers=3-5")
    awaits(me, ".basis.exact")
    me.press("[data-move=roll]")
    for face in ("6", "5"):
        me.key(face)
    reached(me, 1)
    me.sees("1. Roll: 6 + 5", ".steps")
    me.sees("%", "[data-move=stop] .advice-label")
    me.audit()
    me.choose("Review")
    awaits(me, ".study")
    me.choose("Next move")
    me.sees("The race is unfinished.")


def test_a_doubled_tap_names_no_draw_and_a_glance_replaces_no_study(visit):
    start = "/analysis#start=Game:totten;Hand+A:r5+r6+b9+g2+y8+p8;Hand+B:?"
    me = visit("phone").go(start)
    awaits(me, ".chances li:first-child")
    Doubler(me).press(".chances button")
    reached(me, 1)
    me.sees("Which card did you draw?", ".prompt")
    tap_card(me, "g7")
    me.sees("green 7", ".move-list")
    entered = listed(me)

    me.go("/analysis#start=Game:totten;Seed:1")
    me.find(".analysis[data-at]").wait_for()
    me.go("/analysis").choose("Last analysis")
    expect(me.find(".move-list button")).to_have_text(entered, use_inner_text=True)


def test_the_referees_cards_and_pasted_text_start_a_study(visit):
    me = visit().go("/referee/totten#2=r7r8-b2")
    me.choose("Analyse")
    expect(me.find("[data-card=r7]")).to_be_disabled()
    for card in ("r9", "y1", "y2", "y3", "y4", "y5"):
        tap_card(me, card)
    me.choose("Enter the moves")
    awaits(me, "[data-rated='r9@2']")
    expect(me.find(".lanes .laid")).to_have_count(3)
    me.choose("New analysis")
    me.choose("Open a record")
    me.find("textarea").fill(THROWN_AWAY)
    me.press("dialog [type=submit]")
    me.sees("Opponent wins")


def test_a_review_of_either_game_opens_on_the_board_at_the_move_in_view(visit):
    me = visit()
    for game, record in (("totten", THROWN_AWAY), ("rennen", RECKLESS_RACE)):
        me.sit(game, record=record).choose("Review")
        awaits(me, ".study")
        me.page.get_by_role("slider").fill("1")
        me.choose("Analyse")
        reached(me, 1)
        awaits(me, ".basis.exact")
        assert len(listed(me)) == len(record.partition("Moves:\n")[2].splitlines())


def test_the_tutor_stops_a_blunder_and_the_game_is_marked(visit):
    me = visit("phone").sit("totten", record=LAST_SHOWDOWN)
    tutor = me.page.get_by_role("switch", name="Tutor")
    expect(tutor).not_to_be_checked()
    me.press(tutor)
    version = me.version
    for choice in ("Think again", "Play it anyway"):
        play(me, "y1@4")
        awaits(me, "dialog[open]")
        assert me.version == version and "Red 9" not in me.find("dialog").inner_text()
        me.choose("Why?")
        me.sees("Red 9 at stone 3", "dialog .why")
        me.sees("100%", "dialog .lane:has([data-stone='3']) .shift")
        for width, height in ((390, 664), (360, 600)):
            me.page.set_viewport_size({"width": width, "height": height})
            expect(me.button(choice)).to_be_in_viewport(ratio=1)
            assert_cards_legible(me, "dialog")
        me.choose(choice)
    me.wait_past(version)
    me.go("/games").sees("With help: tutor")
    me.sit("totten", record=LAST_SHOWDOWN)
    play(me, "r9@3")
    me.sees("You win!")


def test_any_move_on_the_board_is_explained_unless_its_hand_is_unknown(visit):
    start = "Game:totten;Hand+A:r5+r6+b9+g2+y8+p8;Hand+B:?;Stone+2:r4|b1"
    me = visit("phone").go(f"/analysis#start={start}&line=b9@2=g7;o1@5&at=0.2")
    reached(me, 2)
    me.choose("Why?")
    me.sees("a hand that it doesn't know", "dialog")
    me.choose("Close")
    me.choose("Previous move")
    reached(me, 1)
    me.choose("Why?")
    awaits(me, "dialog .remark.blunder")
    me.sees("→", "dialog .lane:has([data-stone='2']) .shift.fallen")
    me.audit()
    assert_hidden_labels_take_no_room(me)

    me.choose("Close")
    me.page.set_viewport_size({"width": 360, "height": 600})
    start = ";".join(WITH_TOTALS.splitlines()).replace(" ", "+")
    me.go(f"/analysis#start={start}")
    tap_card(me, "mud")
    expect(me.find(".lane .advice-label")).to_have_count(9)
    assert_apart(me, ".advice-label", ".formation span")
    me.press("[data-stone='1']")
    reached(me, 1)
    me.choose("Why?")
    awaits(me, "dialog [data-deep='4']")
    assert_cards_legible(me, "dialog")


def test_a_race_for_second_place_says_so_and_its_chances_make_one_win(visit):
    start = "Game:rennen;Players:3;Rules:places;Markers:12+3+4;Track:" + "+".join("2" * 13)
    me = visit().go(f"/analysis#start={start}&line=roll=6+6&at=0.1")
    awaits(me, ".basis.exact")
    me.sees("For 2nd place:", ".odds")
    chances = [int(each) for each in re.findall(r"(\d+)%", me.find(".odds").inner_text())]
    assert len(chances) == 2 and sum(chances) == 100
    rounded = me.page.evaluate(
        """async all => {
            const { href } = document.querySelector("link[href$='games/coach.css']");
            return all.map((await import(new URL("coach-words.js", href))).percents);
        }""",
        [[0.336, 0.336, 0.328], [0.998, 0.001, 0.001, 0]],
    )
    assert rounded == [["33%", "34%", "33%"], ["99%", "<1%", "<1%", "0%"]]
