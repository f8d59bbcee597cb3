"""What a clan card costs as the first of its side, beside the good moves."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Branch, Finding, lead
from schotten.coach.totten.why.routes import ROWS
from schotten.coach.totten.why.thresholds import CLEAR, LEVEL, SAFE

# A card is far stronger than another by this much.
FAR = 4


def opened(both: Comparison) -> Iterator[Finding]:
    played, best, number = both.played, both.best, both.played.at
    yield from _fresh(both) if played.opens_bare else _answered(both)
    is_higher = number == best.at and lead(played.laid, best.laid) > 1
    if is_higher and -CLEAR < both.drop(number) < LEVEL:
        yield played.remark("why-too-good", card=best.laid)
    if both.drop(number) <= LEVEL:
        return
    here = [good for good in both.good if good.at == number]
    fitter = [good for good in here if good.is_promising and not played.is_promising]
    if number == best.at and best.aim and not played.has_match(number, best.aim):
        fitter.insert(0, best)
    if fitter and not played.holds_plan(number) and all(good.plans(number) for good in here):
        yield Finding(played.say("why-misfit", card=fitter[0].laid))
    if not (here or (played.opens_bare and any(good.opens_bare for good in both.good))):
        yield Finding(played.say("why-opens", **both.fall(number)))


def _fresh(both: Comparison) -> Iterator[Finding]:
    """At a stone with no cards."""
    played, best, number = both.played, both.best, both.played.at
    bare = [good for good in both.good if good.opens_bare and lead(good.laid, played.laid) == 0]
    outer = [
        good.at for good in bare if good.laid == played.laid and _rows(good.at) < _rows(number)
    ]
    if outer:
        says = played.say("why-inland", stone=min(outer, key=_rows))
        yield Finding(says, is_shared=any(_rows(good.at) >= _rows(number) for good in bare))
    if both.same_start and best.facing and played.is_promising:
        says = played.say("why-shows-plan", plan="sure" if played.odds[number] > SAFE else "open")
        yield Finding(says, is_shared=bool(bare))


def _answered(both: Comparison) -> Iterator[Finding]:
    """Against the opponent's cards."""
    played, best, number = both.played, both.best, both.played.at
    if len(played.facing) > 1 or not (played.laid and played.is_promising):
        return
    has_lesser = any(0 < lead(card, *played.facing) < FAR for card in played.hand)
    is_own = _is_far_above(played) and not any(map(_is_far_above, both.good))
    if has_lesser and is_own and both.drop(number) < LEVEL:
        says = played.say("why-too-strong", theirs=played.facing)
        yield Finding(says, seen=1 - best.playouts.goes_to(played.laid, number))


def _is_far_above(branch: Branch) -> bool:
    return branch.answers_higher and lead(branch.laid, branch.facing[0]) >= FAR


def _rows(number: int) -> int:
    return sum(number in row for row in ROWS)
