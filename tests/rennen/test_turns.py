"""The rules of a turn on white cards. A short track is filled up with 2s."""

import pytest

from schotten import IllegalMove, rennen
from tests.rennen.races import BASIC, PASS, legal, position, standing


def test_a_turn_begins_with_a_roll():
    assert legal(position()) == ["roll"]
    assert legal(position(markers="3 0")) == ["roll", "withdraw"]


@pytest.mark.parametrize(
    ("dice", "phase"), [("3 4", "passed"), ("6 6", "passed"), ("3 3", "short")]
)
def test_the_dice_must_reach_the_number(dice, phase):
    assert position("7", f"roll = {dice}").view(0).phase == phase


@pytest.mark.parametrize(("card", "passes"), [(9, False), (10, True), (11, True), (12, False)])
def test_a_doublet_passes_only_a_10_or_11(card, passes):
    assert position(str(card), "roll = 1 1").view(0).scotsmen[0] == passes


def test_a_pass_moves_the_scotsman_and_a_stop_brings_the_marker():
    game = position(BASIC, PASS, PASS)
    assert (standing(game), legal(game)) == ((0, 2, 3), ["roll", "stop"])
    game.play("stop")
    assert (standing(game), game.player) == ((2, 2, 3), 1)


def test_turns_go_round_from_the_starter():
    game, order = rennen.Game(players=4, starter=2, track=BASIC), []
    for _ in range(5):
        order.append(game.player)
        game.play(PASS)
        game.play("stop")
    assert order == [2, 3, 0, 1, 2]


def test_a_failure_loses_the_turns_cards():
    game = position(BASIC, PASS, "roll = 1 1", markers="1 0", risk="2 3")
    assert legal(game) == ["risk", "fail"]
    game.play("fail")
    assert (standing(game), game.player) == ((1, 1, 2), 1)


def test_with_no_risk_marker_a_short_roll_fails_at_once():
    game = position(BASIC, "roll = 1 1", markers="1 0", risk="0 3")
    assert (standing(game), game.player) == ((1, 1, 0), 1)


@pytest.mark.parametrize(
    ("face", "passes"),
    [("1", False), ("2", False), ("3", True), ("4", True), ("green", True), ("red", False)],
)
def test_the_risk_die_costs_a_marker_and_is_rolled_once(face, passes):
    game = position("2 7", "roll = 1 3", f"risk = {face}", markers="1 0")
    assert (standing(game), game.player) == (((1, 2, 2), 0) if passes else ((1, 1, 2), 1))


def test_green_makes_up_any_shortfall():
    assert standing(position("12", "roll = 1 1", "risk = green")) == (0, 1, 2)


def test_failing_from_the_start_card_refills_the_risk_markers():
    game = position("7 7", "roll = 1 1", "risk = green", "roll = 1 1", "risk = red")
    assert standing(game) == (0, 0, 3)


def test_withdrawing_trades_the_way_so_far_for_risk_markers():
    game = position(BASIC, "withdraw", markers="4 0", risk="0 3")
    assert (standing(game), game.player) == ((0, 0, 3), 1)


@pytest.mark.parametrize(
    ("track", "moves", "before", "after"),
    [
        ("2 10 7", [PASS, PASS], 1, 2),
        ("2 11 7", [PASS, PASS], 0, 1),
        ("2 10 7", [PASS, PASS], 3, 3),
        ("2 9 7", [PASS, PASS], 1, 1),
        ("2 12 7", [PASS, PASS], 1, 1),
        ("2 10 11 7", [PASS, PASS, PASS], 0, 2),
        ("2 10 7", [PASS, "roll = 1 2", "risk = green"], 3, 3),  # paid back after the spending
        ("2 10 7", [PASS, "roll = 1 2", "risk = red"], 2, 1),
        ("10 7", [PASS], 1, 1),  # the turn began on the 10
    ],
)
def test_courage(track, moves, before, after):
    assert position(track, *moves, markers="1 0", risk=f"{before} 3").view(0).risk[0] == after


@pytest.mark.parametrize(
    ("markers", "offers"),
    [("0 1", [5, 10]), ("1 2 3", [5, 10]), ("0 0", []), ("1 0", []), ("1 1 3", []), ("1 2 0", [])],
)
@pytest.mark.parametrize("takes", [False, True])
def test_catch_up_is_for_whoever_began_the_turn_alone_in_last_place(markers, offers, takes):
    game, offered = position("2", markers=markers), []
    for card in range(1, 12):
        game.play(PASS)
        if "secure" in legal(game):
            offered.append(card)
            if takes:
                game.play("secure")
    assert offered == offers


