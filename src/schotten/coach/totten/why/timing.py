"""What a move costs by coming at the wrong time, though no stone's chance need show it."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import lacking
from schotten.coach.totten.why.comparing import LEVEL, SAFE, VAGUE, Comparison
from schotten.coach.totten.why.lines import Finding
from schotten.coach.totten.why.routes import ROWS, WON, finish
from schotten.core.messages import Message

# A stone with a lower chance, and on which the round depends as little, is only a place to wait at.
LOST = 0.2
# The opponent makes use of a side if it gains this many cards on average.
USED = 0.3
# With no more cards to draw than this, there is little to wait for.
LATE = 4
# A turn lost in a race weighs no more than this, so that grave harm to a stone is told first.
RACE = 0.06


def out_of_turn(both: Comparison) -> Iterator[Finding]:
    played, stones = both.played, finish(both)
    if stones and not {*stones} & {*played.touched} and not any(map(both.stake, stones)):
        says = played.say("why-delays-win", stones=stones)
        theme = "three_side_by_side" if stones in ROWS and not both.taken else "stone_not_taken"
        yield Finding(min(VAGUE * both.loss, RACE), theme, says, stones)
    if both.is_fatal():
        says = played.say("why-allows-win", chance=played.playouts.lost_at_once)
        yield Finding(0.85 * both.unseen, "stone_given_away", says)
    for number in both.must_take() if not played.proved[both.seat] else ():
        yield Finding(both.unseen, "stone_not_taken", _leaving_open(both, number), (number,))
    if played.laid in both.before.hand and (hasty := _hasty(both)):
        theme = "opened_too_soon" if played.opens else "spare_place"
        yield Finding(both.unseen, theme, hasty, played.touched)


def _leaving_open(both: Comparison, number: int) -> Message:
    played, rival = both.played, 1 - both.seat
    added = played.playouts.cards_of(rival, number) - len(played.stones[number - 1].cards[rival])
    is_used = added > USED and not both.stake(number)
    return played.say("why-leaves-room" if is_used else "why-leaves-open", stone=number)


def _hasty(both: Comparison) -> Message | None:
    """The card decides something about its side, and the best move decides less."""
    played, best, number = both.played, both.best, both.played.at
    if not best.at or any(number in good.touched for good in both.good):
        return None
    if played.is_sure and not played.opens and played.odds[number] > SAFE:
        if both.stake(best.at) and best.odds[number] > WON:
            return played.say("why-less-urgent", stone=best.at, **both.fall(best.at))
        is_idle = abs(both.drop(number)) < LEVEL and not best.is_sure
        return played.say("why-could-wait") if is_idle else None
    if both.view.deck_sizes[0] <= LATE:
        return None
    if played.opens:
        is_free = not best.opens or (best.facing and not played.facing)
        facing = "yes" if played.facing else "no"
        return played.say("why-starts", facing=facing) if is_free else None
    if not (both.is_waiting or (best.is_sure and not best.opens)):
        return None
    if max(best.odds[number], both.importance[number]) < LOST:
        return None if both.is_waiting else played.say("why-uses-spare")
    if both.drop(number) < -LEVEL:
        return None
    if played.made:
        is_open = lacking(played.stone, 1 - both.seat) > 1
        return played.say("why-shuts", made=played.made) if is_open else None
    return played.say("why-commits") if played.aim and best.odds[number] > LOST else None
