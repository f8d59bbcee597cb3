"""What Battle Line changes for the engine, beyond the rules that the lockstep tests compare."""

import re

import pytest

from schotten import bots, totten
from schotten.engine.totten.bridge import MOVES, encode
from schotten.engine.totten.network import weights
from schotten.search.totten.evaluation import evaluate
from tests.totten.tables import BATTLE_LINES, table

POSITION = """Hand A: r7 r8 y9 b1 b2 p3 spy
Hand B: y1 y2 y3 o1 o2 o3 o4
Stone 2: r9 | g5 g6
Stone 4: p9 o9 | b9
Stone 7: g3 g4 | y7 p7 o7
"""


def ranked(game, network):
    moves, chances = evaluate(encode(game.view(0)), network)
    return {str(MOVES[move]): chance for move, chance in zip(moves.tolist(), chances, strict=True)}


def one_higher(text):
    return re.sub(r"\b([ybgopr])(\d)", lambda card: f"{card[1]}{int(card[2]) + 1}", text)


def test_a_network_takes_the_strengths_from_2_to_10_for_those_from_1_to_9():
    network = weights.in_use(tactics=True)
    nine = ranked(table(POSITION, rules="tactics"), network)
    higher = one_higher(POSITION) + "Discard: y1 b1 g1 o1 p1 r1"
    ten = ranked(table(higher, rules="battle line"), network)
    assert ten == pytest.approx({one_higher(move): win for move, win in nine.items()}, abs=1e-5)


def test_no_run_goes_on_from_a_10_into_the_next_colour():
    """Yellow 10 lies beside blue 1 in a set of cards, and green 1 beside no yellow card."""
    network = weights.in_use(tactics=True)
    position = "Hand A: y9 y10 {0}1 {0}2\nHand B: r5\nStone 3: | y8\nStone 5: | {0}3"
    blue, green = (table(position.format(c), rules="battle line") for c in "bg")
    assert sorted(ranked(blue, network).values()) == pytest.approx(
        sorted(ranked(green, network).values())
    )


def test_scout_keeps_the_card_that_would_win_the_opponent_the_round():
    position = """Hand A: recruiter r10 y1 b4
    Hand B: o1 o2 g2
    Stone 1: | y5 y6 y7 | won B
    Stone 2: | b5 b6 b7 | won B
    Stone 3: p10 g10 o10 | r8 r9
    Stone 5: r7 |
    Stone 6: b10 y10 |
    Deck: g4 p2 o6"""
    game = table(position, "recruiter", *["draw clan"] * 3, "return y1", rules="battle line")
    chances = ranked(game, weights.weights_for(encode(game.view(0))))
    assert chances.pop("return r10") < min(chances.values()) - 0.1


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_bot_plays_a_whole_game(name):
    game = totten.Game(seed=1, **BATTLE_LINES[bots.NAMES.index(name) % len(BATTLE_LINES)])
    bot = bots.load(name, seed=1, effort=4)
    while not game.is_over:
        game.play(bot.choose(game.view(game.player)))
    assert any(card.strength == 10 for s in game.view(None).stones for card in s.cards[0])
