import pytest

import schotten
from schotten import totten
from schotten.totten import replay
from tests.totten.tables import play, snapshot, table


def test_the_players_start_in_turn_and_each_round_has_its_own_deal():
    match, starters, hands = totten.Match(rounds=3, seed=1, starter=1, tactics=True), [], set()
    for number in (1, 2, 3):
        assert (match.round, match.is_over, match.winner) == (number, False, None)
        assert match.view(0).rules.tactics
        starters.append(match.player)
        hands.add(match.view(0).hand)
        match.concede(number % 2)
    assert (starters, len(hands)) == ([1, 0, 1], 3)
    assert (match.round, match.scores, match.winner) == (3, (10, 5), 0)


def test_the_winner_scores_five_and_the_loser_a_point_a_stone():
    position = """
        Round: 1 of 2
        Stone 1: | | won A
        Stone 2: | | won A
        Stone 3: r7 r8 |
        Stone 5: | | won B
        Stone 7: | | won B
        Hand A: r9
    """
    match = table(position, "r9@3")
    assert (match.round, match.scores, match.player) == (2, (5, 2), 1)
    data = match.view(0).to_dict()
    assert (data["round"], data["rounds"], data["scores"]) == (2, 2, [5, 2])
    assert data["previous_stones"][2]["owner"] == 0
    match.concede(0)
    assert (match.scores, match.winner, match.view(None).winner) == ((5, 7), 1, 1)


def test_a_drawn_round_scores_each_players_stones():
    match = table("Round: 1 of 2\nStone 1: | | won A\nStone 2: | | won B\nHand A:\nHand B:")
    assert play(match, "pass", "pass").scores == (1, 1)


def test_equal_points_are_a_drawn_match():
    match = totten.Match(rounds=2)
    match.concede(0)
    match.concede(1)
    assert (match.is_over, match.winner, match.view(0).winner) == (True, None, None)


def given_up_while_ahead():
    match = totten.Match(rounds=5, seed=2)
    match.concede(1)
    match.concede(1)
    match.play(match.legal_moves()[0])
    match.concede(0, "time", whole=True)
    return match


def test_a_match_given_up_whole_is_lost_whatever_the_score():
    match = given_up_while_ahead()
    twins = [match.copy(), eval(repr(match)), *(match.view(s).sample(1) for s in (0, 1, None))]
    for each in (match, *twins):
        assert (each.is_over, each.winner, each.round, each.scores) == (True, 1, 3, (10, 5))
        assert each.view(None) == match.view(None)
        assert each.record().endswith("\ntime match A\n")
        assert each.record().count("Format: 2\n") == 3
    data = match.view(0).to_dict()
    assert (data["winner"], data["conceded"], data["result"]["ending"]) == (1, 0, "time")
    assert [event.get("whole") for event in data["history"]] == [None, None, True]


def test_giving_up_a_match_can_be_taken_back():
    match = given_up_while_ahead()
    assert snapshot(replay.rewound(match, 4)) == snapshot(match)
    before = replay.rewound(match, 3)
    assert (before.round, before.player, before.view(0).conceded) == (3, 1, None)
    assert "Format: 2" not in before.record()


def test_no_round_follows_a_match_that_was_given_up():
    with pytest.raises(schotten.NotationError, match="Round 4 begins, but the match was given up"):
        schotten.loads(given_up_while_ahead().record() + "Game: totten\nRound: 4 of 5")


@pytest.mark.parametrize("rounds", [0, -1, 101, 2.5, "3", True, None])
def test_a_bad_number_of_rounds_is_refused(rounds):
    with pytest.raises(ValueError, match="1 to 100 rounds"):
        totten.Match(rounds=rounds)


def second_round(match):
    match.concede(0)
    return match


def test_a_saved_match_deals_its_later_rounds_from_its_seed():
    match = totten.Match(seed=4)
    loaded = schotten.loads(match.record())
    assert snapshot(second_round(loaded)) == snapshot(second_round(match))


def test_without_a_seed_nobody_can_foresee_a_saved_matchs_later_rounds():
    record = totten.Match().record()
    assert len({second_round(schotten.loads(record)).record() for _ in range(3)}) == 3


def test_a_sample_does_not_give_away_later_rounds_even_with_the_true_seed():
    match = totten.Match(seed=4)
    sample = match.view(0).sample(4)
    assert second_round(sample).view(0).hand != second_round(match).view(0).hand
