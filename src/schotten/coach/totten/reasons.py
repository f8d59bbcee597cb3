"""What a move does. Every point is a fact about the position.

The points owe nothing to the network: they say what a move is for, and its chance says how well.
"""

from collections.abc import Collection

from schotten.coach.totten.prospects import Prospects, lacking, side_sum
from schotten.core.messages import Message, reworded
from schotten.totten import Move, View
from schotten.totten.cards import BLIND, MUD
from schotten.totten.formations import OF_A_KIND
from schotten.totten.proof import available_cards, claimable
from schotten.totten.stones import Stone
from schotten.totten.tactics import may_play_tactic, recruiter_draws


def reason(view: View, move: Move) -> Message:
    """For a legal move of the view's own seat."""
    points = _Outcome(view, move).points()
    return reworded(Message("coach-reason", points=points), view.rules.edition.vocabulary)


class _Outcome(Prospects):
    def __init__(self, view: View, move: Move) -> None:
        super().__init__(view, move)
        _, self.origin, self.claimable, self.wins = view.consequence(move)
        self.move, self.laid = move, move.target or move.card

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
        if wanted := self.wanted():
            return Message("coach-draws-to-outs", outs=len(wanted), unseen=len(self.draws))
        return Message("coach-draws-clan", unseen=len(self.draws))

    def _returning(self) -> Message:
        for number, plan in Prospects(self.view).best_plans().items():
            if plan.held == (self.laid,) and not plan.outs:
                return Message("coach-returns-useful", made=plan.goal, stone=number)
        place = "top" if self.view.rules.edition.returns_on_top else "bottom"
        return Message("coach-returns", card=self.laid, place=place)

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
        ours, theirs = side_sum(stone, seat), side_sum(stone, 1 - seat)
        if self.laid == BLIND:
            return [Message("coach-blind", stone=number, ours=ours, theirs=theirs)]
        if made := stone.formation(seat):
            if number in self.claimable[1 - seat]:
                return [Message("coach-gives-up-stone", stone=number, made=made)]
            return [Message("coach-completes", made=made, stone=number)]
        if number in self.claimable[1 - seat]:
            return [Message("coach-concedes-stone", stone=number)]
        if BLIND in stone.modes:
            return [Message("coach-adds-to-sum", stone=number, ours=ours, theirs=theirs)]
        return [self._building(stone, number)]

    def _building(self, stone: Stone, number: int) -> Message:
        """What the side may become. Failing that, what the hand is kept for."""
        first_card = "answers" if stone.cards[1 - self.seat] else "opens"
        where = {"how": "adds" if len(stone.cards[self.seat]) > 1 else first_card, "stone": number}
        plan = self.plan(number)
        if plan and (plan.goal.rank >= OF_A_KIND or lacking(stone, self.seat) == 1):
            return Message("coach-builds", **where, plan=plan.words)
        for kept in self.best_plans().values():
            if kept.held and kept.goal.rank >= OF_A_KIND:
                return Message("coach-saves", **where, held=kept.held, goal=kept.goal)
        return Message("coach-lays", **where)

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
