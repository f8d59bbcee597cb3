"""What becomes of a move when the network plays the rest of the round, in many redeals."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.coach.totten.prospects import Plan, Prospects
from schotten.coach.totten.stones import Figures
from schotten.engine.totten.bridge import MOVE_NUMBERS, encode_with_automatic_claims
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.formations import KIND_STEP
from schotten.search.totten.playouts import played_to_the_end
from schotten.totten import Card, Move, View
from schotten.totten.cards import TRAITOR
from schotten.totten.formations import COLOUR_RUN, Formation
from schotten.totten.stones import STONE_NUMBERS, Side

# The network's figure stands unless the playouts put it more standard errors away than this.
TOLERANCE = 1.8
# A card belongs to a way if it is part of this share of its wins.
USUALLY = 0.55
# A plan stands for a way if it covers this share of its wins.
COVERED = 0.45
# A card that is played less often than this counts as going nowhere in the rest.
SELDOM = 0.5
# A win is near if it takes no more than this many further turns.
SOON = 3
RANKS = range(COLOUR_RUN + 1)


class Way(NamedTuple):
    """How a stone is won: with the class of `goal`, usually with `held`, and with what chance."""

    goal: Formation
    held: Side
    chance: float
    wins: Figures  # in each redeal


class Playouts:
    """Each array has a row for each redeal, and most have a column for each stone."""

    def __init__(self, view: View, ends: NDArray[np.void], owners: Figures, turn: int) -> None:
        assert view.seat is not None
        self._view, self._seat, self._ends = view, view.seat, ends
        self.owners = owners  # the mover's chance, if the stone were fought out
        self.claimed = _flags(ends["owned"][:, view.seat])
        self.won = ends["winner"] == view.seat
        self.won_soon = self.won & (ends["turn"] <= turn + 2 * SOON)
        self.lost_soon = (ends["winner"] == 1 - view.seat) & (ends["turn"] <= turn + 2 * SOON + 1)
        # How often the opponent wins in the turn after this one, and holds each stone then.
        is_over = (ends["winner"] == 1 - view.seat) & (ends["turn"] <= turn + 1)
        self.lost_at_once = float(is_over.mean())
        self.fatal = is_over @ _flags(ends["owned"][:, 1 - view.seat]) / len(is_over)

    def wins(self, number: int, rank: int) -> Figures:
        """Where the mover builds a side up to that class of formation, and wins the stone."""
        is_built = self.has_all(number, self._view.stones[number - 1].cards[self._seat])
        return (is_built & self._makes(self._seat, number, rank)) * self.owners[:, number - 1]

    def _makes(self, seat: int, number: int, rank: int) -> NDArray[np.bool_]:
        ranks = self._ends["ranks"][:, seat, number - 1] // KIND_STEP
        return np.asarray(self._is_complete(seat, number) & (ranks == rank))

    def _is_complete(self, seat: int, number: int) -> NDArray[np.bool_]:
        return np.asarray(self._ends["complete"][:, seat] >> number - 1 & 1 == 1)

    def has(self, number: int, cards: Iterable[Card]) -> NDArray[np.bool_]:
        """Where the mover's side ends up with one of these. Traitor stands for what it takes."""
        stolen = [card for stone in self._view.stones for card in stone.cards[1 - self._seat]]
        found = {each for card in cards for each in (stolen if card == TRAITOR else [card])}
        bits = sum(1 << card.order for card in found if card.joins_formation)
        return np.asarray(self._ends["sides"][:, self._seat, number - 1] & bits != 0)

    def has_all(self, number: int, cards: Side) -> NDArray[np.bool_]:
        found = np.ones(len(self.won), bool)
        for card in cards:
            found &= self.has(number, [card])
        return found

    def use_at(self, number: int, card: Card) -> float:
        """How often the card ends up at the mover's side of that stone."""
        return float(self.has(number, [card]).mean())

    def wins_with(self, number: int, card: Card) -> float:
        """How often it also helps to win there."""
        return float((self.has(number, [card]) * self.owners[:, number - 1]).mean())

    def places(self, card: Card) -> dict[int, float]:
        return {number: self.use_at(number, card) for number in STONE_NUMBERS}

    def goes_to(self, card: Card, number: int) -> float:
        """How often the card goes to that stone, if it is played before the round ends."""
        places = self.places(card)
        return places[number] / max(sum(places.values()), SELDOM)

    def way(self, number: int, rank: int) -> Way:
        wins, size = self.wins(number, rank), self._view.stones[number - 1].size
        least = USUALLY * wins.sum()
        held = tuple(card for card in self._view.hand if wins @ self.has(number, [card]) > least)
        total = int(self._ends["ranks"][wins.argmax(), self._seat, number - 1]) % KIND_STEP
        return Way(Formation(rank, total, size), held, float(wins.mean()), wins)

    def main_way(self, number: int) -> Way:
        """Of the highest class that is not much rarer than the most usual."""
        counts = [self.wins(number, rank).sum() for rank in RANKS]
        return self.way(number, max(r for r in RANKS if counts[r] >= USUALLY * max(counts)))

    def plan_for(self, way: Way, prospects: Prospects, number: int) -> Plan | None:
        """The plan by which a stone is won in that way, unless most such wins need more draws."""

        def cover(plan: Plan) -> float:
            wins = way.wins * self.has(number, plan.outs) if plan.outs else way.wins
            return float(wins @ self.has_all(number, plan.held))

        plans = [p for p in prospects.sensible(number, wild=True) if p.goal.rank == way.goal.rank]
        plans = [plan for plan in plans if cover(plan) >= COVERED * way.wins.sum() > 0]
        others = (plan for n, plan in prospects.held_plans() if n != number)
        wanted = {card for plan in others for card in plan.held}
        # Of cards that would do the same, it names those that no other side is waiting for.
        return max(
            plans, key=lambda p: (not p.outs, wanted.isdisjoint(p.held), cover(p)), default=None
        )

    def rival_makes(self, number: int, rank: int) -> float:
        """How often the opponent's side there ends up of that class."""
        return float(self._makes(1 - self._seat, number, rank).mean())

    def rival_beats(self, number: int, made: Formation) -> float:
        """How often it ends up stronger than a formation."""
        return float(np.mean(self._rivals_lead(number, made) > 0))

    def rival_ties(self, number: int, made: Formation) -> float:
        return float(np.mean(self._rivals_lead(number, made) == 0))

    def _rivals_lead(self, number: int, made: Formation) -> NDArray[np.int64]:
        is_complete = self._is_complete(1 - self._seat, number)
        worths = self._ends["ranks"][:, 1 - self._seat, number - 1]
        return np.where(is_complete, worths - (made.rank * KIND_STEP + made.total), -1)


