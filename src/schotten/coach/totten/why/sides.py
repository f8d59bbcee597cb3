"""What a clan card costs at the side that it joins. The most telling fact comes first."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import Plan, endings, lacking
from schotten.coach.totten.why.comparing import LEVEL, PLAIN, SAFE, SLIGHT, SPARE, Comparison
from schotten.coach.totten.why.flaws import Fault, flaws
from schotten.coach.totten.why.lines import Branch, Finding, lead
from schotten.coach.totten.why.needs import wrong_stone
from schotten.core.messages import Message
from schotten.totten.formations import COLOUR
from schotten.totten.stones import STONE_NUMBERS

EDGES = {STONE_NUMBERS[0], STONE_NUMBERS[-1]}
# What could be said of many moves weighs less.
GENERAL = 0.75


def at_its_side(both: Comparison) -> Iterator[Finding]:
    played, number = both.played, both.played.at
    if not (played.laid and played.laid.colour):
        return
    weight = both.stake(number)
    if both.same_start:  # so what is lost at the other stone is lost by the choice of this one
        weight = max(weight, both.stake(both.best.at))
    if weight:
        for theme, says in _opened(both) if played.opens else _spoiled(both):
            share = GENERAL if says.name == "why-opens" else 1
            yield Finding(share * weight, theme, says, (number,))
    elif both.drop(number) > SLIGHT:
        yield from (Finding(both.faint, *flaw, (number,)) for flaw in _own_flaws(both))
    if both.stake(number):
        yield from _thinner_plan(both)


def _thinner_plan(both: Comparison) -> Iterator[Finding]:
    """The side has a plan, and yet a lower chance than the best move leaves or gives it."""
    played, number, plan = both.played, both.played.at, both.played.aim
    plans = played.plans(number, wild=True)
    if not plan or plan.is_safe or (plan.outs and any(each.is_held for each in plans)):
        return
    weight, facts = GENERAL * both.stake(number), {"plan": plan.words, **both.fall(number)}
    if number != both.best.at:
        here = [peer.laid for peer in both.peers if peer.at == number]
        if {*here} & {*plan.held}:
            return
        weight = both.faint if here else weight
        theme = "opened_too_soon" if played.opens else "formation_spoiled"
        yield Finding(weight, theme, played.say("why-stakes", **facts), (number,))
    elif both.best.aim and not both.same_plan:
        theme = "stone_not_taken" if played.opens else "formation_spoiled"
        yield Finding(weight, theme, played.say("why-worse-plan", **facts), (number,))


def _own_flaws(both: Comparison) -> list[Fault]:
    """One that a good move has too doesn't tell them apart, least of all at the same stone."""
    here = [peer for peer in both.peers if peer.at == both.played.at]
    shared, common = (
        {_kind(says) for each in good for _, says in flaws(each)}
        for good in ([both.best, *here], both.peers)
    )
    own = [(theme, says) for theme, says in flaws(both.played) if _kind(says) not in shared]
    return sorted(own, key=lambda flaw: _kind(flaw[1]) in common)


def _kind(says: Message) -> object:
    """A flaw is another one if it is graver."""
    ceiling, outs = says.args.get("ceiling"), says.name == "why-beatable" and says.args["outs"]
    return says.name, ceiling and ceiling.rank, outs and outs.args["count"]


def _spoiled(both: Comparison) -> Iterator[Fault]:
    """For a later card."""
    played, best, number, theme = both.played, both.best, both.played.at, "formation_spoiled"
    own, way = _own_flaws(both), both.lost_way(number)
    plan = both.lost_plan(number) if way else both.ended_plan(number)
    if not (plan and (plan.is_held or plan.is_safe)):
        yield from (flaw for flaw in own if flaw[1].name == "why-no-outs")
    if not (plan and (plan.goal.rank >= COLOUR or played.made)):
        yield from (flaw for flaw in own if flaw[1].name != "why-beatable")
    # Beside a plan in hand, a mere hope is no loss.
    if plan and not (played.holds_aim and plan.outs) and (says := _giving_up(played, plan)):
        yield theme, says
    ceiling = both.before.ceiling(number)
    goal = way.goal if way else ceiling
    made = None if plan else played.made
    if made and goal and ceiling and ceiling.rank >= goal.rank > made.rank:
        yield theme, played.say("why-closes", made=made, goal=goal)
    yield from own
    if number == best.at and lead(best.laid, played.laid) > 1 and not best.aim:
        yield theme, played.say("why-lower", card=best.laid, **both.fall(number))
    if number != best.at and both.drop(number) > PLAIN:  # it matters here, and not there
        yield from flaws(played)


