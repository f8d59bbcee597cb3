"""Each red card. A short track is filled up with 2s."""

import pytest

from tests.rennen.races import PASS, legal, position, standing

YELLOW = "roll yellow = 6 6"


def needed(game):
    return [roll["needed"] for roll in game.view(None).to_dict()["rolls"]]


@pytest.mark.parametrize(("dice", "passes"), [("4 4", True), ("3 4", False), ("1 1", False)])
def test_a_duel_needs_more_than_the_opponent(dice, passes):
    assert standing(position("duel", f"roll vs B = 2 5, {dice}"))[1] == passes


def test_a_duel_allows_the_risk_die_but_no_backing_out():
    game = position("2 duel", PASS, "roll vs B = 6 6, 6 6")
    assert (legal(game), game.view(0).pending.needed) == (["risk", "fail"], 13)
    game.play("risk = 1")
    assert standing(game) == (0, 2, 2)


def test_a_duel_names_anyone_still_racing_and_by_default_the_next():
    game = position("duel", markers="0 13 0 0", rules="places")
    assert legal(game) == ["roll vs C", "roll vs D"]
    game.play("roll")
    assert game.view(0).history[-1].move.opponent == 2


@pytest.mark.parametrize(
    ("markers", "number"),
    [("1 0", 8), ("1 1", 8), ("1 2", 7), ("1 2 2", 6), ("1 2 5 12", 5), ("1 13 0", 7)],
)
def test_place_counts_the_markers_strictly_ahead(markers, number):
    assert needed(position("2 place", markers=markers, rules="places")) == [number]


def test_place_goes_by_the_marker_not_the_scotsman():
    assert needed(position("2 2 2 place", PASS, PASS, PASS, markers="0 1")) == [7]


def test_a_player_who_left_takes_their_marker():
    assert needed(position("place", "resign B", markers="0 1 0")) == [8]
    assert needed(position("busy:7:9", "resign B", markers="0 1 0")) == [7]


@pytest.mark.parametrize("held", range(4))
def test_risk_needs_4_plus_the_markers_held(held):
    assert needed(position("2 risk", markers="1 0", risk=f"{held} 3")) == [4 + held]


@pytest.mark.parametrize(("face", "scotsman"), [(2, 1), (3, 2)])
def test_spending_a_marker_does_not_lower_the_risk_card(face, scotsman):
    game = position("2 risk", "roll = 1 3", f"risk = {face}", markers="1 0")
    assert standing(game)[1] == scotsman


@pytest.mark.parametrize(("markers", "number"), [("0 0", 8), ("0 1", 5), ("0 2", 8), ("0 4 1", 5)])
def test_busy_changes_while_a_marker_lies_on_it(markers, number):
    assert needed(position("busy:8:5", markers=markers)) == [number]


@pytest.mark.parametrize("card", ["back:6:9", "jump1:6:9", "refund:6:9"])
def test_a_choice_card_is_red_unless_yellow_is_named(card):
    assert (legal(position(card)), needed(position(card))) == (["roll", "roll yellow"], [6, 9])
    assert standing(position(card, "roll red = 3 3")) == (0, 1, 3)


@pytest.mark.parametrize(
    ("marker", "moves", "after"),
    [
        (4, ["roll = 1 1", "fail"], (2, 2, 1)),
        (4, ["roll = 1 1", "risk = red"], (2, 2, 0)),
        (4, ["roll = 1 1", "risk = green"], (4, 5, 0)),
        (4, ["roll yellow = 1 1", "fail"], (4, 4, 1)),
        (3, [PASS, "roll = 1 1", "fail"], (1, 1, 1)),
        (1, [PASS, PASS, PASS, "roll = 1 1", "fail"], (0, 0, 3)),
    ],
)
def test_failing_back_on_red_sets_the_marker_back(marker, moves, after):
    game = position("2 2 2 2 back:6:8", *moves, markers=f"{marker} 0", risk="1 3")
    assert standing(game) == after


@pytest.mark.parametrize("cards", [1, 2, 3])
def test_a_jump_ignores_the_cards_beyond_and_counts_as_one(cards):
    game = position(f"jump{cards}:6:9 12 12 12", YELLOW)
    assert (standing(game), game.view(0).passed) == ((0, 1 + cards, 3), 1)


def test_the_risk_die_can_win_a_jump():
    assert standing(position("jump2:6:9", "roll yellow = 3 3", "risk = 3")) == (0, 3, 2)


@pytest.mark.parametrize(("track", "risk"), [("2 jump1:6:9 10", 1), ("2 jump2:6:9 10", 0)])
def test_landing_on_a_10_counts_for_courage_and_jumping_it_does_not(track, risk):
    assert standing(position(track, YELLOW, PASS, markers="1 0", risk="0 3"))[2] == risk


@pytest.mark.parametrize("jump", ["jump2:6:9", "jump3:6:9"])
def test_a_jump_to_the_finish_wins_except_from_the_start_card(jump):
    track = "2 " * 10 + f"{jump} 12 12"
    assert position(track, YELLOW, markers="10 0").winner == 0
    game = position(track, *[PASS] * 10, YELLOW)
    assert (standing(game), legal(game)) == ((0, 12, 3), ["stop"])


@pytest.mark.parametrize(
    ("track", "moves", "before", "after"),
    [
        ("2 refund:6:9", [YELLOW], 0, 1),
        ("2 refund:6:9", [PASS], 0, 0),
        ("2 refund:6:9", [YELLOW], 3, 3),
        ("2 refund:6:9", ["roll yellow = 1 1", "risk = green"], 1, 1),
        ("2 10 refund:6:9", [PASS, YELLOW], 0, 2),
        ("2 10 refund:6:9", [PASS, YELLOW], 2, 3),
    ],
)
def test_refund_gives_a_marker_on_top_of_courage(track, moves, before, after):
    assert standing(position(track, *moves, markers="1 0", risk=f"{before} 3"))[2] == after


@pytest.mark.parametrize("card", ["busy:10:10", "back:10:11", "jump1:11:11", "refund:10:10"])
def test_a_red_10_has_no_doublets_and_no_courage(card):
    assert position(card, "roll = 1 1").view(0).phase == "short"
    assert standing(position(f"2 {card}", PASS, PASS, markers="1 0", risk="0 3"))[2] == 0
