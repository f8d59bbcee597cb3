"""What the played card would have been good for at another stone."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from schotten.coach.totten.prospects import Plan
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, lead
from schotten.coach.totten.why.routes import WON
from schotten.coach.totten.why.thresholds import (
    CLEAR,
    FOLLOWED,
    MUCH,
    PLAIN,
    SPARE,
    TELLING,
    VAGUE,
    WEAK,
    WEAKEST,
)
from schotten.core.messages import Message
from schotten.totten import Card, Move
from schotten.totten.formations import COLOUR, OF_A_KIND, RUN, SUM
from schotten.totten.stones import Side, Stone

# For want of any other cause, a plan is named at a stone whose chance falls by this.
FAINT = 0.03
# A stone whose chance falls by this needs the card, even if that has as good a plan where it went.
GRAVE = 0.2
# The best move keeps a plan if that is carried out in this share of its playouts.
KEPT = 0.4
THEME = "card_needed_elsewhere"


def needed_elsewhere(both: Comparison) -> Iterator[Finding]:
    played, best, card = both.played, both.best, both.played.move.card
    if not (card and card.colour and played.at):
        return
    is_meant = best.odds[played.at] > WON and best.playouts.goes_to(card, played.at) > WON
    if played.made and is_meant:
        return
    for number, stone in enumerate(both.view.stones, 1):
        if number == played.at or both.drop(number) <= FAINT or not stone.has_room(both.seat):
            continue
        # Then the gain there comes from the choice of stone, or from the tactic card.
        if number in best.touched and (both.same_start or best.move.card not in both.before.hand):
            continue
        # The best move spends a card that would do the same there.
        side = stone.cards[both.seat]
        if side and best.laid and number != best.at and _are_alike(card, best.laid, *side):
            continue
        if both.drop(number) < GRAVE and any(plan.is_safe for plan in played.plans(number)):
            continue
        is_missed = both.drop(number) > PLAIN and card in both.diverted(number)
        # A good move that spends the card too shows that it can be spared.
        is_spare = any(peer.laid == card and peer.at != number for peer in both.peers)
        if says := _need(both, number, card) or (is_missed and _wanted(both, number, card)):
            kind = VAGUE if is_spare or both.stake(played.at, -1) > both.stake(number) else TELLING
            weight = max(kind * both.stake(number), WEAK * both.faint)
            yield Finding(weight, THEME, says, (number,))
        elif is_missed and number == both.worst and not is_spare:
            says = played.say("why-missed", stone=number, **both.fall(number))
            yield Finding(WEAKEST * both.unseen, THEME, says, (number,))
    yield from _broken_up(both, card)


def _are_alike(*cards: Card) -> bool:
    return len({card.strength for card in cards}) == 1


def _broken_up(both: Comparison, card: Card) -> Iterator[Finding]:
    """A colour run or a set that is all in hand. The stones' chances often miss its loss."""
    played, playouts = both.played, both.best.playouts
    if played.holds_aim:
        return
    for number, stone in enumerate(both.view.stones, 1):
        is_due = bool(stone.cards[both.seat]) and both.is_good_at(number, [card])
        if number == played.at or not (is_due or playouts.use_at(number, card) > KEPT):
            continue
        if played.holds_plan(number):
            continue
        weight = TELLING * max(both.unseen, VAGUE * both.stake(number))
        for plan in both.before.plans(number):
            is_broken = plan.is_held and card in plan.held
            if is_broken and (is_due or playouts.has_all(number, plan.held).mean() > KEPT):
                says = played.say("why-breaks-plan", goal=plan.goal, stone=number)
                yield Finding(weight, THEME, says, (number,))


def _need(both: Comparison, number: int, card: Card) -> Message | None:
    played, way, plan = both.played, both.lost_way(number), both.lost_plan(number)
    stone, drop = both.view.stones[number - 1], both.drop(number)
    partners = stone.cards[both.seat]
    is_moved = way and played.way and {card} < {*way.held} <= {*played.way.held}
    if way and is_moved and played.opens and not partners:
        is_good = both.is_good_at(number, way.held) and drop > PLAIN
        is_plain = drop + min(0, both.drop(played.at)) > CLEAR
        return wrong_stone(both, number, way.held) if is_good or is_plain else None
    if not (plan and card in plan.held) or played.has_match(number, plan):
        plan = both.ended_plan(number, card) if both.stake(number) else None
    is_hope = not plan or plan.outs
    if is_hope and drop < GRAVE and played.holds_plan(number):
        return None
    if plan and (says := _for_plan(both, number, card, plan)):
        return says
    is_held = played.holds_aim and played.at != both.best.at
    use = both.best.playouts.use_at(number, card)
    is_wanted = use > FOLLOWED / 2 if drop >= GRAVE else use > FOLLOWED and not is_held
    is_loss = drop > PLAIN and drop + both.drop(played.at) > 0
    return _wanted(both, number, card) if is_wanted and is_loss else None