def _giving_up(played: Branch, plan: Plan) -> Message | None:
    """Unless the hand, or most of the plan's outs, still make as much of the side."""
    stone, ceiling, rank = played.stone, played.ceiling(played.at), plan.goal.rank
    if played.made:
        is_less = played.made < plan.goal and played.laid not in plan.held
        return played.say("why-settles", made=played.made, plan=plan.words) if is_less else None
    if ceiling and ceiling.rank < rank:
        return played.say("why-spoils", plan=plan.words, ceiling=ceiling)
    is_held = any(p.goal.rank >= rank and not p.outs for p in played.plans(played.at, wild=True))
    is_short = lacking(stone, played.seat) == 1
    found = endings(stone, stone.cards[played.seat], plan.outs) if is_short else []
    is_left = 2 * sum(made.rank >= rank for made, _ in found) >= max(1, len(found))
    if is_held or is_left or played.laid in plan.held:
        return None
    return played.say("why-gives-up", plan=plan.words)


def _opened(both: Comparison) -> Iterator[Fault]:
    """For the first card."""
    played, best, number = both.played, both.best, both.played.at
    theme = "stone_not_taken" if number == best.at else "opened_too_soon"
    bare = [good.at for good in both.good if good.opens_bare and good.laid == played.laid]
    if played.opens_bare and bare and {*bare} <= EDGES and number not in EDGES:
        yield theme, played.say("why-inland", stone=bare[0])
    if both.same_start and best.facing and played.opens_bare and played.is_promising and not bare:
        is_sure = played.odds[number] > SAFE
        yield theme, played.say("why-shows-plan", plan="sure" if is_sure else "open")
    plan = both.lost_plan(number)
    is_displaced = plan and plan.is_held and played.laid not in plan.held
    if plan and is_displaced and played.facing and number != best.at:
        yield theme, played.say("why-opens-instead", plan=plan.words)
    for kind, says in _own_flaws(both):
        is_felt = says.name == "why-too-low" and both.drop(number) > -LEVEL
        if both.stake(number) or is_felt or says.name == "why-opens-bare":
            yield theme if kind == "opened_too_soon" else kind, says
    if both.same_start and both.stake(best.at) > both.stake(number):
        cards = [best.laid, *(best.aim.held if best.aim and best.aim.is_strong else ())]
        if wrong := wrong_stone(both, best.at, [card for card in both.view.hand if card in cards]):
            yield theme, wrong
    if both.stake(number):
        yield from ((theme, says) for says in _started(both))


def _started(both: Comparison) -> Iterator[Message]:
    """For a first card that has no flaw of its own."""
    played, best, number = both.played, both.best, both.played.at
    fall, plans = both.fall(number), list(played.plans(number))
    if number == best.at:
        is_matched = best.aim and any(plan.matches(best.aim) for plan in plans)
        is_held = any(plan.is_held for plan in plans) or played.laid in both.shared
        is_lower = lead(best.laid, played.laid) > 1 and not is_held
        if best.aim and not is_matched and (best.is_sure or not played.is_promising):
            yield played.say("why-misfit", card=best.laid)
        elif is_lower and (is_matched or not (best.aim and played.aim)):
            yield played.say("why-lower", card=best.laid, **fall)
        return
    here = [peer for peer in both.peers if peer.at == number]
    for peer in here:
        if lead(played.laid, peer.laid) > 1 and best.odds[number] < SPARE:
            yield played.say("why-too-good", card=peer.laid)
    if not (here or played.is_promising):
        yield played.say("why-opens", **fall)
