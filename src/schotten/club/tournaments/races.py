"""Seating for tables of three or four. No quick method finds the best, so this one searches."""

import random
from collections.abc import Mapping
from itertools import accumulate, combinations, pairwise

from schotten.club.tournaments.history import Group, History

# A repeated meeting costs more than any difference in points.
REPEAT = 10**6
TRIES = 40
# Of swaps that are looked at, in all the tries together.
MOST_STEPS = 40_000


def table_sizes(players: int, seats: int) -> list[int]:
    """As many tables of `seats` as can be. Of five players, one is left over."""
    if players <= 5:
        return [min(players, 4)]
    other = 7 - seats
    others = next(count for count in range(4) if (players - count * other) % seats == 0)
    return [seats] * ((players - others * other) // seats) + [other] * others


def seat(
    points: Mapping[str, float], seats: int, history: History, rng: random.Random
) -> list[Group]:
    """Those with like points sit together, unless they have met."""
    players = sorted(rng.sample(list(points), len(points)), key=lambda player: -points[player])
    sizes, byes = table_sizes(len(players), seats), list[Group]()
    if sum(sizes) < len(players):
        byes.append((min(reversed(players), key=lambda player: history.byes[player]),))
        players.remove(byes[0][0])
    search = _Search(points, history, players)
    tries: list[tuple[float, list[list[str]]]] = []
    while len(tries) < TRIES and search.steps < MOST_STEPS:
        tables = [players[start:end] for start, end in pairwise([0, *accumulate(sizes)])]
        search.improve(tables)
        tries.append((sum(map(search.cost, tables)), tables))
        if not any(map(search.has_repeat, tables)):
            break
        rng.shuffle(players)
    return [*map(history.seated, min(tries)[1]), *byes]


class _Search:
    def __init__(self, points: Mapping[str, float], history: History, players: list[str]) -> None:
        self.steps = 0
        self._costs = {
            one: {
                other: REPEAT * _repeats(history.met[one][other])
                + (points[one] - points[other]) ** 2
                for other in players
            }
            for one in players
        }

    def cost(self, table: list[str]) -> float:
        return sum(self._costs[one][other] for one, other in combinations(table, 2))

    def has_repeat(self, table: list[str]) -> bool:
        return self.cost(table) >= REPEAT

    def improve(self, tables: list[list[str]]) -> None:
        """Makes the best swap for each table with a repeat, for as long as any helps."""
        improved = len(tables) > 1
        while improved:
            improved = False
            for table in filter(self.has_repeat, tables):
                swaps = [
                    (self._gain(table, ours, other, theirs), ours, number, theirs)
                    for number, other in enumerate(tables)
                    if other is not table
                    for ours in range(len(table))
                    for theirs in range(len(other))
                ]
                self.steps += len(swaps)
                gain, ours, number, theirs = max(swaps)
                if gain > 0.01:
                    table[ours], tables[number][theirs] = tables[number][theirs], table[ours]
                    improved = True

    def _gain(self, table: list[str], ours: int, other: list[str], theirs: int) -> float:
        going, coming = self._costs[table[ours]], self._costs[other[theirs]]
        here = sum(going[each] - coming[each] for each in table if each != table[ours])
        return here + sum(coming[each] - going[each] for each in other if each != other[theirs])


def _repeats(meetings: int) -> float:
    """A third meeting is little worse than a second, so that a first is always worth a swap."""
    return meetings and 1 + meetings / 1000
