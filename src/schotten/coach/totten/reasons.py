"""What a move does, in a player's words. Every clause is a fact about the position.

The words owe nothing to the network: they say what a move is for, and its chance says how well.
"""

from schotten.coach.totten.prospects import Prospect, drawable, lacking, prospects
from schotten.coach.words import counted, listed, sentence
from schotten.totten import Card, Move, View
from schotten.totten.cards import BLIND, MUD, WILDS
from schotten.totten.formations import OF_A_KIND, SUM, Formation
from schotten.totten.proof import available_cards, claimable
from schotten.totten.stones import Stone, with_card
from schotten.totten.tactics import may_play_tactic, recruiter_draws


def reason(view: View, move: Move) -> str:
    """For a legal move of the view's own seat."""
    assert view.seat is not None
    return sentence(_Outcome(view, view.seat, move).clauses())


class _Outcome:
    """The table and the hand just after a move, before any claim or draw."""

    def __init__(self, view: View, seat: int, move: Move) -> None:
        self.view, self.seat, self.move = view, seat, move
        self.stones, self.origin, self.claimable, self.wins = view.consequence(move)
        self.laid = move.target or move.card
        self.held = [card for card in view.hand if card.colour and card != move.card]
        self.outs = drawable(view)

    def clauses(self) -> list[str]:
        move, view = self.move, self.view
        match move.kind:
            case "draw":
                return [self._drawing()]
            case "return":
                return [self._returning()]
            case "recruiter":
                return [f"looks at {counted(recruiter_draws(view), 'new card')}"]
            case "pass":
                return ["spends nothing, as no clan card can be placed"]
            case "claim":
                return [f"takes stone {move.stone}, which the opponent can no longer win"]
            case "done":
                due = self.claimable[self.seat]
                return [f"leaves {_stones(due)} unclaimed" if due else "has nothing left to claim"]
        return [*self._taking(), *self._laying(), *self._claims()]

    def _drawing(self) -> str:
        view = self.view
        if self.move.deck == "tactic":
            is_free = may_play_tactic(view, self.seat)
            when = "from the next turn" if is_free else "only once the opponent has played one"
            return f"gets a tactic card, playable {when}"
        wanted = {
            card
            for number in self._waiting()
            for prospect in prospects(self.stones[number - 1], self.seat, self.outs)
            if prospect.best.rank >= OF_A_KIND
            for card in prospect.cards
        }
        if not wanted:
            return f"gets one of the {len(self.outs)} unseen clan cards"
        return (
            f"draws to {counted(len(wanted), 'out')} for a colour run or a set, "
            f"among {len(self.outs)} unseen clan cards"
        )

    def _returning(self) -> str:
        card = self.laid
        assert card
        for number in self._waiting() if card.colour else ():
            for prospect in prospects(self.stones[number - 1], self.seat, [card]):
                if prospect.best.rank > SUM:
                    return f"gives up a card that makes {_class(prospect.best)} at stone {number}"
        return f"puts {card.name} under its deck, out of play for the longest"

    def _waiting(self) -> list[int]:
        """The stones at which the mover lacks one card."""
        stones = enumerate(self.stones, 1)
        return [n for n, stone in stones if stone.owner is None and lacking(stone, self.seat) == 1]

    def _taking(self) -> list[str]:
        target, origin = self.move.target, self.origin
        if not (target and origin):
            return []
        if self.move.kind == "strategist":
            return [f"makes room at stone {origin}"]
        broken = self.view.stones[origin - 1].formation(1 - self.seat)
        if broken:
            return [f"breaks up the opponent's {broken.name} at stone {origin}"]
        return [f"takes {target.name} from the opponent at stone {origin}"]

    def _laying(self) -> list[str]:
        number, seat = self.move.stone, self.seat
        if number is None:
            return []
        stone = self.stones[number - 1]
        if self.laid == MUD:
            theirs = self.view.stones[number - 1].formation(1 - seat)
            undone = f", which undoes the opponent's {theirs.name}" if theirs else ""
            return [f"makes stone {number} take four cards a side{undone}"]
        if self.laid == BLIND:
            return [f"makes only sums count at stone {number}: {_sums(stone, seat)}"]
        if made := stone.formation(seat):
            if number in self.claimable[1 - seat]:
                return [f"gives up stone {number}, where {made} loses"]
            return [f"completes {made} at stone {number}"]
        if BLIND in stone.modes:
            return [f"adds to the sum at stone {number}: {_sums(stone, seat)}"]
        if lacking(stone, seat) == 1:
            return [self._one_short(stone, number)]
        return [self._early(stone, number)]

    def _one_short(self, stone: Stone, number: int) -> str:
        sure = prospects(stone, self.seat, self.held)[:1]
        hopes = prospects(stone, self.seat, self.outs)
        if not sure and not hopes:
            return f"uses up a spare place at stone {number}, where no clan card to come would win"
        floor = sure[0].best.rank if sure else SUM
        better = [hope for hope in hopes if hope.best.rank > floor]
        parts = [f"{counted(len(hope.cards), 'out')} for {_class(hope.best)}" for hope in better]
        if floor > SUM:
            parts[1:] = [f"{sure[0].cards[0].name} in hand for {_class(sure[0].best)}"]
        if not parts:
            return f"plays for a plain sum at stone {number}"
        return ", and ".join([f"keeps {parts[0]} at stone {number}", *parts[1:2]])

    def _early(self, stone: Stone, number: int) -> str:
        """The side lacks two cards or more."""
        seat = self.seat
        verb = (
            "adds to"
            if len(stone.cards[seat]) > 1
            else "answers at"
            if stone.cards[1 - seat]
            else "opens"
        )
        start = f"{verb} stone {number}"
        if lacking(stone, seat) > 2:
            return f"{start}, which takes four cards a side"
        plans: list[tuple[int, bool, Card, Prospect]] = []
        for partner in self.held:
            others = [card for card in self.held if card != partner]
            for in_hand, cards in ((True, others), (False, self.outs)):
                for prospect in prospects(with_card(stone, seat, partner), seat, cards)[:1]:
                    if prospect.best.rank > SUM:
                        plans.append((prospect.best.rank, in_hand, partner, prospect))
        if not plans:
            return self._aimless(start, stone)
        # A set that is all in hand is a better plan than a colour run that waits for a card.
        _, in_hand, partner, prospect = max(
            plans, key=lambda plan: (plan[0] + plan[1], plan[1], len(plan[3].cards))
        )
        goal = _class(prospect.best)
        if in_hand:
            return f"{start}, with {partner.name} and {prospect.cards[0].name} in hand for {goal}"
        outs = counted(len(prospect.cards), "out")
        return f"{start}, with {partner.name} in hand and then {outs} for {goal}"

    def _aimless(self, start: str, stone: Stone) -> str:
        """Plans count no wild card, and nothing that the other side has beaten already."""
        has_wild = any(card in WILDS and card != self.move.card for card in self.view.hand)
        others = "the clan cards in hand" if has_wild else "the others in hand"
        theirs = stone.formation(1 - self.seat)
        if theirs and theirs.rank > SUM:
            return f"{start}, with no plan from {others} to beat the opponent's {theirs.name}"
        return f"{start} with a card that builds nothing with {others}"

    def _claims(self) -> list[str]:
        view, seat = self.view, self.seat
        before = available_cards(view.stones, view.discard)
        clauses = []
        ours = self.claimable[seat]
        due = set(ours) & set(claimable(view.stones, seat, before))
        if won := sorted(set(ours) - due):
            by_showing = [number for number in won if number not in (self.move.stone, self.origin)]
            if len(by_showing) < len(won):
                taken = _stones([n for n in won if n not in by_showing])
                # An expert's claim waits a turn, in which a tactic card may undo it.
                clauses.append(
                    f"proves {taken}, to claim next turn" if view.rules.expert else f"wins {taken}"
                )
            if by_showing:
                clauses.append(f"shows the card that proves {_stones(by_showing)}")
        if self.wins:
            proved = [f"claims {_stones(sorted(due))}, proved already"] if due else []
            return [*clauses, *proved, "wins the round"]
        theirs = set(self.claimable[1 - seat]) - {self.move.stone}
        if lost := sorted(theirs - set(claimable(view.stones, 1 - seat, before))):
            clauses.append(f"lets the opponent prove {_stones(lost)}")
        return clauses


def _stones(numbers: list[int]) -> str:
    return f"{'stone' if len(numbers) == 1 else 'stones'} {listed([str(n) for n in numbers])}"


def _class(made: Formation) -> str:
    return made.name if made.rank == OF_A_KIND else f"a {made.name}"


def _sums(stone: Stone, seat: int) -> str:
    ours, theirs = (
        sum(max(card.strengths) for card in stone.cards[side]) for side in (seat, 1 - seat)
    )
    return f"{ours} against {theirs} so far"
