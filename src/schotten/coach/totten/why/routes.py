"""Whether a stone matters as the third of three side by side, or as part of a win in sight."""

from collections.abc import Iterable, Iterator
from math import prod
from typing import NamedTuple

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Line, given
from schotten.coach.totten.why.thresholds import CLEAR, WON
from schotten.core.messages import Message
from schotten.totten.results import STONES_TO_WIN, victory
from schotten.totten.stones import STONE_NUMBERS

# Three side by side are a route if the two others are likely to go to one seat.
POSSIBLE, LIKELY, ALMOST_SURE, SURE = 0.3, 0.62, 0.8, 0.97
# The least share of a loss that is put down to a route.
SLIVER = 0.15
ROWS = [(n, n + 1, n + 2) for n in STONE_NUMBERS[:-2]]


class Route(NamedTuple):
    """Three side by side, of which the move changes the one `stone`."""

    whose: str  # "mine" or "theirs"
    stone: int
    stones: tuple[int, ...]
    chance: float  # of the two others
    is_built: bool  # whether that seat's sides are complete there
    share: float  # of the loss

    @property
    def is_plain(self) -> bool:
        """Whether the board shows it, or the two others are almost sure."""
        return self.chance >= (POSSIBLE if self.is_built else ALMOST_SURE)

    @property
    def matters(self) -> bool:
        """A plain one is worth a word even if it accounts for little."""
        if self.is_plain:
            return self.share >= SLIVER
        return self.chance >= LIKELY and self.share >= 0.5

    @property
    def words(self) -> Message:
        return Message("why-route", whose=self.whose, stone=self.stone, stones=self.stones)


def _routes(both: Comparison, number: int) -> Iterator[Route]:
    stones = both.view.stones
    for row in (row for row in ROWS if number in row):
        others = {*row} - {number}
        two = [stones[n - 1] for n in others]
        for whose, seat, sign in (("mine", both.seat, 1), ("theirs", 1 - both.seat, -1)):
            if victory(given(stones, others, seat), seat):  # so the third is not needed
                continue
            if max(_chance(each, [number], whose) for each in (both.best, both.played)) < CLEAR:
                continue
            shift = _chance(both.best, row, whose) - _chance(both.played, row, whose)
            is_built = all(each.owner == seat or each.is_complete(seat) for each in two)
            chance = _chance(both.best, others, whose)
            yield Route(whose, number, row, chance, is_built, sign * shift / both.loss)


def worth_telling(both: Comparison, numbers: Iterable[int]) -> Route | None:
    """The route through one of these stones that the move changes most, if that matters."""
    routes = (route for number in filter(both.stake, numbers) for route in _routes(both, number))
    return max((each for each in routes if each.matters), key=lambda r: r.share, default=None)


def finish(both: Comparison) -> tuple[int, ...]:
    """Stones that are as good as won and would win the round, if the best move works on them."""
    best = both.best
    sure = tuple(n for n in STONE_NUMBERS if best.odds[n] > WON)
    helped = {*best.touched, *both.taken, *best.unblocks}
    wins = [row for row in ROWS if {*row} <= {*sure}] + [sure] * (len(sure) >= STONES_TO_WIN)
    is_needless = victory(given(best.stones, {*sure} - helped, both.seat), both.seat)
    return next((stones for stones in wins if helped & {*stones} and not is_needless), ())


def sure_finish(both: Comparison) -> tuple[int, ...]:
    """The same, if the best move is almost sure to win, though not at once."""
    return finish(both) if both.win > ALMOST_SURE and not both.best.wins else ()


def near_row(both: Comparison) -> tuple[int, ...]:
    """The three side by side with which the best move wins soon, if the played one is no help."""
    playouts = both.best.playouts
    held = playouts.claimed[playouts.won_soon].sum(axis=0)
    rows = (row for row in ROWS if all(held[n - 1] > LIKELY * playouts.won_soon.sum() for n in row))
    return next((row for row in rows if both.played.at not in row), ())


def row_ahead(both: Comparison) -> tuple[int, ...]:
    """The mover's likely three side by side, on which the best move builds."""
    rows = (row for row in ROWS if both.best.at in row)
    others = {row: given(both.view.stones, {*row} - {both.best.at}, both.seat) for row in rows}
    needed = (row for row in others if not victory(others[row], both.seat))
    chances = {row: _chance(both.best, row, "mine") for row in needed}
    return max(
        (row for row in chances if chances[row] > LIKELY), key=chances.__getitem__, default=()
    )


def unblocked(both: Comparison) -> list[int]:
    """Stones that are probably won, and whose proof only the best move's card brings nearer."""
    played, best = both.played, both.best
    numbers = {*best.unblocks} - {*played.unblocks, *both.taken}
    if best.at != played.at:  # what it builds there is another matter
        numbers -= {best.at}
    return [n for n in sorted(numbers) if both.fate(n) == "won"]


def _chance(line: Line, numbers: Iterable[int], whose: str) -> float:
    return prod(line.odds[n] if whose == "mine" else 1 - line.odds[n] for n in numbers)
