"""What a clan card costs as the first of its side. The most telling fact comes first."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import Fault
from schotten.coach.totten.why.lines import lead
from schotten.coach.totten.why.needs import wrong_stone
from schotten.coach.totten.why.own_flaws import own_flaws
from schotten.coach.totten.why.routes import ROWS
from schotten.coach.totten.why.thresholds import CLEAR, PLAIN, SAFE, SLIGHT
from schotten.core.messages import Message

# A card is far stronger than another by this much.
FAR = 4
# Other cards can win a stone whose chance is higher than this without the played one.
EVEN = 0.48
# No card is too good for a stone on which the round depends this much.
KEY = 0.45
# A card is not meant for a stone if it goes there in less of the playouts than this.
SELDOM = 0.3


def too_strong(both: Comparison) -> Message | None:
    """A strong start goes where it decides little, though it would do more at another stone."""
    played, best, number = both.played, both.best, both.played.at
    if not played.is_promising or both.is_good_at(number, [played.laid]) or not played.laid:
        return None
    if both.drop(number) > PLAIN or best.playouts.goes_to(played.laid, number) > SELDOM:
        return None
    is_easy = len(played.facing) == 1 and best.odds[number] > EVEN and both.importance[number] < KEY
    is_easy = is_easy and any(0 < lead(card, *played.facing) < FAR for card in played.hand)
    if is_easy and lead(played.laid, *played.facing) >= FAR:
        return played.say("why-too-strong", theirs=played.facing)
    return None


def opened(both: Comparison) -> Iterator[Fault]:
    """For the first card."""
    played, best, number = both.played, both.best, both.played.at
    theme = "stone_not_taken" if number == best.at and played.facing else "opened_too_soon"
    bare = [good.at for good in both.good if good.opens_bare and lead(good.laid, played.laid) == 0]
    same = [good.at for good in both.good if good.opens_bare and good.laid == played.laid]
    is_deep = best.opens_bare and _rows(best.at) >= _rows(number)
    if (
        played.opens_bare
        and same
        and not is_deep
        and all(_rows(each) < _rows(number) for each in bare)
    ):
        yield theme, played.say("why-inland", stone=min(same, key=_rows))
    own = own_flaws(both)
    if played.opens_bare and both.stake(number):
        yield from ((theme, says) for _, says in own if says.name == "why-opens-low")
    if both.same_start and best.facing and played.opens_bare and played.is_promising and not bare:
        is_sure = played.odds[number] > SAFE
        yield theme, played.say("why-shows-plan", plan="sure" if is_sure else "open")
    plan = both.lost_plan(number)
    is_displaced = plan and plan.is_held and played.laid not in plan.held
    if plan and is_displaced and played.facing and number != best.at:
        yield theme, played.say("why-opens-instead", plan=plan.words)
    for kind, says in own:
        is_felt = says.name in ("why-outranked", "why-too-low") and both.drop(number) > -SLIGHT
        if both.stake(number) or is_felt or says.name == "why-opens-bare":
            yield theme if kind == "opened_too_soon" else kind, says
    if both.same_start and both.stake(best.at) > both.stake(number):
        cards = [best.laid, *(best.aim.held if best.aim and best.aim.is_strong else ())]
        if wrong := wrong_stone(both, best.at, [card for card in both.view.hand if card in cards]):
            yield theme, wrong
    if both.stake(number):
        yield from ((theme, says) for says in _started(both))


def _rows(number: int) -> int:
    return sum(number in row for row in ROWS)


def _started(both: Comparison) -> Iterator[Message]:
    """For a first card that has no flaw of its own."""
    played, best, number = both.played, both.best, both.played.at
    fall = both.fall(number)
    if number == best.at:
        is_matched = best.aim and played.has_match(number, best.aim)
        is_held = played.holds_plan(number) or played.laid in both.shared
        is_lower = lead(best.laid, played.laid) > 1 and both.drop(number) > PLAIN and not is_held
        is_fitter = best.aim and not is_matched and (best.is_sure or not played.is_promising)
        if is_fitter or (not played.plans(number) and best.plans(number)):
            yield played.say("why-misfit", card=best.laid)
        elif is_lower and (is_matched or not (best.aim and played.aim)):
            yield played.say("why-lower", card=best.laid, **fall)
        return
    here = [peer for peer in both.peers if peer.at == number]
    if not played.is_promising:
        for peer in here:
            if peer.is_promising and not played.is_sure:
                yield played.say("why-misfit", card=peer.laid)
    is_clear = both.drop(number) > CLEAR and not played.aim
    if here and is_clear:  # so it is the card, and not the time
        yield played.say("why-wrong-card", card=here[0].laid, **fall)
    elif not here and (is_clear or not played.is_promising):
        yield played.say("why-opens", **fall)
