"""Makes the network's chances come true, by the calibration that its weights carry."""

import math

from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.state import CLAN_DECK, State
from schotten.search.totten.evaluation import Ranking


def of_evaluation(root: State, ranking: Ranking, share: float = 1.0) -> Ranking:
    """Takes off a share of the network's optimism. A sure win stays one."""
    (moves, chances), fitted = ranking, weights_for(root).calibration
    optimism = fitted.optimism + fitted.optimism_a_card * int(root["deck_sizes"][CLAN_DECK])
    return Ranking(moves, chances / (chances + (1 - chances) * math.exp(share * optimism)))


def of_search(root: State, ranking: Ranking) -> Ranking:
    fitted = weights_for(root).calibration
    moves, chances = of_evaluation(root, ranking, fitted.regained)
    wins, losses = chances**fitted.boldness, (1 - chances) ** fitted.boldness
    return Ranking(moves, wins / (wins + losses))