def test_securing_moves_the_marker_and_forces_a_roll():
    game = position("2 2 2 2 2 2 7", *[PASS] * 5, "secure", markers="1 2", risk="0 3")
    assert (standing(game), legal(game)) == ((6, 6, 0), ["roll"])
    game.play("roll = 1 1")
    assert (standing(game), game.player) == ((6, 6, 0), 1)


@pytest.mark.parametrize(("choice", "risk"), [([], 1), (["secure"], 0)])
def test_securing_on_a_10_gives_up_its_courage_reward(choice, risk):
    game = position("2 2 2 2 2 10", *[PASS] * 5, *choice, PASS, markers="1 2", risk="0 3")
    assert standing(game)[2] == risk


def test_the_finish_needs_its_roll_and_wins():
    assert position(BASIC, "roll = 3 3", "fail", markers="12 0").player == 1
    game = position(BASIC, "roll = 3 4", markers="12 0 5")
    assert (game.is_over, game.winner, game.ranking, game.player) == (True, 0, [0], None)
    assert legal(game) == []


def test_nobody_finishes_from_the_start_card():
    assert legal(position("2", *[PASS] * 12)) == ["stop"]


def test_securing_on_the_last_card_opens_the_finish():
    game = position("jump2:2:2", "roll yellow = 1 1", *[PASS] * 9, markers="0 1")
    assert legal(game) == ["stop", "secure"]
    game.play("secure")
    game.play(PASS)
    assert game.winner == 0


def test_playing_on_for_places():
    game = position("2", "roll = 1 1", markers="12 12 12 3", rules="places")
    assert (game.ranking, game.winner, game.player, standing(game)[0]) == ([0], None, 1, 13)
    for move in (PASS, PASS):
        game.play(move)
    assert (game.ranking, game.winner, game.is_over) == ([0, 1, 2], 0, True)


def test_a_finisher_takes_no_turns():
    game = position("2", PASS, "stop", markers="13 1 2", rules="places", turn="C")
    assert game.player == 1


@pytest.mark.parametrize(("markers", "winner"), [("0 0", None), ("0 0 13", 2)])
def test_a_race_ends_after_5000_moves(markers, winner):
    game = position(
        "7", *["roll = 1 1", "fail"] * 2499, "roll = 1 1", markers=markers, rules="places"
    )
    assert not game.is_over
    game.play("fail")
    assert (game.is_over, game.winner) == (True, winner)


def test_a_player_who_concedes_is_passed_over():
    game = position(BASIC, PASS, "resign A", markers="1 2 3")
    assert (game.player, standing(game)) == (1, (1, 1, 3))
    with pytest.raises(IllegalMove, match="A has already left"):
        game.concede(0)
    game.concede(2, "time")
    assert (game.winner, game.ranking) == (1, [])


@pytest.mark.parametrize(
    ("track", "before", "move", "cause"),
    [
        ("7", [], "stop", "begins with a roll"),
        ("7", [], "withdraw", "already on the start"),
        ("7", [], "risk", "only after a short roll"),
        ("7", [], "roll yellow", "no yellow number"),
        ("7", [], "roll vs B", "is no duel"),
        ("7", [], "roll = 1 2, 3 4", "is no duel"),
        ("7", ["roll = 1 2"], "roll", "rolled 3 and need 7"),
        ("7", [PASS], "withdraw", "only at the start of your turn"),
        ("7", [PASS], "secure", "alone in last place"),
        ("7", [PASS, "stop", PASS], "secure", "fifth or tenth"),
        ("2", [PASS, "stop", *[PASS] * 5, "secure"], "stop", "must roll on"),
        ("2", [PASS] * 12, "roll", "marker is on the start card"),
        ("duel", [], "roll vs A", "yourself"),
        ("duel", [], "roll vs C", "C is not in the race"),
        ("duel", [], "roll vs B = 3 4", "two rolls"),
        ("7", ["resign B"], "roll", "race is over"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(track, before, move, cause):
    game = position(track, *before)
    record, view = game.record(), game.view(0)
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)
    assert (game.record(), game.view(0)) == (record, view)
