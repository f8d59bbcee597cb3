"""What a move costs by deciding too soon, though no stone's chance need show it."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind, yes
from schotten.coach.totten.why.thresholds import CLEAR, LOST, SAFE

# With no more cards to draw than this, there is little to wait for.
LATE = 2


def too_soon(both: Comparison) -> Iterator[Finding]:
    """Where no good move needs to touch the side that the card joins."""
    played, best = both.played, both.best
    if not (played.laid in both.before.hand and best.at and both.view.deck_sizes[0] > LATE):
        return
    if all(played.at not in good.touched for good in both.good):
        theme = "opened_too_soon" if played.opens else "spare_place"
        for each in _needless(both):
            yield each._replace(focus=played.touched, kind=Kind.TIMING, theme=theme)


def _needless(both: Comparison) -> Iterator[Finding]:
    played, best, number = both.played, both.best, both.played.at
    if played.made and (played.is_strong or played.odds[number] > SAFE):  # so nothing is staked
        return
    is_lost = max(played.odds[number], best.odds[number]) < LOST
    if both.gives_nothing_away and not is_lost and both.drop(best.at) < 2 * CLEAR:
        yield played.remark("why-free-move", stone=best.at)
    elif both.is_waiting and not is_lost:
        yield played.remark("why-could-wait", stone=best.at)
    if played.opens:
        alike = [good for good in both.good if good.opens and good.opens_bare >= played.opens_bare]
        if best not in alike or both.gives_nothing_away or both.is_waiting:
            says = played.say("why-starts", facing=yes(played.facing))
            yield Finding(says, is_shared=bool(alike))
