"""All that is true against the played move. Which of it matters is for `weighing` to say."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.needs import needed_elsewhere
from schotten.coach.totten.why.omissions import missed
from schotten.coach.totten.why.race import theme_of_loss, too_slow
from schotten.coach.totten.why.sides import at_its_side
from schotten.coach.totten.why.tactics import tactic_costs
from schotten.coach.totten.why.thresholds import CLEAR
from schotten.coach.totten.why.timing import too_soon
from schotten.totten.results import victory


def costs(both: Comparison) -> Iterator[Finding]:
    finders = (_decided, at_its_side, needed_elsewhere, missed, too_slow, too_soon, tactic_costs)
    # If the round then ends at once, nothing counts but the stones that end it.
    last = {both.last_straw, *both.played.proved[1 - both.seat]} if both.is_fatal() else None
    found = (finding for finder in finders for finding in finder(both))
    return (each for each in found if each.is_settled or not last or last & {*each.focus})


def _decided(both: Comparison) -> Iterator[Finding]:
    """What the rules settle at once."""
    played, best, rival = both.played, both.best, 1 - both.seat
    lost = both.conceded
    if lost and (result := victory(played.claimed(rival), rival)):
        numbers = played.proved[rival]
        says = played.say("why-loses-round", stones=numbers, count=len(numbers))
        yield Finding(says, tuple(numbers), Kind.ENDING, theme_of_loss(result), is_settled=True)
        return
    if best.wins and not lost:
        says = played.say("why-misses-win")
        yield Finding(says, (), Kind.ENDING, "stone_not_taken", is_settled=True)
    for number in lost:
        if any(number in peer.proved[rival] for peer in both.peers) and not best.wins:
            continue
        theirs = played.stones[number - 1].formation(rival)
        if number == played.at and played.made:
            says = played.say("why-falls-short", made=played.made, theirs=theirs)
        elif number == played.at:
            says = played.say("why-last-way", theirs=theirs)
        elif played.move.card in both.before.hand:
            says = played.say("why-reveals", stone=number, theirs=theirs)
        else:
            says = played.say("why-lets-claim", stone=number)
        is_main = both.worst and 2 * both.stake(number) > both.stake(both.worst)
        is_settled = best.wins or both.is_fatal() or bool(is_main and both.drop(number) > CLEAR)
        yield Finding(says, (number,), Kind.CONCESSION, "stone_given_away", is_settled=is_settled)
