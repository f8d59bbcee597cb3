"""What a move does. Every point is a fact about the position.

The points owe nothing to the network: they say what a move is for, and its chance says how well.
"""

from collections.abc import Collection

from schotten.coach.totten.prospects import Prospect, drawable, lacking, prospects
from schotten.core.messages import Message
from schotten.totten import Card, Move, View
from schotten.totten.cards import BLIND, MUD, WILDS
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.proof import available_cards, claimable
from schotten.totten.stones import Stone, with_card
from schotten.totten.tactics import may_play_tactic, recruiter_draws


def reason(view: View, move: Move) -> Message:
    """For a legal move of the view's own seat."""
    assert view.seat is not None
    return Message("coach-reason", points=_Outcome(view, view.seat, move).points())


class _Outcome:
    """The table and the hand just after a move, before any claim or draw."""

    def __init__(self, view: View, seat: int, move: Move) -> None:
        self.view, self.seat, self.move = view, seat, move
        self.stones, self.origin, self.claimable, self.wins = view.consequence(move)
        self.laid = move.target or move.card
        self.held = [card for card in view.hand if card.colour and card != move.card]
        self.outs = drawable(view)

    def points(self) -> list[Message]:
        move, view = self.move, self.view
        match move.kind:
            case "draw":
                return [self._drawing()]
            case "return":
                return [self._returning()]
            case "recruiter":
                return [Message("coach-looks-at", count=recruiter_draws(view))]
            case "pass":
                return [Message("coach-passes")]
            case "claim":
                return [Message("coach-takes-stone", stone=move.stone)]
            case "done":
                if due := self.claimable[self.seat]:
                    return [Message("coach-leaves-unclaimed", **_stones(due))]
                return [Message("coach-nothing-to-claim")]
        return [*self._taking(), *self._laying(), *self._claims()]

    def _drawing(self) -> Message:
        view = self.view
        if self.move.deck == "tactic":
            if may_play_tactic(view, self.seat):
                return Message("coach-draws-tactic")
            return Message("coach-draws-barred-tactic")
        wanted = {
            card
            for number in self._waiting()
            for prospect in prospects(self.stones[number - 1], self.seat, self.outs)
            if prospect.best.rank >= OF_A_KIND
            for card in prospect.cards
        }
        if not wanted:
            return Message("coach-draws-clan", unseen=len(self.outs))
        return Message("coach-draws-to-outs", outs=len(wanted), unseen=len(self.outs))

    def _returning(self) -> Message:
        card = self.laid
        assert card
        for number in self._waiting() if card.colour else ():
            for prospect in prospects(self.stones[number - 1], self.seat, [card]):
                if prospect.best.rank > SUM:
                    return Message("coach-returns-useful", made=prospect.best, stone=number)
        return Message("coach-returns", card=card)

    def _waiting(self) -> list[int]:
        """The stones at which the mover lacks one card."""
        stones = enumerate(self.stones, 1)
        return [n for n, stone in stones if stone.owner is None and lacking(stone, self.seat) == 1]

    def _taking(self) -> list[Message]:
        target, origin = self.move.target, self.origin
        if not (target and origin):
            return []
        if self.move.kind == "strategist":
            return [Message("coach-makes-room", stone=origin)]
        broken = self.view.stones[origin - 1].formation(1 - self.seat)
        if broken:
            return [Message("coach-breaks-up", theirs=broken, stone=origin)]
        return [Message("coach-takes-card", card=target, stone=origin)]

    def _laying(self) -> list[Message]:
        number, seat = self.move.stone, self.seat
        if number is None:
            return []
        stone = self.stones[number - 1]
        if self.laid == MUD:
            if undone := self.view.stones[number - 1].formation(1 - seat):
                return [Message("coach-mud-undoes", stone=number, theirs=undone)]
            return [Message("coach-mud", stone=number)]
        ours, theirs = _sum(stone, seat), _sum(stone, 1 - seat)
        if self.laid == BLIND:
            return [Message("coach-blind", stone=number, ours=ours, theirs=theirs)]
        if made := stone.formation(seat):
            if number in self.claimable[1 - seat]:
                return [Message("coach-gives-up-stone", stone=number, made=made)]
            return [Message("coach-completes", made=made, stone=number)]
        if BLIND in stone.modes:
            return [Message("coach-adds-to-sum", stone=number, ours=ours, theirs=theirs)]
        if lacking(stone, seat) == 1:
            return [self._one_short(stone, number)]
        return [self._early(stone, number)]

    def _one_short(self, stone: Stone, number: int) -> Message:
        sure = prospects(stone, self.seat, self.held)[:1]
        hopes = prospects(stone, self.seat, self.outs)
        if not sure and not hopes:
            return Message("coach-spare-place", stone=number)
        floor = sure[0].best.rank if sure else SUM
        better = [hope for hope in hopes if hope.best.rank > floor]
        if not better:
            if floor == SUM:
                return Message("coach-plain-sum", stone=number)
            return Message(
                "coach-keeps-card", card=sure[0].cards[0], goal=sure[0].best, stone=number
            )
        hope = {"outs": len(better[0].cards), "goal": better[0].best, "stone": number}
        if floor > SUM:
            return Message(
                "coach-keeps-outs-and-card", **hope, card=sure[0].cards[0], lesser=sure[0].best
            )
        if len(better) > 1:
            return Message(
                "coach-keeps-more-outs", **hope, more=len(better[1].cards), lesser=better[1].best
            )
        return Message("coach-keeps-outs", **hope)

    def _early(self, stone: Stone, number: int) -> Message:
        """The side lacks two cards or more."""
        seat = self.seat
        first_card = "answers" if stone.cards[1 - seat] else "opens"
        how = "adds" if len(stone.cards[seat]) > 1 else first_card
        if lacking(stone, seat) > 2:
            return Message("coach-starts-four", how=how, stone=number)
        plans: list[tuple[int, bool, Card, Prospect]] = []
        for partner in self.held:
            others = [card for card in self.held if card != partner]
            for in_hand, cards in ((True, others), (False, self.outs)):
                for prospect in prospects(with_card(stone, seat, partner), seat, cards)[:1]:
                    if prospect.best.rank > SUM:
                        plans.append((prospect.best.rank, in_hand, partner, prospect))
        if not plans:
            return self._aimless(how, stone, number)
        # A set that is all in hand is a better plan than a colour run that waits for a card.
        _, in_hand, partner, prospect = max(
            plans, key=lambda plan: (plan[0] + plan[1], plan[1], len(plan[3].cards))
        )
        plan = {"how": how, "stone": number, "card": partner, "goal": prospect.best}
        if in_hand:
            return Message("coach-starts-in-hand", **plan, third=prospect.cards[0])
        return Message("coach-starts-with-outs", **plan, outs=len(prospect.cards))

    def _aimless(self, how: str, stone: Stone, number: int) -> Message:
        """Plans count no wild card, and nothing that the other side has beaten already."""
        has_wild = any(card in WILDS and card != self.move.card for card in self.view.hand)
        others = "clan" if has_wild else "all"
        theirs = stone.formation(1 - self.seat)
        if theirs and theirs.rank > SUM:
            return Message(
                "coach-starts-beaten", how=how, stone=number, others=others, theirs=theirs
            )
        return Message("coach-starts-aimless", how=how, stone=number, others=others)

    def _claims(self) -> list[Message]:
        view, seat = self.view, self.seat
        before = available_cards(view.stones, view.discard)
        points = []
        ours = set(self.claimable[seat])
        due = ours & set(claimable(view.stones, seat, before))
        if taken := (ours - due) & {self.move.stone, self.origin}:
            # An expert's claim waits a turn, in which a tactic card may undo it.
            if view.rules.expert:
                points.append(Message("coach-proves", **_stones(taken)))
            else:
                points.append(Message("coach-wins-stones", **_stones(taken)))
        if by_showing := ours - due - taken:
            points.append(Message("coach-shows-proof", **_stones(by_showing)))
        if self.wins:
            proved = [Message("coach-claims-proved", **_stones(due))] if due else []
            return [*points, *proved, Message("coach-wins-round")]
        theirs = set(self.claimable[1 - seat]) - {self.move.stone}
        if lost := theirs - set(claimable(view.stones, 1 - seat, before)):
            points.append(Message("coach-lets-prove", **_stones(lost)))
        return points


def _stones(numbers: Collection[int]) -> dict[str, object]:
    return {"stones": sorted(numbers), "count": len(numbers)}


def _sum(stone: Stone, seat: int) -> int:
    return sum(max(card.strengths) for card in stone.cards[seat])
