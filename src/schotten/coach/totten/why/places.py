"""Where the played card is the right one, but belongs at another stone."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, lead
from schotten.coach.totten.why.thresholds import CLEAR, FOLLOWED
from schotten.core.messages import Message
from schotten.totten import Card


def right_elsewhere(both: Comparison, card: Card) -> Iterator[Finding]:
    """A good move lays it there, and the hand has no other card for that job."""
    played, best = both.played, both.best
    if best.laid == card:
        if best.at in {*both.taken} - played.provable and not played.proves_beyond(best, both.seat):
            yield played.remark("why-winning-card", [best.at], stone=best.at)
        return
    elsewhere = [peer for peer in both.peers if peer.laid == card and peer.at != played.at]
    for peer in elsewhere:
        plan, number = peer.plan(peer.at), peer.at
        if not (plan and plan.is_strong) or (peer.opens and played.opens):
            continue
        if both.is_left_free(number, plan) and not played.has_match(number, plan):
            found = played.remark("why-right-there", [number], plan, stone=number)
            seen = best.playouts.use_at(number, card)
            yield found._replace(seen=seen, is_shared=len(elsewhere) > 1)


def wrong_stone(both: Comparison, number: int, card: Card) -> Iterator[Message]:
    """The card, with those that go with it, would have done more at an empty side there."""
    played, best, cards = both.played, both.best, _start(both, number, card)
    if not cards or both.is_good_at(played.at, cards):  # so the stone is right, but not the card
        return
    theirs = both.view.stones[number - 1].cards[1 - both.seat]
    here, there = played.odds[played.at], best.odds[number]
    if played.facing and here < min(0.5, there - CLEAR) and _is_uphill(both, number):
        facts = {"cards": cards, "theirs": played.facing, "better": there, "worse": here}
        yield played.say("why-uphill", stone=number, **facts)
    elif theirs:
        is_weaker = len(played.facing) == 1 and all(lead(c, *played.facing) > 1 for c in theirs)
        rival = "weaker" if is_weaker and here > there else "other" if played.facing else "none"
        facts = {"cards": cards, "theirs": theirs, "stone": number, **both.fall(number)}
        yield played.say("why-wrong-stone", rival=rival, **facts)


def _start(both: Comparison, number: int, card: Card) -> list[Card]:
    """The cards that the played move commits, if after the best they go to that stone instead."""
    played, best, way = both.played, both.best, both.lost_way(number)
    held, rest = played.planned, played.aim.held if played.aim else ()
    if both.same_start and number == best.at:
        held = {card, best.laid, *(best.aim.held if best.aim and best.aim.is_strong else ())}
    elif way and played.way and {card} < {*way.held} <= {*played.way.held}:
        held = {*way.held}
    elif not rest or best.playouts.has_all(number, (card, *rest)).mean() <= FOLLOWED:
        return []
    return [each for each in both.view.hand if each in held]


def _is_uphill(both: Comparison, number: int) -> bool:
    """Whether the opponent beats that start more easily where it is played than at that stone."""
    played, way = both.played, both.played.way
    if played.aim and played.rivals_best(played.at) < played.aim.goal.rank:
        return False
    if not (played.answers_higher and way):
        return not played.answers_higher
    beaten = played.playouts.rival_beats(played.at, way.goal)
    return beaten > both.best.playouts.rival_beats(number, way.goal)
