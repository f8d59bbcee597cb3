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
    yield from _misfit(both)
    if not (both.here or (played.opens_bare and any(good.opens_bare for good in both.good))):
        yield Finding(played.say("why-opens", **both.fall(number)))


def _misfit(both: Comparison) -> Iterator[Finding]:
    """A good move starts the same side with a card that has more behind it."""
    played, best, number = both.played, both.best, both.played.at
    if played.holds_plan(number) or not all(good.plans(number) for good in both.here):
        return
    fitter = [good for good in both.here if good.is_promising and not played.is_promising]
    good: Branch = best
    if number == best.at and best.aim and not played.has_match(number, best.aim):
        plan = best.aim
    elif fitter:
        good = fitter[0]
        plan = max(good.plans(number, wild=True), key=lambda p: (p.is_strong, not p.outs, p.goal))
    else:
        return
    if plan.held:
        says = played.say("why-misfit", card=good.laid, cards=plan.held)
        yield Finding(says, is_shared=good is not best)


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
    if len(played.facing) > 1 or not played.laid:
        return
    has_lesser = any(0 < lead(card, *played.facing) < FAR for card in played.hand)
    alike = [good for good in both.good if _is_far_above(good)]
    is_own = _is_far_above(played) and all(good.at != number for good in alike)
    is_kept = best not in alike and (best.laid != played.laid or best.is_promising)
    if has_lesser and is_own and is_kept and both.drop(number) < LEVEL:
        says = played.say("why-too-strong", theirs=played.facing)
        seen = 1 - best.playouts.goes_to(played.laid, number)
        yield Finding(says, seen=seen, is_shared=bool(alike))


def _is_far_above(branch: Branch) -> bool:
    return branch.answers_higher and lead(branch.laid, branch.facing[0]) >= FAR


def _rows(number: int) -> int:
    return sum(number in row for row in ROWS)
