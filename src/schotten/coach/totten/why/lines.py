"""One move: what the rules say of the position after it, and what its playouts add."""

from collections.abc import Container, Iterable
from enum import IntEnum, auto
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from schotten.coach.themes import OTHER
from schotten.coach.totten.prospects import Plan, Prospects, lacking
from schotten.coach.totten.stones import Figures
from schotten.coach.totten.why.playouts import Playouts, Way
from schotten.core.messages import Message
from schotten.totten import Card, Move, View
from schotten.totten.cards import bits
from schotten.totten.formations import OF_A_KIND, SUM, Formation
from schotten.totten.proof import available_cards, can_claim
from schotten.totten.stones import STONE_NUMBERS, Stone, with_card
from schotten.totten.tactics import bar


class Kind(IntEnum):
    """What sort of cost or merit a finding is. The more concrete sorts come first."""

    CONCESSION = auto()  # the opponent can claim a stone at once
    TACTIC = auto()  # with a tactic card, or a draw
    HARM = auto()  # to a side that was begun
    OPENING = auto()  # as the first card of a side
    NEED = auto()  # the card is missed at another stone
    ENDING = auto()  # the round is lost, or a win is missed
    OMISSION = auto()  # it passes up a gain
    RACE = auto()  # it loses a turn
    TIMING = auto()  # it decides something too soon
    PROOF = auto()  # the best move proves a stone, or nearly
    PLAN = auto()  # it builds a side
    PLACE = auto()  # it is a good start, or does little harm
    RUSE = auto()  # it plays or draws a tactic card well
    PLAIN = auto()  # it has only one point, or the coach finds none


class Finding(NamedTuple):
    """A true sentence about one of the moves, and the stones that it speaks of.

    What it names comes about in a share of the playouts, `seen`. If it `is_shared`, a good move
    does much the same.
    """

    says: Message
    focus: tuple[int, ...] = ()
    kind: Kind = Kind.PLAIN
    theme: str = OTHER
    seen: float = 0
    is_shared: bool = False
    plan: Plan | None = None  # that it names
    is_settled: bool = False  # by the rules, so that it is told without being weighed
    worth: float = 0  # of telling it


