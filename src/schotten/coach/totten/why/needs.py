"""What the played card would have been good for at another stone."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from schotten.coach.totten.prospects import Plan
from schotten.coach.totten.why.comparing import (
    CLEAR,
    FOLLOWED,
    PLAIN,
    SPARE,
    TELLING,
    VAGUE,
    Comparison,
)
from schotten.coach.totten.why.lines import Finding, lead
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.stones import STONE_NUMBERS, Side, Stone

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
        if says := _need(both, number, card):
            is_spare = any(peer.laid == card and peer.at != number for peer in both.peers)
            kind = VAGUE if is_spare or both.stake(played.at, -1) > both.stake(number) else TELLING
            weight = max(kind * both.stake(number), 0.9 * both.faint)
            yield Finding(weight, THEME, says, (number,))
    yield from _broken_up(both, card)
    yield from _shared_with_best(both)


def _are_alike(*cards: Card) -> bool:
    return len({card.strength for card in cards}) == 1


def _shared_with_best(both: Comparison) -> Iterator[Finding]:
    """Both moves have a use for the same cards."""
    played, best = both.played, both.best
    if not (both.shared and best.aim) or played.opens or played.at == best.at:
        return
    if played.odds[played.at] > SPARE and both.stake(best.at) > both.stake(played.at, -1):
        says = played.say("why-ties-up", cards=both.shared, stone=best.at, **both.fall(best.at))
        yield Finding(both.unseen, THEME, says, (best.at,))


def _broken_up(both: Comparison, card: Card) -> Iterator[Finding]:
    """A colour run or a set that is all in hand. The stones' chances often miss its loss."""
    played, playouts = both.played, both.best.playouts
    if played.holds_aim:
        return
    for number in STONE_NUMBERS:
        if number == played.at or playouts.use_at(number, card) <= KEPT:
            continue
        if played.holds_plan(number):
            continue
        weight = TELLING * max(both.unseen, VAGUE * both.stake(number))
        for plan in both.before.plans(number):
            is_broken = plan.is_held and card in plan.held
            if is_broken and playouts.has_all(number, plan.held).mean() > KEPT:
                says = played.say("why-breaks-plan", goal=plan.goal, stone=number)
                yield Finding(weight, THEME, says, (number,))


def _need(both: Comparison, number: int, card: Card) -> Message | None:
    played, way, plan = both.played, both.lost_way(number), both.lost_plan(number)
    stone, drop = both.view.stones[number - 1], both.drop(number)
    partners = stone.cards[both.seat]
    is_moved = way and played.way and {card} < {*way.held} <= {*played.way.held}
    if way and is_moved and played.opens and not partners:
        is_good = both.is_good_at(number, way.held)
        is_plain = drop + min(0, both.drop(played.at)) > CLEAR
        return wrong_stone(both, number, way.held) if is_good or is_plain else None
    if not (plan and card in plan.held) or any(p.matches(plan) for p in played.plans(number)):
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
    if is_wanted and is_loss and partners and goes_with(stone, partners, card):
        return played.say("why-wanted", stone=number, cards=partners, **both.fall(number))
    return None


def goes_with(stone: Stone, partners: Side, card: Card) -> bool:
    """Whether they make a formation or the start of one, wherever the other cards are."""
    side = (*partners, card)
    if len(side) > stone.size:  # it takes a tactic card to make room there
        return False
    rests = combinations({*stone.edition.clan_cards} - {*side}, stone.size - len(side))
    return any(stone.worth(side + rest).rank > SUM for rest in rests)


def _for_plan(both: Comparison, number: int, card: Card, plan: Plan) -> Message | None:
    played, best, words = both.played, both.best, plan.without(card).words
    partners = both.view.stones[number - 1].cards[both.seat]
    if best.at == number and best.laid in plan.held and partners:
        return played.say("why-belongs", stone=number, cards=partners)
    if (not partners and plan.held == (card,)) or _has_better_use(both, number, card, plan):
        return None
    if both.drop(played.at) < -CLEAR:
        if both.stake(number) < both.stake(played.at, -1):
            return None
        return played.say("why-contested", how="helps", stone=number, plan=words)
    goal = played.made or (played.aim and played.aim.goal)
    if goal and goal.rank >= OF_A_KIND:
        return played.say("why-contested", how="fits", stone=number, plan=words)
    return played.say("why-needed", stone=number, plan=words)


def _has_better_use(both: Comparison, number: int, card: Card, plan: Plan) -> bool:
    """Whether it would be poor advice to keep the card for that plan."""
    played, own = both.played, both.played.aim
    held = [each for each in both.before.best_plans().values() if each.is_held]
    if plan.outs and not plan.is_strong and any(card in each.held for each in held):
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


def wrong_stone(both: Comparison, number: int, cards: Sequence[Card]) -> Message | None:
    """For cards that would have done more against the opponent's at an empty side there."""
    played, theirs = both.played, both.view.stones[number - 1].cards[1 - both.seat]
    facts = {"cards": cards, "theirs": theirs, "stone": number, **both.fall(number)}
    if not theirs:
        return None
    if not played.facing:
        return played.say("why-wrong-stone", rival="none", **facts)
    if len(played.facing) == 1 and all(lead(card, *played.facing) > 1 for card in theirs):
        return played.say("why-wrong-stone", rival="weaker", **facts)
    is_good = both.is_good_at(number, cards)
    return played.say("why-wrong-stone", rival="other", **facts) if is_good else None