def _wanted(both: Comparison, number: int, card: Card) -> Message | None:
    """It goes with the side there, and neither the hand nor the best move has one like it."""
    played, best, stone = both.played, both.best, both.view.stones[number - 1]
    side, way = stone.cards[both.seat], both.lost_way(number)
    ranks = [plan.goal.rank for plan in played.plans(number) if not plan.outs]
    if not side or (way and ranks and max(ranks) >= way.goal.rank > SUM):
        return None
    other = best.laid if best.at == played.at else None
    is_like = other and other.colour == card.colour == side[0].colour
    least = min(COLOUR, way.goal.rank) if way else COLOUR  # a run counts only if runs win there
    if is_like or not goes_with(stone, side, card, max(least, RUN)):
        return None
    return played.say("why-wanted", stone=number, cards=side, **both.fall(number))


def goes_with(stone: Stone, partners: Side, card: Card, least: int = RUN) -> bool:
    """Whether they make that class or better, or its start, wherever the other cards are."""
    side = (*partners, card)
    if len(side) > stone.size:  # it takes a tactic card to make room there
        return False
    rests = combinations({*stone.edition.clan_cards} - {*side}, stone.size - len(side))
    return any(stone.worth(side + rest).rank >= least for rest in rests)


def _for_plan(both: Comparison, number: int, card: Card, plan: Plan) -> Message | None:
    played, best, words = both.played, both.best, plan.without(card).words
    partners = both.view.stones[number - 1].cards[both.seat]
    if best.at == number and best.laid in plan.held and partners:
        if any(peer.at == number and peer.made and peer.laid != card for peer in both.peers):
            return None  # as another card does as well there
        if best.laid != card and best.aim and card not in best.aim.held:  # so name this plan too
            return played.say("why-needed", sure="no", stone=number, plan=words)
        return played.say("why-belongs", stone=number, cards=partners)
    if (not partners and plan.held == (card,)) or _has_better_use(both, number, card, plan):
        return None
    is_help = both.drop(played.at) < -CLEAR
    if is_help and both.stake(number) < both.stake(played.at, -1):
        return None
    if plan.is_held and best.odds[number] < SPARE:  # so the best move's playouts don't follow it
        return None
    # Unless the card is right at that stone now, the point is to keep the choice.
    is_due = (both.saved_by([Move("play", card, number)]) or 0) > MUCH
    goal = played.made or (played.aim and played.aim.goal)
    if is_help or (goal and goal.rank >= OF_A_KIND):
        is_due = is_due and not (plan.outs and played.aim and plan.outs == played.aim.outs)
        how = "open" if not is_due else "helps" if is_help else "fits"
        return played.say("why-contested", how=how, stone=number, plan=words)
    sure = "yes" if is_due or not plan.outs else "no"
    return played.say("why-needed", sure=sure, stone=number, plan=words)


def _has_better_use(both: Comparison, number: int, card: Card, plan: Plan) -> bool:
    """Whether it would be poor advice to keep the card for that plan."""
    played, own = both.played, both.played.aim
    held = [each for each in both.before.best_plans().values() if each.is_held]
    if plan.outs and not plan.is_strong and any({*plan.held} & {*each.held} for each in held):
        return True
    ranks = [each.goal.rank for each in played.plans(number) if not each.outs]
    if both.drop(number) < CLEAR and not plan.is_strong and plan.goal.rank in ranks:
        return True
    if both.drop(number) >= GRAVE:
        return False
    if plan.outs and (played.holds_aim or (played.made and played.made.rank >= OF_A_KIND)):
        return True
    is_gain = both.drop(number) + both.drop(played.at) < 0
    return bool(own and own.matches(plan) and (is_gain or not plan.matches(own)))


def _is_riskier(both: Comparison, number: int) -> bool:
    """Whether the opponent beats the played card's plan more often at its stone than at that."""
    played, best = both.played, both.best
    if not played.answers_higher and not best.facing:
        return True
    if not played.way:
        return False
    here = played.playouts.rival_beats(played.at, played.way.goal)
    return here > best.playouts.rival_beats(number, played.way.goal) + PLAIN


def wrong_stone(both: Comparison, number: int, cards: Sequence[Card]) -> Message | None:
    """For cards that would have done more at an empty side there."""
    played, theirs = both.played, both.view.stones[number - 1].cards[1 - both.seat]
    here, there = played.odds[played.at], both.best.odds[number]
    if played.facing and there > here + CLEAR and _is_riskier(both, number):
        facts = {"cards": cards, "theirs": played.facing, "better": there, "worse": here}
        return played.say("why-uphill", stone=number, **facts)
    facts = {"cards": cards, "theirs": theirs, "stone": number, **both.fall(number)}
    if not theirs:
        return None
    if not played.facing:
        return played.say("why-wrong-stone", rival="none", **facts)
    is_lower = len(played.facing) == 1 and all(lead(card, *played.facing) > 1 for card in theirs)
    if is_lower and here > there:
        return played.say("why-wrong-stone", rival="weaker", **facts)
    is_good = both.is_good_at(number, cards)
    return played.say("why-wrong-stone", rival="other", **facts) if is_good else None
