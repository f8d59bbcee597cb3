"""Each seat's chance of holding each stone when the round ends.

The network says who would get a stone if it were fought out, but a round ends with about three
unclaimed. Two logistic regressions turn that into chances that come true: whether the stone is
claimed at all, and by whom. `benchmarks/coach_stones.py --fit` gives their coefficients.
"""

import numpy as np
from numpy.typing import NDArray

from schotten.engine.totten.network.owners import guess_owners
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.state import CLAN_DECK, STONES, State

Figures = NDArray[np.float64]

FULL_DECK = 42
# Bounds the log-odds of what is certain.
DOUBT = 0.002
# By whether there are tactics: a coefficient for each column of `features`.
CLAIMED = {
    False: (1.37, 0.08, -0.191, 0.024, -0.025, 0.288, -0.475, 0.217, 0.124, 0.239, -1.47),
    True: (1.255, 0.183, -0.204, -0.019, -0.053, 0.326, -0.36, -0.003, 0.161, 0.231, -1.189),
}
MINE = {
    False: (0.057, 1.136, -0.049, 0.074, -0.001, -0.05, -0.103, 0.12, 0.019, 0.016, -0.101),
    True: (0.061, 1.135, -0.073, 0.083, 0.064, -0.037, -0.034, 0.037, 0.006, 0.019, -0.128),
}


def chances(root: State, move: int, win: float) -> tuple[Figures, Figures]:
    """The mover's and the opponent's, after a move that has the chance `win` and ends no round."""
    guesses, tactics = guessed(root, move), bool(root["tactics"])
    table = features(root, guesses, win)
    claimed, mine = (1 / (1 + np.exp(-table @ fit[tactics])) for fit in (CLAIMED, MINE))
    is_open = (guesses > 0) & (guesses < 1)
    claimed, mine = np.where(is_open, claimed, 1), np.where(is_open, mine, guesses)
    return claimed * mine, claimed * (1 - mine)


def guessed(root: State, move: int) -> Figures:
    """By the network alone. A claimed stone has 0 or 1."""
    guesses = np.empty(STONES)
    guess_owners(root, move, weights_for(root).network, guesses)
    return guesses


def features(root: State, guesses: Figures, win: float) -> Figures:
    """A row for each stone."""
    lead, ahead = _log_odds(guesses), _log_odds(np.full(STONES, win))
    late = np.full(STONES, 1 - int(root["deck_sizes"][CLAN_DECK]) / FULL_DECK)
    seat = int(root["player"])
    own, other = (
        np.array([cards.bit_count() for cards in root["sides"][side].tolist()])
        for side in (seat, 1 - seat)
    )
    clear, settled = np.abs(lead), np.abs(ahead)
    whose = (lead, lead * late, ahead, own - other)
    whether = (clear, settled, settled * late, np.tanh(lead) * ahead, own + other, late)
    return np.column_stack([np.ones(STONES), *whose, *whether])


def _log_odds(chances: Figures) -> Figures:
    bounded = np.clip(chances, DOUBT, 1 - DOUBT)
    return np.log(bounded / (1 - bounded))
