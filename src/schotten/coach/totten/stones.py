"""Each seat's chance of holding each stone when the round ends.

The network says who would get a stone if it were fought out, but a round ends with about three
unclaimed. Two logistic regressions turn that into chances that come true: whether the stone is
claimed at all, and by whom. `benchmarks/coach_stones.py --fit` gives their coefficients.
"""

import numpy as np
from numpy.typing import NDArray

from schotten.engine.totten.network.owners import guess_owners
from schotten.engine.totten.network.weights import file_name, weights_for
from schotten.engine.totten.rules.state import CLAN_DECK, STONES, State, edition_of

Figures = NDArray[np.float64]

FULL_DECK = 42
# Bounds the log-odds of what is certain.
DOUBT = 0.002
# By the network's file, for whether a stone is claimed and then for whether it is the mover's: a
# coefficient for each column of `features`.
FITS = {
    "clan.npz": (
        (1.37, 0.08, -0.191, 0.024, -0.025, 0.288, -0.475, 0.217, 0.124, 0.239, -1.47),
        (0.057, 1.136, -0.049, 0.074, -0.001, -0.05, -0.103, 0.12, 0.019, 0.016, -0.101),
    ),
    "tactics.npz": (
        (1.255, 0.183, -0.204, -0.019, -0.053, 0.326, -0.36, -0.003, 0.161, 0.231, -1.189),
        (0.061, 1.135, -0.073, 0.083, 0.064, -0.037, -0.034, 0.037, 0.006, 0.019, -0.128),
    ),
    "battle_line.npz": (
        (1.153, 0.151, -0.212, -0.01, -0.036, 0.308, -0.364, -0.073, 0.18, 0.179, -0.789),
        (-0.003, 1.13, -0.06, 0.096, 0.068, 0.008, -0.067, 0.036, 0.018, 0.012, 0.003),
    ),
}


def chances(root: State, move: int, win: float) -> tuple[Figures, Figures]:
    """The mover's and the opponent's, after a move that has the chance `win` and ends no round."""
    guesses = guessed(root, move)
    network = file_name(tactics=bool(root["tactics"]), edition=edition_of(root))
    table = features(root, guesses, win)
    claimed, mine = (1 / (1 + np.exp(-table @ fit)) for fit in FITS[network])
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
