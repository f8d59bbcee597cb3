"""What a move costs by deciding too soon, though no stone's chance need show it."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.playouts import RANKS
from schotten.coach.totten.why.routes import WON
from schotten.coach.totten.why.thresholds import CLEAR, LOST, PLAIN, SAFE
from schotten.core.messages import Message
from schotten.totten.formations import COLOUR
from schotten.totten.stones import STONE_NUMBERS

# With no more cards to draw than this, there is little to wait for.
LATE = 4
# A card has other uses if it ends up elsewhere in this share of the playouts.
MOSTLY = 0.4
# A way to win a stone is worth keeping if it comes off more often than this.
SELDOM = 0.04


def too_soon(both: Comparison) -> Iterator[Finding]:
    played, best = both.played, both.best
    is_costless = both.gives_nothing_away or both.is_waiting
    if played.laid not in both.before.hand or (both.is_blameless and not is_costless):
        return
    # Where a stone plainly suffers, timing is not the story.
    if both.drop(played.at) > CLEAR or max(map(both.drop, STONE_NUMBERS)) > 1.5 * CLEAR:
        return
    says = None
    is_untouched = all(played.at not in good.touched for good in both.good)
    if best.at and is_untouched and both.view.deck_sizes[0] > LATE:
        says = _starting(both, is_costless) if played.opens else _narrowing(both, is_costless)
    if says := says or _early(both):
        theme = "opened_too_soon" if played.opens else "spare_place"
        yield Finding(both.faint, theme, says, played.touched, Kind.TIMING)


def _starting(both: Comparison, is_costless: bool) -> Message | None:
    """The good moves show that there was no need to start such a side with that card."""
    played, best, number = both.played, both.best, both.played.at
    if not (LOST < best.odds[number] < SAFE and both.drop(number) > -CLEAR):
        return None
    if any(
        p.opens and p.laid == played.laid and p.opens_bare == played.opens_bare for p in both.peers
    ):
        return None
    is_less = not best.opens or (best.facing and not played.facing)
    if is_costless or (is_less and both.drop(number) > -PLAIN and best.laid != played.laid):
        return played.say("why-starts", facing="yes" if played.facing else "no")
    return None


def _narrowing(both: Comparison, is_costless: bool) -> Message | None:
    """Left as it is, the side has more than one way to go."""
    played, playouts, number = both.played, both.best.playouts, both.played.at
    if not (is_costless or both.is_free) or played.is_strong:
        return None
    if both.stake(number, -1) or played.odds[number] > WON:
        return None
    ways = (playouts.way(number, rank) for rank in RANKS if rank >= COLOUR)
    lost = [way for way in ways if way.chance > SELDOM and played.rules_out(way.goal)]
    if lost:
        return played.say("why-narrows", goal=max(lost, key=lambda way: way.chance).goal)
    has_choice = len({plan.goal.rank for plan in both.before.sensible(number)}) > 1
    return played.say("why-commits") if has_choice and both.best.odds[number] > LOST else None


def _early(both: Comparison) -> Message | None:
    """The card has other uses, between which later draws could have decided."""
    played, card = both.played, both.played.laid
    if not card or any(card == good.laid for good in both.good):  # then its place is the fault
        return None
    if (played.made and played.is_strong) or not both.is_free:
        return None
    places = both.best.playouts.places(card)
    elsewhere = sum(places.values()) - places[played.at]
    return played.say("why-early", chance=elsewhere) if elsewhere > MOSTLY else None
