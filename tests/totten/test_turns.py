"""The base game, the two ways to claim, and the expert variant."""

import pytest

from schotten import totten
from tests.totten.tables import hand, legal, owners, play, refuse, sides, table


@pytest.mark.parametrize(("tactics", "size", "decks"), [(False, 6, (42, 0)), (True, 7, (40, 10))])
def test_the_deal(tactics, size, decks):
    view = totten.Game(tactics=tactics).view(0)
    assert (view.player, view.hand_sizes, view.deck_sizes) == (0, (size, size), decks)
    assert view.tactics_held == (0, 0)
    assert len(view.legal_moves()) == size * 9


def test_b_may_start():
    assert totten.Game(starter=1).player == 1


@pytest.mark.parametrize(
    "options", [{"starter": 2}, {"starter": True}, {"claims": "never"}, {"tactics": "no"}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(ValueError, match=repr(*options.values())):
        totten.Game(**options)


def test_a_turn_plays_a_card_and_draws_one():
    game = table("Hand A: r1 r2\nDeck: g5", "r1@4")
    assert (sides(game, 4), hand(game, 0), game.player) == ("r1 |", "g5 r2", 1)


def test_nothing_is_drawn_from_an_empty_deck():
    game = table("Hand A: r1 r2\nHand B: b1", "r1@4", rest_discarded=True)
    assert (hand(game, 0), game.player) == ("r2", 1)


def test_a_card_goes_only_to_an_unclaimed_stone_with_room():
    game = table("""
        Hand A: r1
        Stone 1: y1 b2 g4 |
        Stone 2: o1 | p7 p8 p9 | won B
        Stone 3: | y2 b3 g7
    """)
    assert legal(game) == [f"r1@{number}" for number in range(3, 10)]
    refuse(game, "r1@1", "Your side of stone 1 is full")
    refuse(game, "r1@2", "B has claimed stone 2")
    refuse(game, "r2@3", "You don't hold r2")
    refuse(game, "joker@3", "played without them")
    refuse(game, "pass", "while you can place a clan card")
    refuse(game, "claim 1", "claimed automatically")
    refuse(game, "draw clan", "Draws are automatic")
    refuse(game, "return r1", "only after Recruiter")


def test_one_card_can_settle_several_stones():
    game = table("""
        Hand A: y7
        Stone 1: r5 b5 g5 | y8 y9
        Stone 5: o7 p7 | r1 b2
    """)
    assert owners(play(game, "y7@5")) == "A...A...."


def test_a_stone_is_claimed_only_in_its_winners_turn():
    game = table("Hand A: g4\nHand B: p1\nStone 1: r1 b2 | y7 y8 y6", "g4@1")
    assert owners(game) == "........."
    assert owners(play(game, "p1@9")) == "B........"


def test_a_tie_goes_to_the_side_completed_first():
    position = "Turn: B\nHand A: g4\nHand B: o4 p2\nStone 1: r2 b3 | y2 o3"
    game = table(position, "o4@1", "done", "g4@1", rules="manual")
    refuse(game, "claim 1", "B completed it first")
    assert owners(play(game, "done", "p2@9", "claim 1")) == "B........"


def test_the_card_drawn_comes_too_late_for_the_turns_claims():
    game = table("Hand A: p1\nDeck: y7\nStone 1: r5 b5 g5 | y8 y9", "p1@9")
    assert (owners(game), hand(game, 0)) == (".........", "y7")


def won(seat, numbers):
    return "".join(f"Stone {number}: | | won {seat}\n" for number in numbers)


@pytest.mark.parametrize(
    ("held", "ending"), [([3, 4], "adjacent"), ([4, 6], "adjacent"), ([1, 2, 7, 9], "five")]
)
def test_a_winning_claim_ends_the_round_with_no_draw(held, ending):
    game = table(won("A", held) + won("B", [8]) + "Stone 5: r7 r8 |\nHand A: r9", "r9@5")
    result = game.view(None).result
    assert (game.winner, game.player, hand(game, 0)) == (0, None, "")
    assert (result.ending, result.scores) == (ending, (5, 1))
    refuse(game, "pass", "The game is over")


def test_the_row_of_stones_does_not_wrap():
    assert not table(won("A", [1, 2, 8, 9])).is_over


def test_a_player_with_no_card_passes_claims_and_draws_nothing():
    game = table("Hand A:\nStone 1: r7 r8 r9 |")
    assert legal(game) == ["pass"]
    game.play("pass")
    assert (owners(game), hand(game, 0), game.player) == ("A........", "", 1)


def test_a_player_with_no_room_passes():
    game = table(
        won("A", [1, 2, 5, 6]) + won("B", [3, 4, 7, 8]) + "Stone 9: r1 b2 g4 |\nHand A: r9"
    )
    assert legal(game) == ["pass"]


@pytest.mark.parametrize(
    ("stones", "winner", "scores"),
    [(won("B", [1, 2]) + won("A", [3]), 1, (1, 5)), (won("B", [1]) + won("A", [3]), None, (1, 1))],
)
def test_two_passes_in_a_row_end_the_round(stones, winner, scores):
    game = table(stones + "Hand A:\nHand B:", "pass", "pass")
    result = game.view(None).result
    assert (game.is_over, game.winner) == (True, winner)
    assert (result.ending, result.scores) == ("passes", scores)


def test_a_card_between_two_passes_keeps_the_round_going():
    assert not table("Hand A:\nHand B: r1 r2", "pass", "r1@1", "pass").is_over


def test_the_second_pass_still_claims():
    game = table("Passes: 1\nHand A:\nStone 1: r7 r8 r9 |", "pass")
    assert game.winner == 0


def test_a_stone_that_nobody_claimed_counts_for_nobody():
    game = table("Passes: 1\nHand A:\nStone 1: r7 r8 r9 |", "pass", rules="manual")
    assert not game.is_over
    assert play(game, "done").is_over
    assert game.winner is None


def test_manual_claims_are_asked_for_even_when_there_are_none():
    game = table("Hand A: r1\nDeck: g5", rules="manual")
    refuse(game, "done", "right after you play")
    assert (legal(play(game, "r1@1")), hand(game, 0)) == (["done"], "")
    assert (play(game, "done").player, hand(game, 0)) == (1, "g5")


def test_manual_claims_are_made_one_by_one_and_false_ones_cost_nothing():
    position = """
        Hand A: p1 p2
        Stone 1: r7 r8 r9 |
        Stone 2: r5 b5 g5 | y8 y9
        Stone 3: o1 o2 o4 | b1 b2 b3
        Stone 4: g7 g8 g9 |
    """
    game = table(position, "p1@9", rules="manual")
    assert legal(game) == ["claim 1", "claim 4", "done"]
    refuse(game, "claim 2", "B could still beat it with y7")
    refuse(game, "claim 3", "B has a colour run")
    refuse(game, "claim 9", "only 1 of its 3 cards")
    refuse(game, "p2@9", "Claim stones now")
    refuse(play(game, "claim 4"), "claim 4", "A has claimed stone 4")
    assert owners(play(game, "done")) == "...A....."


def test_a_winning_manual_claim_needs_no_done():
    game = table(won("A", [1, 2]) + "Stone 3: r7 r8 |\nHand A: r9", "r9@3", rules="manual")
    assert (play(game, "claim 3").winner, hand(game, 0)) == (0, "")


def test_an_expert_claims_at_the_start_of_the_next_turn():
    game = table("Hand A: r9\nHand B: b1\nStone 1: r7 r8 |", "r9@1", rules="expert")
    assert owners(game) == "........."
    assert (owners(play(game, "b1@1")), game.player) == ("A........", 0)


def test_an_expert_claims_by_hand_before_playing():
    game = table("Hand A: p1\nStone 1: r7 r8 r9 |", rules="expert manual")
    refuse(game, "p1@2", "Claim stones now")
    refuse(play(game, "done"), "claim 1", "right before you play")
    assert (play(game, "p1@2").player, legal(game)) == (1, ["done"])


def test_an_expert_wins_without_playing():
    assert table(won("A", [1, 2]) + "Stone 3: r7 r8 r9 |", rules="expert").winner == 0


def test_in_the_expert_variant_a_tactic_card_can_still_undo_a_proof():
    position = "Hand A: r9\nHand B: banshee\nStone 1: r7 r8 |"
    game = table(position, "r9@1", "draw clan", "banshee r8", "draw clan", rules="expert tactics")
    assert (owners(game), sides(game, 1)) == (".........", "r7 r9 |")


def test_whoever_concedes_scores_their_stones():
    game = table(won("A", [1, 5]))
    game.concede(0, "time")
    assert (game.winner, game.view(None).result.scores) == (1, (2, 5))
