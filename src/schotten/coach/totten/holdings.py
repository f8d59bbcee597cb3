"""The cards that the opponent may hold, by what the hand model reads into their moves."""

import math
from collections import Counter

import numpy as np

from schotten.engine.primitives.records import new_record
from schotten.engine.totten.bridge import CARD_NUMBERS, encode
from schotten.engine.totten.network.hand_model import BELIEF
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.search.lookahead import infer_belief
from schotten.totten import Card, View
from schotten.totten.cards import count_tactics

NEWTON_STEPS = 30


def likely_cards(view: View) -> tuple[tuple[Card, float], ...]:
    """Each card that they could hold and the chance that they do, the likeliest first.

    The view's seat knows its own hand, and need not be to act.
    """
    other, known, unseen = 1 - (view.seat or 0), view.known_in_other_hand, view.unseen()
    tactics = view.tactics_held[other] - count_tactics(known)
    clan = view.hand_sizes[other] - len(known) - tactics
    chances = {
        **_clan_cards(view, [card for card in unseen if card.colour], clan),
        **_tactic_cards([card for card in unseen if not card.colour], tactics),
        **dict.fromkeys(known, 1.0),
    }
    return tuple(sorted(((c, p) for c, p in chances.items() if p), key=lambda pair: -pair[1]))


def _clan_cards(view: View, cards: list[Card], held: int) -> dict[Card, float]:
    """As if drawn by the model's weights, for so long that the chances add up to `held`."""
    if held in (0, len(cards)):
        return dict.fromkeys(cards, float(held > 0))
    root, belief = encode(view), new_record(BELIEF)
    root["player"] = view.seat
    infer_belief(root, weights_for(root).hand_model, belief)
    weights, time = belief["weights"][[CARD_NUMBERS[card] for card in cards]], 0.0
    for _ in range(NEWTON_STEPS):
        missed = np.exp(-time * weights)
        time += (held - (1 - missed).sum()) / (weights @ missed)
    return dict(zip(cards, (1 - missed).tolist(), strict=True))


def _tactic_cards(cards: list[Card], held: int) -> dict[Card, float]:
    """The model says nothing of these, so every hand is as likely as any other."""
    hands = math.comb(len(cards), held)
    return {
        card: 1 - math.comb(len(cards) - copies, held) / hands
        for card, copies in Counter(cards).items()
    }
