"""Corrections, fitted to the shipped weights, that make the network's chances come true."""

import math

from schotten.engine.totten.rules.state import CLAN_DECK, State
from schotten.search.totten.evaluation import Ranking

# The network learned against an opponent who sometimes strayed, so both players expect too much,
# the more so the longer the round has to run. By whether there are tactics: the log-odds to take
# off, and more for each card in the clan deck. They make self-play's two chances add up to 1.
OPTIMISM = {False: (0.0, 0.0048), True: (0.12, 0.0081)}
# Playouts end on the mover's own estimate, so this share of the optimism creeps back in.
REGAINED = 0.4
# With tactics, a lead holds more often than the search expects: its log-odds grow by this factor.
BOLDNESS = {False: 1.0, True: 1.1}


def of_evaluation(root: State, ranking: Ranking, share: float = 1.0) -> Ranking:
    """Takes off a share of the network's optimism. A sure win stays one."""
    moves, chances = ranking
    least, with_a_card = OPTIMISM[bool(root["tactics"])]
    factor = math.exp(share * (least + with_a_card * int(root["deck_sizes"][CLAN_DECK])))
    return Ranking(moves, chances / (chances + (1 - chances) * factor))


def of_search(root: State, ranking: Ranking) -> Ranking:
    moves, chances = of_evaluation(root, ranking, REGAINED)
    power = BOLDNESS[bool(root["tactics"])]
    wins, losses = chances**power, (1 - chances) ** power
    return Ranking(moves, wins / (wins + losses))
