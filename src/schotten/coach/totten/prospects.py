"""What a seat's unfinished sides can still become, as it sees them."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from schotten.core.messages import Message
from schotten.totten import Card, Move, View
from schotten.totten.cards import WILDS, bits, by_number
from schotten.totten.formations import OF_A_KIND, SUM, Formation
from schotten.totten.proof import can_claim
from schotten.totten.stones import STONE_NUMBERS, Side, Stone, with_card
from schotten.totten.tactics import bar

# Roughly how often each class wins against a side that has hardly begun, and what each point of
# its sum adds. They only choose which plan to speak of.
USUAL_WINS, A_POINT = (0.0, 0.1, 0.25, 0.5, 0.85), 0.005
# A plan that needs a draw counts for this much, for each card of the hand that it ties up too.
TIED_UP = 0.8
# A sentence names the outs if there are no more than this.
NAMED_OUTS = 3


class Plan(NamedTuple):
    """A way to complete a side: all of `held`, and then any one of `outs`, if there are some.

    Every out gives the class of `goal`, or a higher one if the plan is `or_better`.
    """

    goal: Formation
    held: Side
    outs: Side = ()
    is_safe: bool = False  # whether no clan cards that the opponent may get would beat it
    or_better: bool = False

    @property
    def is_strong(self) -> bool:
        """Whether it is for a colour run or a set."""
        return self.goal.rank >= OF_A_KIND

    @property
    def is_held(self) -> bool:
        """Whether it is strong, and all in hand."""
        return self.is_strong and not self.outs

    def matches(self, other: "Plan") -> bool:
        """Whether it is for as high a class, and as likely to come off."""
        if not (self.outs or other.outs):
            return self.is_safe or self.goal >= other.goal
        is_as_ready = not self.outs or 0 < len(other.outs) <= len(self.outs)
        return self.goal.rank >= other.goal.rank and is_as_ready

    def without(self, card: Card) -> "Plan":
        """What is left of it once that card is played."""
        return self._replace(held=tuple(each for each in self.held if each != card))

    @property
    def words(self) -> Message:
        """As the object of a verb: "2 outs (red 4 and red 7) for a colour run"."""
        if not self.outs:
            goal = Message("coach-plan-sure", goal=self.goal)
        elif self.goal.rank == SUM:  # only against a complete side
            goal = Message("coach-plan-winning", outs=outs_words(self.outs))
        else:
            name = "coach-plan-hope-more" if self.or_better else "coach-plan-hope"
            goal = Message(name, outs=outs_words(self.outs), goal=self.goal)
        words = Message("coach-plan-with", goal=goal, held=self.held) if self.held else goal
        return Message("coach-plan-safe", plan=words) if self.is_safe else words


def outs_words(outs: Side) -> Message:
    if len(outs) > NAMED_OUTS:
        return Message("coach-outs", count=len(outs))
    return Message("coach-outs-named", count=len(outs), cards=sorted(outs, key=by_number))


def side_sum(stone: Stone, seat: int) -> int:
    return sum(max(stone.edition.counts_as[card]) for card in stone.cards[seat])


def lacking(stone: Stone, seat: int) -> int:
    return stone.size - len(stone.cards[seat])


def endings(stone: Stone, side: Side, cards: Sequence[Card]) -> list[tuple[Formation, Card]]:
    """What each of `cards` makes of a side that lacks one, the strongest first."""
    wanted = set(cards)
    bare = Stone(modes=stone.modes, edition=stone.edition)
    return [each for each in _endings(bare, tuple(sorted(side))) if each[1] in wanted]


def threat_at(stone: Stone, seat: int, cards: Sequence[Card]) -> Plan | None:
    """The best class that one of `cards` would make of a side, if it lacks just one."""
    found = endings(stone, stone.cards[seat], cards) if lacking(stone, seat) == 1 else []
    outs = tuple(card for made, card in found if made.rank == found[0][0].rank)
    return Plan(found[0][0], (), outs) if found else None


@lru_cache(maxsize=512)
def _endings(stone: Stone, side: Side) -> list[tuple[Formation, Card]]:
    made = [(stone.worth((*side, card)), card) for card in stone.edition.clan_cards]
    return sorted(made, key=lambda each: each[0], reverse=True)


class Prospects:
    """The table and the hand just after a move, before any claim or draw; or before any move."""

    def __init__(self, view: View, move: Move | None = None) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.stones = view.consequence(move).stones if move else view.stones
        spent = move and move.card
        self.hand = [card for card in view.hand if card.colour and card != spent]
        wilds = {card for card in view.hand if card in WILDS and not bar(view, self.seat, card)}
        self.wilds = sorted(wilds) if not spent or spent.colour else []  # that it may play
        buried = [card for card, _ in view.known_in_decks]
        hidden = [card for card in (*view.unseen(), *buried) if card.colour]
        # What this seat could still draw, and what the opponent could hold or draw.
        self.draws = hidden if view.deck_sizes[0] else []
        self.theirs = hidden + [card for card in view.known_in_other_hand if card.colour]
        self._plans: dict[tuple[int, bool], Sequence[Plan]] = {}

    def plan(self, number: int) -> Plan | None:
        """The best at a stone, with no card that has a better plan at another."""
        return self._shared_out.get(number)

    def best_plans(self) -> dict[int, Plan]:
        """By stone, the best first."""
        return self._shared_out

    def plans(self, number: int, *, wild: bool = False) -> Sequence[Plan]:
        """All that need one draw at most, and don't lose to a complete side opposite."""
        key = number, wild and bool(self.wilds)
        if key not in self._plans:
            self._plans[key] = tuple(self._find_plans(*key))
        return self._plans[key]

    def _find_plans(self, number: int, wild: bool) -> Iterator[Plan]:
        stone = self.stones[number - 1]
        if not stone.has_room(self.seat):
            return
        side, rival = stone.cards[self.seat], stone.formation(1 - self.seat)
        for held in self._choices(lacking(stone, self.seat), wild):
            made = stone.worth((*side, *held))
            if made > rival if rival else made.rank > SUM:
                yield Plan(made, held, is_safe=self._is_safe(stone, held))
        for held in self._choices(lacking(stone, self.seat) - 1, wild):
            found = endings(stone, (*side, *held), self.draws)
            wins = [each for each in found if (each[0] > rival if rival else each[0].rank > SUM)]
            better: Side = ()
            for _, group in groupby(wins, lambda each: each[0].rank):
                goals, outs = zip(*group, strict=True)
                yield Plan(goals[0], held, better + outs, or_better=bool(better))
                better += outs

    def _choices(self, count: int, wild: bool) -> Iterator[Side]:
        """Of cards from the hand. A second wild one would have to wait for the opponent."""
        yield from combinations(self.hand, count)
        for card in self.wilds if wild and count else ():
            yield from ((*others, card) for others in combinations(self.hand, count - 1))

    def _is_safe(self, stone: Stone, held: Side) -> bool:
        """Until the cards are down, the opponent may finish first, and so would win a tie."""
        for card in held:
            stone = with_card(stone, self.seat, card)
        if not can_claim(stone, self.seat, bits(self.theirs)):
            return False
        side, made = stone.cards[1 - self.seat], stone.formation(self.seat)
        rests = combinations(self.theirs, lacking(stone, 1 - self.seat)) if held and side else ()
        return not (held and not side) and all(stone.worth(side + rest) != made for rest in rests)

    def held_plans(self) -> Iterator[tuple[int, Plan]]:
        """The colour runs and sets that the hand can make of the sides that are begun."""
        begun = (n for n in STONE_NUMBERS if self.stones[n - 1].cards[self.seat])
        return ((n, plan) for n in begun for plan in self.plans(n) if plan.is_held)

    def holds_plan(self, number: int, *, wild: bool = False) -> bool:
        """Whether the hand has all the cards for a colour run or a set at a stone."""
        return any(plan.is_held for plan in self.plans(number, wild=wild))

    def has_match(self, number: int, plan: Plan) -> bool:
        """Whether a stone has as good a plan as that."""
        plans = self.plans(number, wild=not {*plan.held}.isdisjoint(WILDS))
        return any(each.matches(plan) for each in plans)

    def sensible(self, number: int, *, wild: bool = False) -> list[Plan]:
        """Nobody hopes for a class that the hand can make already."""
        plans = self.plans(number, wild=wild)
        held = [plan for plan in plans if not plan.outs and plan.held[-1] not in WILDS]
        sure = max((plan.goal.rank for plan in held), default=-1)
        return [plan for plan in plans if not plan.outs or plan.goal.rank > sure]

    def ceiling(self, number: int) -> Formation | None:
        """The most that a side which lacks one card could be, with a wild card too."""
        stone, view = self.stones[number - 1], self.view
        if lacking(stone, self.seat) != 1:
            return None
        wilds = [card for card in (*view.hand, *view.unseen()) if card in WILDS]
        cards, side = [*self.hand, *self.draws, *wilds], stone.cards[self.seat]
        return max((stone.worth((*side, card)) for card in cards), default=None)

    def wanted(self) -> set[Card]:
        """Every card that would give it a colour run or a set somewhere, with its hand's help."""
        plans = (plan for number in STONE_NUMBERS for plan in self.plans(number))
        return {card for plan in plans if plan.is_strong for card in plan.outs}

    def beaters(self, number: int, made: Formation) -> Side:
        """The cards with which the opponent, who lacks one there, would beat a formation."""
        stone = self.stones[number - 1]
        found = endings(stone, stone.cards[1 - self.seat], self.theirs)
        return tuple(card for theirs, card in found if theirs > made)

    def _worth(self, number: int, plan: Plan | None) -> float:
        """A rough chance that a plan comes off and wins its stone."""
        if plan is None:
            return 0
        stone, view = self.stones[number - 1], self.view
        drawn = view.deck_sizes[0] / 2 / max(1, len(self.theirs))
        comes = 1 - (1 - drawn) ** len(plan.outs) if plan.outs else 1
        comes *= TIED_UP ** len(plan.held) if plan.outs else 1
        extra = A_POINT * plan.goal.total
        if plan.is_safe:
            return 1 + extra
        match lacking(stone, 1 - self.seat):
            case 0:
                return comes * (1 + extra)
            case 1:
                return comes * (drawn ** len(self.beaters(number, plan.goal)) + extra)
        return comes * (USUAL_WINS[plan.goal.rank] + extra)

    @cached_property
    def _shared_out(self) -> dict[int, Plan]:
        """The best plans take their cards first. Of equal ones, that which needs the fewest."""
        every = [(n, plan) for n in STONE_NUMBERS for plan in self.sensible(n)]
        every.sort(key=lambda each: (self._worth(*each), -len(each[1].held)), reverse=True)
        chosen: dict[int, Plan] = {}
        free = set(self.hand)
        for number, plan in every:
            if number not in chosen and free.issuperset(plan.held):
                chosen[number] = plan
                free.difference_update(plan.held)
        return chosen
