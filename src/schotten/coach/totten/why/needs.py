"""What the played card would have been good for at another stone."""

from collections.abc import Iterator
from itertools import combinations

from schotten.coach.totten.prospects import Plan
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind, Line
from schotten.coach.totten.why.places import right_elsewhere, wrong_stone
from schotten.coach.totten.why.thresholds import CLEAR, FOLLOWED, LEVEL
from schotten.core.messages import Message
from schotten.totten import Card, Move
from schotten.totten.formations import COLOUR, COLOUR_RUN, OF_A_KIND, RUN, SUM

# The best move keeps a plan if that is carried out in this share of its playouts.
KEPT = 0.4
# A card is right at a stone now if playing it there saves this share of the loss.
DUE = 2 / 3
# A stone whose chance falls by this needs the card, whatever else that is good for.
GRAVE = 0.2
THEME = "card_needed_elsewhere"


def needed_elsewhere(both: Comparison) -> Iterator[Finding]:
    played, best, card = both.played, both.best, both.played.move.card
    if not (card and card.colour):
        return
    for number, stone in enumerate(both.view.stones, 1):
        # What a tactic card gains at a stone says nothing about this card.
        is_tactical = number in best.touched and best.move.card not in both.before.hand
        # The best move's own plan may use the card at another stone, or do without it at this.
        is_spared = best.holds_aim and (number == best.at) != (card in best.planned)
        if number == played.at or is_tactical or is_spared or not stone.has_room(both.seat):
            continue
        seen, side = best.playouts.wins_with(number, card), stone.cards[both.seat]
        spent = (good.move.card for good in both.good if good.at != number)
        is_shared = any(each == card or (side and _are_alike(each, card, *side)) for each in spent)
        is_idle = any(good.move.card == card and good.at != number for good in both.peers)
        if is_idle and both.drop(number) < GRAVE:
            continue
        for found in _needs(both, number, card):
            yield Finding(found.says, (number,), Kind.NEED, THEME, seen, is_shared, found.plan)
    yield from (each._replace(kind=Kind.NEED, theme=THEME) for each in right_elsewhere(both, card))


def _are_alike(*cards: Card | None) -> bool:
    return len({card and card.strength for card in cards}) == 1


def _needs(both: Comparison, number: int, card: Card) -> Iterator[Finding]:
    played, best, side = both.played, both.best, both.view.stones[number - 1].cards[both.seat]
    if plan := _broken_plan(both, number, card):
        yield Finding(played.say("why-breaks-plan", goal=plan.goal, stone=number), plan=plan)
    is_fit = side and _is_partner(both, number, card)
    aim = best.aim
    is_spare = played.holds_plan(number) or (aim and aim.is_held and played.has_match(number, aim))
    if is_fit and number == best.at and card in best.planned and not is_spare:
        yield Finding(played.say("why-belongs", stone=number, cards=side), plan=aim)
    if both.drop(number) <= LEVEL:
        return
    if plan := _missed_plan(both, number, card):
        yield Finding(_for_plan(both, number, card, plan), plan=plan)
    if played.opens and not side:
        yield from map(Finding, wrong_stone(both, number, card))
    is_used = best.playouts.use_at(number, card) > FOLLOWED / 2
    is_grave = both.drop(number) >= GRAVE and not (played.aim and played.aim.is_safe)
    if is_fit and is_used and (is_grave or not _is_at_home(both, number)):
        yield played.remark("why-wanted", stone=number, cards=side, **both.fall(number))


def _is_at_home(both: Comparison, number: int) -> bool:
    """Whether the card does more for the side that it joins than it would for that one."""
    played, way = both.played, both.lost_way(number)
    if played.opens or not (played.aim and played.aim.is_strong):
        return False
    return played.holds_aim or not way or way.goal.rank < OF_A_KIND


def _broken_plan(both: Comparison, number: int, card: Card) -> Plan | None:
    """A colour run or a set that was all in hand. The stones' chances often miss its loss."""
    played, best, side = both.played, both.best, both.view.stones[number - 1].cards[both.seat]
    is_moved = played.opens and not side and played.holds_plan(played.at)
    if played.holds_plan(number) or played.holds_aim or is_moved:
        return None
    plans = (plan for plan in both.before.plans(number) if both.is_left_free(number, plan))
    held = [plan for plan in plans if plan.is_held and card in plan.held]
    if number == best.at:
        held = [plan for plan in held if best.laid in plan.held]
    if not (side and both.is_good_at(number, [card])):
        held = [plan for plan in held if best.playouts.has_all(number, plan.held).mean() > KEPT]
    return max(held, default=None)


def _missed_plan(both: Comparison, number: int, card: Card) -> Plan | None:
    """One for the card, which the best move's playouts follow."""
    played, side = both.played, both.view.stones[number - 1].cards[both.seat]
    plan = both.lost_plan(number)
    if not (plan and card in plan.held) or played.has_match(number, plan):
        plan = both.ended_plan(number, card)
    if not (plan and (side or len(plan.held) > 1)):
        return None
    left = played.plans(number)
    if any(each.is_safe or (each.is_held and each.goal.rank >= plan.goal.rank) for each in left):
        return None
    # A plan that the card takes along to its own stone is not lost.
    is_repaid = played.at and both.drop(number) + both.drop(played.at) < 0
    is_along = is_repaid or (played.opens and not side) or _has_same_outs(played, plan)
    return None if is_along and played.has_match(played.at, plan.without(card)) else plan


def _has_same_outs(line: Line, plan: Plan) -> bool:
    return bool(plan.outs and line.aim and plan.outs == line.aim.outs)


def _is_partner(both: Comparison, number: int, card: Card) -> bool:
    """Whether it goes with the side there, and the rest of the hand can't make up for it."""
    stone, way = both.view.stones[number - 1], both.lost_way(number)
    side, rank = (*stone.cards[both.seat], card), way.goal.rank if way else COLOUR_RUN
    if any(not plan.outs and plan.goal.rank >= rank > SUM for plan in both.played.plans(number)):
        return False
    least = RUN if rank == RUN else COLOUR  # a run counts only if runs win there
    rests = combinations({*stone.edition.clan_cards} - {*side}, stone.size - len(side))
    return any(stone.worth(side + rest).rank >= least for rest in rests)


def _for_plan(both: Comparison, number: int, card: Card, plan: Plan) -> Message:
    played, words = both.played, plan.without(card).words
    # Unless the card is right at that stone now, the point is to keep the choice.
    is_due = both.saved_by([Move("play", card, number)]) > DUE
    is_help = played.at and both.drop(played.at) < -CLEAR
    goal = played.made or (played.aim and played.aim.goal)
    if is_help or (goal and goal.rank >= OF_A_KIND):
        is_due = is_due and not _has_same_outs(played, plan)
        how = "open" if not is_due else "helps" if is_help else "fits"
        return played.say("why-contested", how=how, stone=number, plan=words)
    sure = "yes" if is_due or not plan.outs else "no"
    return played.say("why-needed", sure=sure, stone=number, plan=words)
