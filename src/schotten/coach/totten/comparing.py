"""Two moves side by side: the facts after each, and at which stones the difference lies."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from schotten.coach.totten import stones
from schotten.coach.totten.advice import stones_after
from schotten.coach.totten.prospects import Plan, Prospects
from schotten.coach.totten.stones import Figures
from schotten.core.messages import Message
from schotten.engine.totten.bridge import MOVE_NUMBERS, encode_with_automatic_claims
from schotten.totten import Card, Move, View
from schotten.totten.formations import OF_A_KIND
from schotten.totten.moves import DRAWS
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS, Stone

# A smaller difference in a stone's chance is no evidence.
LEAST_DROP = 0.025
# A stone with a higher chance is probably won.
SAFE = 0.75
# Claiming a stone now is worth this share of the chance that the round would end without it.
CLAIM = 0.4
# Shown chances that differ by less may be rounded to the same figure.
VISIBLE = 0.02
# Several facts may be true of one stone. What is lost there counts this much for each kind of them.
CERTAIN, TELLING, PLAIN, VAGUE = 2.5, 1.3, 1.0, 0.6


class Finding(NamedTuple):
    """A sentence about one of the moves. `weight` is the chance of the round that it explains."""

    weight: float
    theme: str | None
    says: Message
    focus: tuple[int, ...] = ()


class Branch(Prospects):
    """The position after one of the moves. `odds` has each stone's chance if it is fought out."""

    def __init__(self, view: View, move: Move, win: float) -> None:
        super().__init__(view, move)
        self.move, self.win = move, win
        _, origin, self.proved, self.wins = view.consequence(move)
        self.touched = tuple(sorted({n for n in (move.stone, origin) if n}))
        # Late in a round the network often doubts what the mover's own cards settle.
        settled = {
            n: None if view.rules.tactics or self.wins else self.settled(n) for n in STONE_NUMBERS
        }
        known = {n: float(gets) for n, gets in settled.items() if gets is not None}
        self.odds = _odds(view, move) | known
        self.claims = stones_after(view, move, win)[0]  # of holding each when the round ends
        self.shown = tuple(self._shown(known))
        # The card that joins a side of the mover's, if one does, and what it finds and leaves.
        laid = move.target or move.card
        self.laid = laid if move.stone and laid and laid.joins_formation else None
        stone = self.stones[move.stone - 1] if move.stone and self.laid else Stone()
        self.made, theirs = stone.formation(self.seat), stone.cards[1 - self.seat]
        self.opens = len(stone.cards[self.seat]) == 1
        self.opens_bare = self.opens and not theirs
        leads = [lead(self.laid, card) if self.opens else 0 for card in theirs] or [0]
        self.answers_higher, self.answers_lower = min(leads) > 0, max(leads) < 0

    def _shown(self, known: dict[int, float]) -> Iterator[float]:
        """If the settled stones would win the round, they are only as sure as winning is."""
        held = [Stone(owner=self.seat if known.get(n) else None) for n in STONE_NUMBERS]
        most = self.win if victory(held, self.seat) else 1.0
        for number, (stone, chance) in enumerate(zip(self.stones, self.claims, strict=True), 1):
            is_claimed = stone.owner is not None or number in self.proved[self.seat]
            yield chance if is_claimed or number not in known else min(known[number], most)

    @cached_property
    def hope(self) -> Plan | None:
        """A colour run or a set for the side that the card joins, of cards with no better plan."""
        if not (self.move.stone and self.laid):
            return None
        for plan in filter(None, (self.plan(self.move.stone), self.top(self.move.stone))):
            rivals = [each for each in self.best_plans().values() if {*each.held} & {*plan.held}]
            if plan.goal.rank >= OF_A_KIND and not any(each.is_before(plan) for each in rivals):
                return plan
        return None

    def claimed(self, seat: int) -> list[Stone]:
        """The stones, once `seat` has taken all that are proved."""
        stones = enumerate(self.stones, 1)
        return [each._replace(owner=seat) if n in self.proved[seat] else each for n, each in stones]

    def say(self, name: str, **args: object) -> Message:
        """A sentence that has the move as its subject."""
        return Message(name, move=_named(self.move), **args)

    def remark(self, name: str, focus: Iterable[int], **args: object) -> Finding:
        """One that has no weight or theme of its own."""
        return Finding(0, None, self.say(name, **args), tuple(focus))


