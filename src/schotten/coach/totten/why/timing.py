"""What a move costs by deciding too soon, though no stone's chance need show it."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind, yes
from schotten.coach.totten.why.thresholds import CLEAR, LOST, SAFE, WON
from schotten.totten.stones import STONE_NUMBERS

# With no more cards to draw than this, there is little to wait for.
LATE = 2


def too_soon(both: Comparison) -> Iterator[Finding]:
    """Where no good move needs to touch the side that the card joins."""
    played, best = both.played, both.best
    if played.laid not in both.before.hand or any(played.at in good.touched for good in both.good):
        return
    if played.opens and any(peer.opens and peer.laid == played.laid for peer in both.peers):
        return  # so the place is wrong, not the time
    theme = "opened_too_soon" if played.opens else "spare_place"
    sure = {n for n in both.touched if min(played.odds[n], best.odds[n]) > WON}
    if played.at in sure:
        found = [played.remark("why-hurries")] if len(sure) == 1 else []
    else:
        found = [*_needless(both)] if best.at and both.view.deck_sizes[0] > LATE else []
    for each in found:
        yield each._replace(focus=played.touched, kind=Kind.TIMING, theme=theme)


def _needless(both: Comparison) -> Iterator[Finding]:
    played, best, number = both.played, both.best, both.played.at
    if played.made and played.odds[number] > SAFE:  # so nothing is staked
        return
    is_lost = max(played.odds[number], best.odds[number]) < LOST
    is_harmless = max(map(both.drop, STONE_NUMBERS)) < 1.5 * CLEAR
    is_urgent = both.drop(best.at) >= (CLEAR if played.holds_aim else 2 * CLEAR)
    if both.gives_nothing_away and not (is_lost or is_urgent):
        yield played.remark("why-free-move", stone=best.at)
    elif both.is_waiting and not is_lost:
        yield played.remark("why-could-wait", stone=best.at)
    elif both.is_free and best.laid and not best.opens_bare and is_harmless:
        says = played.say("why-natural", card=best.laid, stone=best.at)
        yield Finding(says, seen=played.playouts.goes_to(best.laid, best.at))
    if played.opens:
        alike = [good for good in both.good if good.opens and good.opens_bare >= played.opens_bare]
        if best not in alike or both.gives_nothing_away or both.is_waiting:
            says = played.say("why-starts", facing=yes(played.facing))
            yield Finding(says, is_shared=bool(alike))
