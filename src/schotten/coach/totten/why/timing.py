"""What a move costs by coming at the wrong time, though no stone's chance need show it."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import CLEAR, SAFE, SLIGHT, VAGUE, Comparison
from schotten.coach.totten.why.lines import Finding
from schotten.coach.totten.why.needs import goes_with
from schotten.coach.totten.why.playouts import SOON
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
# The best move wins sooner if it wins soon in this much more of the playouts.
SOONER = 0.25
# A card has a use at a stone if it ends up there in the first share of the playouts, and other
# uses if it ends up elsewhere in the second.
OFTEN, MOSTLY = 0.3, 0.4


def out_of_turn(both: Comparison) -> Iterator[Finding]:
    played, stones = both.played, finish(both)
    if stones and not {*stones} & {*played.touched} and not any(map(both.stake, stones)):
        says = played.say("why-delays-win", stones=stones)
        theme = "three_side_by_side" if stones in ROWS and not both.taken else "stone_not_taken"
        yield Finding(min(VAGUE * both.loss, RACE), theme, says, stones)
    if both.is_fatal():
        says = played.say("why-allows-win", **both.fatality())
        yield Finding(0.85 * both.unseen, "stone_given_away", says)
    else:
        yield from _slower(both)
    if not played.proved[both.seat] and all(peer.proved[both.seat] for peer in both.peers):
        for number in both.taken:
            yield Finding(both.unseen, "stone_not_taken", _leaving_open(both, number), (number,))
    if played.laid not in both.before.hand or both.is_fatal():
        return
    yield from _undecided(both)
    if hasty := _hasty(both):
        theme = "opened_too_soon" if played.opens else "spare_place"
        yield Finding(both.faint, theme, hasty, played.touched)


def _slower(both: Comparison) -> Iterator[Finding]:
    quick, slow = both.best.playouts, both.played.playouts
    better, worse = float(quick.won_soon.mean()), float(slow.won_soon.mean())
    if better - worse > SOONER:
        held = quick.claimed[quick.won_soon].mean(axis=0)
        row = next((row for row in ROWS if all(held[n - 1] > WON for n in row)), ())
        says = both.played.say("why-slower", turns=SOON, better=better, worse=worse)
        theme = "three_side_by_side" if row and not both.taken else "stone_not_taken"
        yield Finding(both.unseen, theme, says, row)


def _leaving_open(both: Comparison, number: int) -> Message:
    played, rival = both.played, 1 - both.seat
    added = played.playouts.cards_of(rival, number) - len(played.stones[number - 1].cards[rival])
    is_used = added > USED and not both.stake(number)
    return played.say("why-leaves-room" if is_used else "why-leaves-open", stone=number)


def _undecided(both: Comparison) -> Iterator[Finding]:
    """The card has other uses, between which later draws could have decided."""
    played, playouts, card = both.played, both.best.playouts, both.played.laid
    if not card or any(card == good.laid for good in both.good):  # then its place is the fault
        return
    if played.made and played.is_strong:
        return
    places = playouts.places(card)
    here = places.pop(played.at)
    number = max(places, key=places.__getitem__)
    stone = both.view.stones[number - 1]
    side, is_felt = stone.cards[both.seat], both.is_free or both.drop(number) > SLIGHT
    if is_felt and side and places[number] > max(here, OFTEN) and goes_with(stone, side, card):
        says = played.say("why-undecided", stone=number, cards=side, chance=places[number])
        yield Finding(both.faint, "card_needed_elsewhere", says, (number,))
    elif both.is_free and (elsewhere := sum(places.values())) > MOSTLY:
        theme = "opened_too_soon" if played.opens else "spare_place"
        yield Finding(both.faint, theme, played.say("why-early", chance=elsewhere), played.touched)


def _hasty(both: Comparison) -> Message | None:
    """The card decides something about its side, and the best move decides less."""
    played, best, number = both.played, both.best, both.played.at
    if not best.at or any(number in good.touched for good in both.good):
        return None
    if played.is_sure and not played.opens and played.odds[number] > SAFE:
        if both.drop(best.at) > CLEAR and best.odds[number] > WON:
            return played.say("why-less-urgent", stone=best.at, **both.fall(best.at))
        is_shown = any(each != best.at for each in both.taken)
        is_spare = not best.is_sure or both.is_waiting or is_shown
        is_idle = abs(both.drop(number)) < CLEAR and is_spare
        return played.say("why-could-wait") if is_idle else None
    if both.view.deck_sizes[0] <= LATE:
        return None
    if played.opens:
        is_free = not best.opens or (best.facing and not played.facing)
        is_alive = best.odds[number] > LOST
        facing = "yes" if played.facing else "no"
        return played.say("why-starts", facing=facing) if is_free and is_alive else None
    is_useful = best.is_sure and not (best.opens or both.is_waiting)
    is_spare = max(best.odds[number], both.importance[number]) < LOST
    return played.say("why-uses-spare") if is_useful and is_spare else None
