"""How a round ends, and what it scores."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from schotten.totten.stones import Stone

STONES_TO_WIN = 5
WINNERS_POINTS = 5


@dataclass(frozen=True, slots=True)
class Result:
    winner: int | None  # None in a draw
    ending: str  # `five`, `adjacent`, `passes`, `resign`, `time` or `forfeit`
    stones: tuple[int, int]  # how many each seat holds

    @property
    def scores(self) -> tuple[int, int]:
        a, b = (WINNERS_POINTS if seat == self.winner else self.stones[seat] for seat in (0, 1))
        return a, b


def stones_held(stones: Sequence[Stone]) -> tuple[int, int]:
    owners = [stone.owner for stone in stones]
    return owners.count(0), owners.count(1)


def victory(stones: Sequence[Stone], seat: int) -> Result | None:
    """The result, if `seat` holds three adjacent stones or any five."""
    row = "".join(["x" if stone.owner == seat else "." for stone in stones])
    if "xxx" in row:
        return Result(seat, "adjacent", stones_held(stones))
    if row.count("x") >= STONES_TO_WIN:
        return Result(seat, "five", stones_held(stones))
    return None


def leader(counts: tuple[int, int]) -> int | None:
    a, b = counts
    return None if a == b else int(b > a)


def total_scores(results: Iterable[Result]) -> tuple[int, int]:
    scores = [result.scores for result in results]
    return sum(a for a, _ in scores), sum(b for _, b in scores)