class Branch(Prospects):
    """If a card joins a side of the mover's, it is `laid`, `at` that stone. Otherwise that is 0."""

    def __init__(self, view: View, move: Move) -> None:
        super().__init__(view, move)
        self.move, self.is_tactic = move, bool(move.card and not move.card.colour)
        _, origin, self.proved, self.wins = view.consequence(move)
        self.touched = tuple(sorted({n for n in (move.stone, origin) if n}))
        laid = move.target or move.card
        self.laid = laid if move.stone and laid and laid.joins_formation else None
        self.at = move.stone if move.stone and self.laid else 0
        self.stone = stone = self.stones[self.at - 1] if self.at else Stone()
        self.made, self.facing = stone.formation(self.seat), stone.cards[1 - self.seat]
        self.opens = len(stone.cards[self.seat]) == 1
        self.opens_bare = self.opens and not self.facing
        leads = [lead(self.laid, card) if self.opens else 0 for card in self.facing] or [0]
        self.answers_higher, self.answers_lower = min(leads) > 0, max(leads) < 0

    @property
    def is_promising(self) -> bool:
        """Whether the hand has a plan for a colour run or a set at the side that the card joins."""
        return any(plan.is_strong for plan in self.plans(self.at, wild=True))

    @property
    def is_strong(self) -> bool:
        """Whether that side is a colour run or a set, or the hand can make it one."""
        if self.made:
            return self.made.rank >= OF_A_KIND
        return self.holds_plan(self.at)

    @property
    def returns_stuck(self) -> bool:
        """Whether it puts back a tactic card that the mover may not play."""
        card = self.move.card if self.move.kind == "return" else None
        return bool(card and not card.colour and bar(self.view, self.seat, card))

    def safe_goal(self, number: int) -> Formation | None:
        """What the hand is going to make of a side, if no clan cards could beat it."""
        plan = self.plan(number) if any(each.is_safe for each in self.plans(number)) else None
        return plan.goal if plan and plan.is_safe else None

    def rules_out(self, goal: Formation) -> bool:
        """Whether the side that the card joins lacks one at most, and can't be of that class."""
        stone, cards = self.stone, [*self.hand, *self.draws, *self.wilds]
        missing = lacking(stone, self.seat)
        made = (stone.worth(stone.cards[self.seat] + rest) for rest in combinations(cards, missing))
        return missing <= 1 and all(each.rank != goal.rank for each in made)

    def rivals_best(self, number: int) -> int:
        """The highest class that the opponent could still make at a stone, with clan cards."""
        stone = self.stones[number - 1]
        rests = combinations(self.theirs, lacking(stone, 1 - self.seat))
        side = stone.cards[1 - self.seat]
        return max((stone.worth(side + rest).rank for rest in rests), default=SUM)

    def waits_for_hand(self, number: int) -> bool:
        """Whether a complete side would be proved if the mover's own hand were face up."""
        stone = self.stones[number - 1]
        return stone.is_complete(self.seat) and can_claim(stone, self.seat, bits(self.theirs))

    @cached_property
    def unblocks(self) -> list[int]:
        """The stones in whose proof the card counted against the mover, while it was hidden."""
        rival, card = 1 - self.seat, self.move.card
        if not (card and card.colour):
            return []
        found = []
        for number, stone in enumerate(self.stones, 1):
            if not (stone.has_room(rival) and (stone.cards[rival] or self.waits_for_hand(number))):
                continue
            made = stone.formation(self.seat) or self.safe_goal(number)
            rests = combinations([*self.hand, *self.theirs], lacking(stone, rival) - 1)
            if made and any(stone.worth((*stone.cards[rival], card, *r)) > made for r in rests):
                found.append(number)
        return found

    @cached_property
    def provable(self) -> set[int]:
        """The stones that one more clan card of the hand could prove, there or by being shown."""
        found, seat = set(), self.seat
        left = available_cards(self.stones, self.view.discard)
        for (number, stone), card in product(enumerate(self.stones, 1), self.hand):
            if stone.owner is None and lacking(stone, seat) <= 1:
                after = with_card(stone, seat, card) if stone.has_room(seat) else stone
                if can_claim(after, seat, left & ~bits([card])):
                    found.add(number)
        return found

    def proves_beyond(self, other: "Branch", seat: int) -> list[int]:
        """The stones that `seat` can claim after this move, and not after the other."""
        return [number for number in self.proved[seat] if number not in other.proved[seat]]

    def claimed(self, seat: int) -> list[Stone]:
        """The stones, once `seat` has taken all that are proved."""
        return given(self.stones, self.proved[seat], seat)

    def say(self, name: str, **args: object) -> Message:
        """A sentence that has the move as its subject."""
        return Message(name, move=_named(self.move), **args)

    def remark(
        self, name: str, focus: Iterable[int] = (), plan: Plan | None = None, **args: object
    ) -> Finding:
        """The same as a finding."""
        args |= {"plan": plan.words} if plan else {}
        return Finding(self.say(name, **args), tuple(focus), plan=plan)


class Line(Branch):
    """A move with its playouts. `odds` has each stone's chance, if it is fought out."""

    def __init__(self, view: View, move: Move, playouts: Playouts, odds: Figures) -> None:
        super().__init__(view, move)
        self.playouts, self.odds = playouts, dict(zip(STONE_NUMBERS, odds.tolist(), strict=True))

    @cached_property
    def way(self) -> Way | None:
        """The main way in which the side that the card joins goes on to win."""
        way = self.playouts.main_way(self.at) if self.at else None
        return way if way and way.chance else None

    @cached_property
    def aim(self) -> Plan | None:
        """The same as a plan. But a strong one that is all in hand comes first."""
        plan = self.way and self.playouts.plan_for(self.way, self, self.at)
        if plan and plan.is_held:
            return plan
        held = self.plan(self.at) if self.at and self.holds_plan(self.at) else None
        return held if held and held.is_held else plan

    @property
    def planned(self) -> set[Card | None]:
        """The card that it lays, and those of the hand that its aim needs."""
        return {self.laid, *(self.aim.held if self.aim else ())}

    @property
    def holds_aim(self) -> bool:
        """Whether it aims for a colour run or a set that is all in hand."""
        return bool(self.aim and self.aim.is_held)

    @property
    def is_sure(self) -> bool:
        """Whether the side is complete, or the hand holds all that it is going to need."""
        return bool(self.made or (self.aim and not self.aim.outs))


def given(stones: Iterable[Stone], numbers: Container[int], seat: int) -> list[Stone]:
    """The stones, if those `numbers` went to a seat."""
    return [each._replace(owner=seat) if n in numbers else each for n, each in enumerate(stones, 1)]


def lead(card: Card | None, other: Card | None) -> int:
    """How much stronger the first is, if both are clan cards."""
    if card and other and card.strength and other.strength:
        return card.strength - other.strength
    return 0


def yes(condition: object) -> str:
    """As a sentence's selector."""
    return "yes" if condition else "no"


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