class Comparison:
    """`odds` has the stones' chances before either move, and `empty` the mover's empty sides."""

    def __init__(
        self, view: View, played: Branch, best: Branch, as_good: Sequence[Move] = ()
    ) -> None:
        self.as_good = as_good
        self.view, self.seat, self.played, self.best = view, played.seat, played, best
        self.before, self.loss = Prospects(view), best.win - played.win
        self.odds = _odds(view, DRAWS[0])  # a draw leaves the table as it is
        stones = enumerate(view.stones, 1)
        self.empty = [n for n, each in stones if each.owner is None and not each.cards[self.seat]]
        self.taken = [n for n in best.proved[self.seat] if n not in played.proved[self.seat]]
        middle = {n: (played.odds[n] + best.odds[n]) / 2 for n in STONE_NUMBERS}
        self._importance = {
            n: _round_chance(middle | {n: 1}) - _round_chance(middle | {n: 0}) for n in middle
        }

    def swapped(self) -> "Comparison":
        return Comparison(self.view, self.best, self.played)

    def peers(self) -> list["Comparison"]:
        """With each move that is as good as the best in the place of the played one."""
        branches = (Branch(self.view, move, self.best.win) for move in self.as_good)
        return [Comparison(self.view, each, self.best) for each in branches]

    @property
    def plans_alike(self) -> bool:
        """Whether the played card's plan is as good as the best's, so that neither tells."""
        mine, better = self.played.hope, self.best.hope
        return bool(mine and better and not better.outdoes(mine))

    @property
    def same_start(self) -> bool:
        """Whether both moves begin one plan, at different stones."""
        played, best = self.played, self.best
        if not (played.opens and best.opens and played.hope and best.hope):
            return False
        is_same = {played.laid, *played.hope.held} == {best.laid, *best.hope.held}
        return is_same and played.move.stone != best.move.stone

    def kept(self, number: int) -> list[Plan]:
        """The plans at a stone that need no card which the best move uses elsewhere."""
        best, plans = self.best, self.before.sensible(number)
        if best.move.card not in self.before.hand:
            return plans
        if best.move.stone == number:
            return [plan for plan in plans if best.move.card in plan.held]
        used = {best.move.card, *(best.hope.held if best.hope else ())} - {self.played.move.card}
        return [plan for plan in plans if used.isdisjoint(plan.held)]

    def lost(self, number: int) -> Plan | None:
        """The best of those that the played card is no part of."""
        plans = [plan for plan in self.kept(number) if self.played.move.card not in plan.held]
        return max(plans, key=lambda plan: self.before.worth(number, plan), default=None)

    def others_empty(self) -> list[int]:
        """The empty sides that neither move plays at, and whose chance is lower after mine."""
        touched = (*self.played.touched, *self.best.touched)
        return [n for n in self.empty if n not in touched and self.drop(n) > 0]

    def drop(self, number: int) -> float:
        drop = self.best.odds[number] - self.played.odds[number]
        if number in self.taken:
            return max(drop, CLAIM * (1 - self.played.claims[number - 1]))
        return drop

    def stake(self, *numbers: int) -> float:
        """The chance of the round that the played move loses at these stones."""
        numbers = tuple({*numbers})
        if sum(map(self.drop, numbers)) < LEAST_DROP:
            return 0
        return sum(self.drop(n) * self._importance[n] for n in numbers)


def lead(card: Card | None, other: Card | None) -> int:
    """How much stronger the first is, if both are clan cards."""
    if card and other and card.strength and other.strength:
        return card.strength - other.strength
    return 0


def _odds(view: View, move: Move) -> dict[int, float]:
    guessed = stones.guessed(encode_with_automatic_claims(view), MOVE_NUMBERS[move])
    return dict(zip(STONE_NUMBERS, guessed.tolist(), strict=True))


def _round_chance(odds: dict[int, float]) -> float:
    """As if the stones fell independently."""
    rows, results = _every_ending()
    mine = np.array(list(odds.values()))
    return float(np.where(rows, mine, 1 - mine).prod(axis=1) @ results)


@cache
def _every_ending() -> tuple[Figures, Figures]:
    """Each way to share the stones, and its worth. Where both seats have won, it is a race."""
    rows = list(product((0, 1), repeat=len(STONE_NUMBERS)))
    tables = [[Stone(owner=owner) for owner in row] for row in rows]
    results = [(1 + bool(victory(each, 1)) - bool(victory(each, 0))) / 2 for each in tables]
    return np.array(rows), np.array(results)


def _named(move: Move) -> Message:
    if move.target:
        if move.stone is None:
            return Message("why-move-discard", card=move.card, target=move.target)
        return Message("why-move-shift", card=move.card, target=move.target, stone=move.stone)
    match move.kind:
        case "play":
            return Message("why-move-play", card=move.card, stone=move.stone)
        case "recruiter":
            return Message("why-move-card", card=move.card)
        case "return":
            return Message("why-move-return", card=move.card)
        case "draw":
            return Message("why-move-draw", deck=move.deck)
        case "claim":
            return Message("why-move-claim", stone=move.stone)
    return Message("why-move-none", kind=move.kind)
