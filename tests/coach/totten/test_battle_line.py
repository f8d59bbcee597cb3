"""The coach's figures in Battle Line, where Scout's cards are the next to be drawn."""

import itertools
import statistics

import pytest

from schotten import coach, totten
from schotten.coach.totten import judging, luck
from schotten.engine.totten.bridge import MOVES, encode
from schotten.engine.totten.network.weights import weights_for
from schotten.search.totten.evaluation import evaluate
from tests.totten.tables import play, table


def scouted():
    """Red 10 is on top of the deck and red 1 under it, and B is to play."""
    moves = ("recruiter", *["draw clan"] * 3, "return r1", "return r10")
    return table("Hand A: recruiter r1 r10\nHand B: b1 b2", *moves, rules="battle line")


def test_a_hint_covers_the_tens_and_knows_the_card_that_the_opponent_drew():
    view = play(scouted(), "b1@1", "draw clan").view(0)
    hint = coach.hint(view, effort=12)
    chances = dict(hint.rival_cards)
    assert chances["r10"] == 1
    assert "r1" not in chances
    assert all(0 < chances[card] < 1 for card in view.unseen() if card.strength == 10)
    assert sum(chances.values()) == pytest.approx(view.hand_sizes[1])
    assert all(0 < a + b < 1 for a, b in zip(hint.stones, hint.rival_stones, strict=True))


def test_drawing_a_card_that_scout_put_back_is_no_luck():
    game, draw = play(scouted(), "b1@1"), totten.Move.parse("draw clan")
    assert luck.drawn(game, draw) == []
    play(game, draw)
    for _ in range(2):
        play(game, game.legal_moves()[0])
        found = luck.drawn(game, draw)
        play(game, draw)
    ((cards, pool),) = found
    assert cards[0] in pool
    assert len(pool) == game.view(0).deck_sizes[0] + 1


def test_the_two_players_chances_add_up_to_one():
    """If new weights fail this, their calibration is wrong."""
    sums = []
    for seed in range(60):
        game, chances = totten.Game(seed=seed, battle_line=True), []
        while len(chances) < 16 and not game.is_over:
            root = encode(view := game.view(game.player))
            if view.phase == "play":
                chances.append(judging.static_chance(root))
            game.play(MOVES[evaluate(root, weights_for(root)).moves[0]])
        sums += map(sum, itertools.pairwise(chances))
    assert statistics.fmean(sums) == pytest.approx(1, abs=0.04)
