"""What is known of a track: a solved table, or an estimate made from tables for fewer players."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives.chances import CERTAIN, LANES, Table
from schotten.engine.rennen import state as s
from schotten.engine.rennen.turn import SPOTS
from schotten.rennen import View
from schotten.rennen.track import Track, write_cards

# Two players count as exact if no value still swings by more than this. Rounding alone can keep one
# swinging by a hundred of its units, where both players wait for a 12.
EXACT_CHANGE = 2e-7
UNSETTLED = 1.0

# An estimate gives each player a strength: the product of their chances in every smaller race that
# they are part of, each raised to a power. These are the powers for pairs and for triples, by the
# number of players. benchmarks/rennen_solver.py measures what they give up.
POWERS: dict[int, list[tuple[float, ...]]] = {3: [(0.84,)], 4: [(0.68,), (-0.6, 0.8)]}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A track and the number of players still racing on it. Finishers ease a `place` card."""

    track: Track
    players: int
    finishers: int = 0

    @classmethod
    def of(cls, view: View) -> "Puzzle":
        return cls._plainest(view.track, len(view.racing), len(view.ranking))

    @classmethod
    def at(cls, state: s.State) -> "Puzzle":
        racing, finishers = int(state[s.RACING]).bit_count(), int(state[s.FINISHERS])
        return cls._plainest(s.decode_track(state), racing, finishers)

    @classmethod
    def _plainest(cls, track: Track, racing: int, finishers: int) -> "Puzzle":
        return cls(track, racing, finishers if any(card.kind == "place" for card in track) else 0)

    def __str__(self) -> str:
        return f"{write_cards(self.track)} / {self.players} racing / {self.finishers} finished"

    def among(self, players: int) -> "Puzzle":
        return Puzzle(self.track, players, self.finishers)

    def course(self) -> s.State:
        course = s.encode_track(self.track).copy()
        course[s.FINISHERS] = self.finishers
        return course

    @property
    def rows(self) -> int:
        return int(SPOTS**self.players)


@dataclass(frozen=True, slots=True, eq=False)
class Solution:
    """A table, laid out as sweep.py says.

    `gain` bounds what any one player could add to their chance from the opening by playing
    otherwise; for two players it is the last sweep's largest change instead. It is UNSETTLED on a
    track where it pays to stall, if neither could be told.
    """

    puzzle: Puzzle
    table: Table
    gain: float

    @property
    def exact(self) -> bool:
        return self.puzzle.players == 2 and self.gain <= EXACT_CHANGE

    @property
    def nbytes(self) -> int:
        return self.table.nbytes

    @property
    def opening(self) -> tuple[float, ...]:
        """Everyone's chance before the first move, from the starter on."""
        return tuple((np.roll(self.table[0, : self.puzzle.players], -1) / CERTAIN).tolist())

    def ends(self, others: Sequence[int]) -> Table:
        """The chances after a turn that ends on each spot, while the others are on theirs."""
        by_spots = self.table.reshape((SPOTS,) * self.puzzle.players + (LANES,))
        rows: Table = by_spots[tuple(others)]
        return rows


@dataclass(frozen=True, slots=True, eq=False)
class Estimate:
    """`smaller` holds the solution for two players, and perhaps the one for three."""

    puzzle: Puzzle
    smaller: tuple[Solution, ...]
    exact = False

    def ends(self, others: Sequence[int]) -> Table:
        return self.rows(others)

    def fill(self, table: Table) -> Iterator[float]:
        """Writes out a whole table, pausing with the share that is done."""
        for spot, rows in enumerate(np.split(table, SPOTS)):
            rows[:] = self.rows([spot])
            yield (spot + 1) / SPOTS

    def rows(self, first_spots: Sequence[int]) -> Table:
        """The rows of a table that start with these spots."""
        players = self.puzzle.players
        spots = (*first_spots, *np.ix_(*[range(SPOTS)] * (players - len(first_spots))))
        strengths: list[Any] = [1.0] * players
        powers = POWERS[players][len(self.smaller) - 1]
        for solution, power in zip(self.smaller, powers, strict=True):
            for group in itertools.combinations(range(players), solution.puzzle.players):
                chances = _chances(solution, [spots[player] for player in group]) ** power
                for place, player in enumerate(group, 1):
                    strengths[player] = strengths[player] * chances[..., place % len(group)]
        scale: Any = CERTAIN / sum(strengths)
        rows = np.zeros((scale.size, LANES), np.int32)
        for place, strength in enumerate(strengths, 1):
            rows[:, place % players] = np.rint(strength * scale).ravel()
        return rows


def _chances(solution: Solution, spots: list[Any]) -> NDArray[np.float64]:
    row = 0
    for spot in spots:
        row = row * SPOTS + spot
    chances: NDArray[np.float64] = np.maximum(solution.table[row], 1) / CERTAIN
    return chances


Knowledge = Solution | Estimate
