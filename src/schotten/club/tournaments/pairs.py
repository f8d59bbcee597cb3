"""Pairing for tables of two, as a maximum-weight matching."""

import random
from collections.abc import Mapping
from itertools import combinations

from schotten.club.tournaments.history import Group, History

BYE = ""
# The costs of a pair, each far above the sum of all that come after it.
REPEAT, THIRD_START, POINTS, SECOND_START, CHANCE = 10**16, 10**13, 10**6, 10**3, 10
# A start more than the opponents have had, in `History`'s twelfths.
ONE_START = 6
# A small field can be paired into a corner, where a later round has to repeat a game.
SMALL_FIELD, TRIES = 20, 30

Pair = tuple[str, str]


def swiss(
    points: Mapping[str, float], history: History, later_rounds: int, rng: random.Random
) -> list[Group]:
    """`points` has the players to pair."""
    players = [*points, *[BYE] * (len(points) % 2)]
    rng.shuffle(players)
    costs = {pair: _cost(*pair, points, history) for pair in combinations(players, 2)}
    fresh = {pair for pair, cost in costs.items() if cost < REPEAT}
    best = _cheapest({pair: cost + rng.randrange(CHANCE) for pair, cost in costs.items()})
    if len(players) <= SMALL_FIELD and fresh.issuperset(best):
        later_rounds = min(later_rounds, 2 * len(fresh) // len(players) - 1)
        pairs = best
        for _ in range(TRIES):
            if fresh.issuperset(pairs) and _can_go_on(
                sorted(fresh - set(pairs)), len(players), later_rounds, rng
            ):
                best = pairs
                break
            costs[rng.choice(pairs)] += THIRD_START
            pairs = _cheapest(costs)
    return [history.seated(player for player in pair if player != BYE) for pair in best]


def _cost(one: str, other: str, points: Mapping[str, float], history: History) -> int:
    if BYE in (one, other):  # which goes to the bottom of the field
        player = one or other
        return REPEAT * history.byes[player] + POINTS * round(2 * points[player] + 2) ** 2
    ours, theirs = history.starts[one], history.starts[other]
    # If both have started too often, or both too seldom, it gets worse for one of them.
    lean = min(abs(ours), abs(theirs)) // ONE_START if ours * theirs > 0 else 0
    return (
        REPEAT * history.met[one][other]
        + (THIRD_START if lean > 1 else SECOND_START * lean)
        + POINTS * round(2 * (points[one] - points[other])) ** 2
    )


def _can_go_on(fresh: list[Pair], players: int, rounds: int, rng: random.Random) -> bool:
    """Whether a few tries at random find that many more rounds with no repeat."""
    for _ in range(TRIES // 3):
        left = fresh
        for _ in range(rounds):
            pairs = _heaviest({pair: rng.randrange(1, 100) for pair in left}, everybody=True)
            if 2 * len(pairs) < players:
                break
            left = [pair for pair in left if pair not in pairs]
        else:
            return True
    return False


def round_robin(field: list[str], active: list[str], history: History, played: int) -> list[Group]:
    """By the circle method over the `field`, which has the withdrawn too, in order of entry.

    Those whom it leaves idle play each other if they have yet to.
    """
    number = {player: index for index, player in enumerate(field)}
    circle = len(field) - 1 + len(field) % 2

    def is_due(one: str, other: str) -> bool:
        low, high = sorted((number[one], number[other]))
        return (low + (low if high == circle else high)) % circle == played % circle

    unmet = [(one, other) for one, other in combinations(active, 2) if not history.met[one][other]]
    pairs = _heaviest({pair: 3 if is_due(*pair) else 1 for pair in unmet}, everybody=False)
    # So each player starts against every second one of the others.
    return [pair if (number[pair[0]] + number[pair[1]]) % 2 else pair[::-1] for pair in pairs]


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    most = max(costs.values()) + 1
    return _heaviest({pair: most - cost for pair, cost in costs.items()}, everybody=True)


def _heaviest(weights: Mapping[Pair, int], everybody: bool) -> list[Pair]:
    import rustworkx  # large, and most servers never pair a round

    graph: rustworkx.PyGraph[str, int] = rustworkx.PyGraph()
    players = list(dict.fromkeys(player for pair in weights for player in pair))
    node = dict(zip(players, graph.add_nodes_from(players), strict=True))
    graph.add_edges_from([(node[a], node[b], weight) for (a, b), weight in weights.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=everybody, weight_fn=int)
    pairs = [(graph[one], graph[other]) for one, other in sorted(map(sorted, matched))]
    return [pair if pair in weights else (pair[1], pair[0]) for pair in pairs]
