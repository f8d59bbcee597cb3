"""What a clan card costs at the side that it joins. The most telling fact comes first."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import Plan, endings, lacking
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import Fault, flaws
from schotten.coach.totten.why.lines import Branch, Finding, lead
from schotten.coach.totten.why.openings import opened, too_strong
from schotten.coach.totten.why.own_flaws import own_flaws
from schotten.coach.totten.why.thresholds import CLEAR, LEAST_SHARE, LOST, PLAIN, SLIGHT, STRONG
from schotten.core.messages import Message
from schotten.totten.formations import COLOUR, COLOUR_RUN, SUM

# What could be said of many moves weighs less.
GENERAL = 0.75


def at_its_side(both: Comparison) -> Iterator[Finding]:
    played, number = both.played, both.played.at
    if not (played.laid and played.laid.colour) or (played.move.target and played.opens):
        return
    weight = both.stake(number)
    if both.same_start:  # so what is lost at the other stone is lost by the choice of this one
        weight = max(weight, both.stake(both.best.at))
    if played.aim and played.aim.is_safe and not played.opens and both.drop(number) < 2 * CLEAR:
        return
    if played.opens and (says := too_strong(both)):
        stake = both.stake(both.best.at) if both.same_start else 0
        yield Finding(max(STRONG * both.faint, stake), "opened_too_soon", says, (number,))
    if weight > LEAST_SHARE * both.loss:
        for theme, says in opened(both) if played.opens else _spoiled(both):
            share = GENERAL if says.name in ("why-opens", "why-wrong-card") else 1
            yield Finding(share * weight, theme, says, (number,))
    elif both.drop(number) > SLIGHT and both.best.odds[number] > LOST:
        yield from (Finding(both.faint, *flaw, (number,)) for flaw in own_flaws(both))
    is_alike = both.same_plan and played.opens_bare and both.best.opens_bare
    if both.drop(number) > PLAIN and not is_alike:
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


def _spoiled(both: Comparison) -> Iterator[Fault]:
    """For a later card."""
    played, best, number, theme = both.played, both.best, both.played.at, "formation_spoiled"
    own, way = own_flaws(both), both.lost_way(number)
    plans = (both.lost_plan(number), both.ended_plan(number))
    # A class that the best move gives up too is no loss.
    most = best.made.rank if best.made and number == best.at else COLOUR_RUN
    lost = (plan for plan in plans if plan and plan.goal.rank <= most)
    plan = next((plan for plan in lost if not played.has_match(number, plan)), None)
    if not (plan and (plan.goal.rank >= COLOUR or played.made or not plan.outs)):
        yield from (flaw for flaw in own if flaw[1].name == "why-clashes")
    # Beside a plan in hand, a mere hope is no loss.
    if plan and not (played.holds_aim and plan.outs) and (says := _giving_up(played, plan)):
        yield theme, says
    ceiling = both.before.ceiling(number)
    goal = way.goal if way else ceiling
    made = None if plan else played.made
    if made and goal and ceiling and min(ceiling.rank, most) >= goal.rank > made.rank:
        yield theme, played.say("why-closes", made=made, goal=goal)
    if way and way.goal.rank > SUM and played.aim and played.rules_out(way.goal):
        facts = {"goal": way.goal, "plan": played.aim.words, **both.fall(number)}
        has_more = any(
            not p.outs and p.goal.rank > played.aim.goal.rank for p in played.plans(number)
        )
        if way.chance > both.drop(number) / 2 and not (has_more or (played.holds_aim and own)):
            yield theme, played.say("why-shuts-out", **facts)
    yield from own
    if both.drop(number) <= PLAIN:
        return
    if number != best.at:  # it matters here, and not there
        yield from flaws(played)
    elif lead(best.laid, played.laid) > 1 and not best.aim:
        yield theme, played.say("why-lower", card=best.laid, **both.fall(number))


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
