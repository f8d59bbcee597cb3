"""Redeals keep all that the seat knows, and lean towards what the opponent's moves suggest."""

from collections import Counter

import numpy as np
import pytest

from schotten import totten
from schotten.engine.primitives.records import new_record
from schotten.engine.rng import new_rng
from schotten.engine.totten.bridge import CARD_NUMBERS, encode
from schotten.engine.totten.network import weights
from schotten.engine.totten.network.hand_model import BELIEF
from schotten.engine.totten.rules import cards
from schotten.engine.totten.search.lookahead import infer_belief
from tests.engine.kernels import deal_again, draw
from tests.engine.totten.lockstep import named
from tests.totten.tables import BATTLE_LINES, any_game, steps, table

pytestmark = pytest.mark.slow  # its kernels are built first


def redeals(view, count, evenly):
    root, belief, rng = encode(view), new_record(BELIEF), new_rng(1)
    infer_belief(root, weights.weights_for(root).hand_model, belief)
    for _ in range(count):
        state = root.copy()
        deal_again(state, belief, evenly, rng)
        yield state


def pile(state, deck):
    numbers = state["decks"][deck, : state["deck_sizes"][deck]].tolist()
    return [named(0, 1 << number)[0] if deck else number for number in numbers]


def any_battle_line(seed):
    return totten.Game(seed=seed, **BATTLE_LINES[seed % len(BATTLE_LINES)])


@pytest.mark.parametrize(
    ("deal", "seeds"),
    [(any_game, (4, 5, 6, 12, 30, 36, 39, 45, 54, 60)), (any_battle_line, (1, 2, 4, 7))],
)
def test_a_redeal_agrees_with_the_view(deal, seeds):
    met = Counter()
    for seed in seeds:
        for game in steps(deal(seed), seed):
            if game.is_over:
                continue
            view, other = game.view(game.player), 1 - game.player
            for state in (*redeals(view, 1, True), *redeals(view, 1, False)):
                mine, theirs = named(*state["hands"][view.seat]), named(*state["hands"][other])
                assert mine == [CARD_NUMBERS[card] for card in view.hand]
                assert len(theirs) == view.hand_sizes[other]
                assert sum(card >= cards.TACTIC for card in theirs) == view.tactics_held[other]
                assert {CARD_NUMBERS[card] for card in view.known_in_other_hand} <= set(theirs)
                for card, depth in view.known_in_decks:
                    assert pile(state, int(card.deck == "tactic"))[depth] == CARD_NUMBERS[card]
                everything = sorted(mine + theirs + pile(state, 0) + pile(state, 1))
                assert everything == named(*state["unplayed"])
            met.update(buried=len(view.known_in_decks), held=len(view.known_in_other_hand))
    assert met["buried"]
    assert met["held"]


def share_held(view, card, evenly):
    held = [CARD_NUMBERS[card] in named(*s["hands"][1]) for s in redeals(view, 2000, evenly)]
    return sum(held) / len(held)


def test_a_card_that_would_have_been_played_long_ago_is_seldom_dealt_to_the_opponent():
    game = table(
        "Hand A: y1 y2 b1 b2 g1 g2\nHand B: r8 r9 o1 p3 y6 b5\nDeck: o4 o5 g5 g6 y4 y9 p6 p8 b7 b8",
        *("y1@1", "r8@5", "y2@1", "r9@5", "b1@2", "o1@9", "b2@2", "p3@8", "g1@3", "y6@7"),
    )
    assert 0.12 < share_held(game.view(0), "r7", evenly=True) < 0.2  # 6 of 38 cards
    assert share_held(game.view(0), "r7", evenly=False) < 0.11


@pytest.mark.parametrize(
    ("seat", "has_returned", "depth"), [(0, False, 0), (1, False, -1), (1, True, 0)]
)
def test_the_opponent_of_a_playout_draws_from_the_bottom_unless_it_is_known(
    seat, has_returned, depth
):
    state = encode(table("Hand A: r9", "r9@3", rules="tactics").view(0))
    deck, hand = pile(state, 0), int(state["hands"][0, 0])
    state["returned"][0] = has_returned << deck[-1]
    draw(state, seat, 0)
    assert state["hands"][0, 0] == hand | 1 << deck.pop(depth)
    assert np.roll(state["decks"][0], -state["top"][0])[: state["deck_sizes"][0]].tolist() == deck
