"""What the played move may have cost. Each finding is a fact, weighed by the stones' chances."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.needs import needed_elsewhere
from schotten.coach.totten.why.omissions import missed
from schotten.coach.totten.why.race import too_slow
from schotten.coach.totten.why.sides import at_its_side
from schotten.coach.totten.why.tactics import tactic_costs
from schotten.coach.totten.why.thresholds import CERTAIN, LITTLE, SLIGHT, VAGUE, WEAKEST
from schotten.coach.totten.why.timing import too_soon
from schotten.totten.results import victory


def costs(both: Comparison) -> Iterator[Finding]:
    """Of equal weights, the more telling comes first."""
    yield from _decided(both)
    # If the round then ends at once, nothing counts but the stone that ends it.
    last = both.last_straw if both.is_fatal() else None
    # The other moves' chances tell a fault of the played move from a merit of the best.
    harm = VAGUE if both.is_blameless else 1
    omission = VAGUE if (both.own_share or 0) > LITTLE else 1
    for finder, part in (
        (needed_elsewhere, harm),
        (at_its_side, harm),
        (missed, omission),
        (too_slow, omission),
        (too_soon, harm),
    ):
        for each in finder(both):
            if not last or last in each.focus:
                least = min(each.weight, WEAKEST * both.unseen)
                yield each._replace(weight=max(part * each.weight, least))
    yield from tactic_costs(both)


def _decided(both: Comparison) -> Iterator[Finding]:
    """What the rules settle at once."""
    played, best, rival = both.played, both.best, 1 - both.seat
    lost = [n for n in played.proved[rival] if n not in best.proved[rival]]
    if best.wins and not lost:
        yield Finding(CERTAIN, "stone_not_taken", played.say("why-misses-win"), (), Kind.ENDING)
    for number in lost:
        theirs = played.stones[number - 1].formation(rival)
        if number == played.at and played.made:
            says = played.say("why-falls-short", made=played.made, theirs=theirs)
        elif number == played.at:
            says = played.say("why-last-way", theirs=theirs)
        elif played.move.card in both.before.hand:
            says = played.say("why-reveals", stone=number, theirs=theirs)
        else:
            says = played.say("why-lets-claim", stone=number)
        stake = both.loss if best.wins else max(both.stake(number), both.loss / 6)
        # A stone that only falls sooner, or that a good move gives up too, is hardly the cause.
        is_spare = best.odds[number] < SLIGHT or any(number in p.proved[rival] for p in both.peers)
        weight = WEAKEST * both.unseen if is_spare and not best.wins else CERTAIN * stake
        yield Finding(weight, "stone_given_away", says, (number,), Kind.CONCESSION)
    if lost and (result := victory(played.claimed(rival), rival)):
        theme = "three_side_by_side" if result.ending == "adjacent" else "stone_given_away"
        numbers = played.proved[rival]
        says = played.say("why-loses-round", stones=numbers, count=len(numbers))
        yield Finding(CERTAIN * both.loss, theme, says, tuple(numbers), Kind.ENDING)