def play_out(view: View, moves: Sequence[Move], worlds: int) -> list[Playouts]:
    """All of the moves meet the same redeals."""
    root, numbers = encode_with_automatic_claims(view), [MOVE_NUMBERS[move] for move in moves]
    ends, owners = played_to_the_end(root, weights_for(root), numbers, worlds)
    turn = int(root["turn"])
    return [Playouts(view, ends[:, n], owners[:, n], turn) for n in range(len(moves))]


def corrected(guesses: Sequence[Figures], results: Sequence[Figures]) -> tuple[Figures, Figures]:
    """The network's figures for two moves, corrected where the playouts clearly disagree.

    The network counts a card in the hand towards every stone that it fits, and the playouts are
    noisy. The gap between the moves is settled apart from their level, as it is the less noisy.
    """
    gap = _shrunk(guesses[1] - guesses[0], results[1] - results[0])
    level = _shrunk((guesses[0] + guesses[1]) / 2, (results[0] + results[1]) / 2)
    level = np.clip(level, abs(gap) / 2, 1 - abs(gap) / 2)
    worse, better = (
        np.where(np.ptp(result, axis=0) == 0, result[0], level + sign * gap / 2)
        for sign, result in zip((-1, 1), results, strict=True)
    )
    return worse, better


def _shrunk(guess: Figures, results: Figures) -> Figures:
    """Breiman's garrote: the clearer a disagreement is, the more of it is taken."""
    doubt = TOLERANCE**2 * results.var(axis=0) / len(results)
    error = results.mean(axis=0) - guess
    return np.asarray(guess + error * np.maximum(0, 1 - doubt / (error**2 + 1e-12)))


def _flags(sets: NDArray[np.int16]) -> Figures:
    return (sets[:, None] >> np.arange(len(STONE_NUMBERS)) & 1).astype(float)
