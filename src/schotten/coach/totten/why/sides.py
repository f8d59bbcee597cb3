"""What a clan card costs at the side that it joins."""

from collections.abc import Iterator

from schotten.coach.themes import OTHER
from schotten.coach.totten.prospects import Plan, endings, lacking
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import OPENED, SPOILED, Flaw, flaws
from schotten.coach.totten.why.lines import Branch, Finding, Kind, lead
from schotten.coach.totten.why.openings import opened
from schotten.coach.totten.why.thresholds import LEVEL, LOST
from schotten.core.messages import Message
from schotten.totten.formations import COLOUR, COLOUR_RUN, SUM, Formation

MISSED = "stone_not_taken"


def at_its_side(both: Comparison) -> Iterator[Finding]:
    played, number = both.played, both.played.at
    if not (played.laid and played.laid.colour) or (played.move.target and played.opens):
        return
    found = [*_flawed(both), *(() if played.opens else _spoiled(both))]
    # What a tactic card gains there is not gained by leaving the side open.
    if played.made or not (both.best.is_tactic and number in both.best.touched):
        found += opened(both) if played.opens else ()
        found += _outdone(both) if both.drop(number) > LEVEL else ()
    kind, theme = (Kind.OPENING, OPENED) if played.opens else (Kind.HARM, SPOILED)
    for each in found:
        own = each.theme if each.theme != OTHER else theme
        # If the right card goes there too, the lesson is not to leave the side alone.
        is_missed = own == OPENED and number == both.best.at and played.facing
        yield each._replace(focus=(number,), kind=kind, theme=MISSED if is_missed else own)


def _flawed(both: Comparison) -> Iterator[Finding]:
    """No flaw tells the moves apart if a good one has it there, or the best with that card."""
    played, best, number = both.played, both.best, both.played.at
    if best.odds[number] < LOST and both.drop(number) < LEVEL:  # so any card is a discard there
        return
    others = {good: [*flaws(good)] for good in both.good}
    for flaw in flaws(played):
        alike = [good for good, theirs in others.items() if flaw.is_among(theirs)]
        if any(good.at == number or (good is best and good.laid == played.laid) for good in alike):
            continue
        if not _is_unmet(both, flaw):
            goal = flaw.says.args.get("goal")
            seen = played.playouts.rival_makes(number, goal.rank) if goal else 0
            yield Finding(flaw.says, theme=flaw.theme, seen=seen, is_shared=bool(alike))


def _is_unmet(both: Comparison, flaw: Flaw) -> bool:
    """Whether a good move is no better off in that respect, though it lacks the flaw itself."""
    played, best, args = both.played, both.best, flaw.says.args
    instead = best.plans(best.at) if best in both.here else None
    is_lower = any(good.answers_lower for good in both.here)
    match flaw.says.name:
        case "why-opens-low":
            alike = [*both.here, best] if best.opens_bare else both.here
            return any(good.laid and lead(good.laid, played.laid) <= 1 for good in alike)
        case "why-few-partners":
            return played.is_promising and bool(both.here)
        case "why-lower-answer" | "why-level-answer":
            return is_lower
        case "why-too-low" | "why-outranked":
            rank = args["goal"].rank
            return is_lower or (instead is not None and all(p.goal.rank < rank for p in instead))
        case "why-few-outs" | "why-no-outs" if instead is not None:
            live = {*args["outs"].args["cards"]} if "outs" in args else set()
            return all(p.outs and {*p.outs} <= live for p in instead if p.is_strong)
    return False


def _outdone(both: Comparison) -> Iterator[Finding]:
    """The side has a lower chance than the best move leaves or gives it."""
    played, best, number, plan = both.played, both.best, both.played.at, both.played.aim
    fall = both.fall(number)
    made = [good.made for good in both.here if good.made]
    if played.made and played.made.rank <= COLOUR and all(each > played.made for each in made):
        yield played.remark("why-ends-side", made=played.made, **fall)
    is_held = played.holds_plan(number, wild=True)
    if not plan or plan.is_safe or (plan.outs and is_held and number != best.at):
        return
    if number == best.at:
        if best.aim and not (both.same_plan or (plan.matches(best.aim) and not best.aim.is_safe)):
            yield played.remark("why-worse-plan", plan=plan, **fall)
    elif not (both.is_good_at(number, plan.held) or both.before.holds_plan(number)):
        yield played.remark("why-stakes", plan=plan, **fall)


def _spoiled(both: Comparison) -> Iterator[Finding]:
    """What a later card ends."""
    played, best, number = both.played, both.best, both.played.at
    # A class that the best move gives up too is no loss.
    most = best.made.rank if best.made and number == best.at else COLOUR_RUN
    # Nor is a draw, where the hand had enough to win.
    was_safe = any(plan.is_safe for plan in both.before.plans(number))
    for plan in filter(None, dict.fromkeys((both.lost_plan(number), both.ended_plan(number)))):
        is_lost = plan.goal.rank <= most and not played.has_match(number, plan)
        if is_lost and not (plan.outs and was_safe) and (says := _giving_up(played, plan)):
            yield Finding(says, seen=both.cut(number, plan.goal.rank), plan=plan)
    way, ceiling, made = both.lost_way(number), both.before.ceiling(number), played.made
    if made and way and ceiling and min(ceiling.rank, most) >= way.goal.rank > made.rank:
        says = played.say("why-closes", made=made, goal=way.goal)
        yield Finding(says, seen=both.cut(number, way.goal.rank))
    if way and played.aim and _shuts_out(both, way.goal):
        facts = {"goal": way.goal, "plan": played.aim.words, **both.fall(number)}
        yield Finding(played.say("why-shuts-out", **facts), seen=way.chance)


def _shuts_out(both: Comparison, goal: Formation) -> bool:
    """Whether only the played move rules that class out, for less, and at a cost."""
    played, number = both.played, both.played.at
    if not played.rules_out(goal) or any(good.rules_out(goal) for good in both.here):
        return False
    held = (plan for plan in (*played.plans(number), played.aim) if plan and not plan.outs)
    is_less = goal.rank > max((plan.goal.rank for plan in held), default=SUM)
    return is_less and both.drop(number) > LEVEL and (number == both.worst or not played.holds_aim)


def _giving_up(played: Branch, plan: Plan) -> Message | None:
    """Unless the hand, or most of the plan's outs, still make as much of the side."""
    stone, ceiling, rank = played.stone, played.ceiling(played.at), plan.goal.rank
    if played.made:
        is_less = played.made < plan.goal and played.laid not in plan.held
        return played.say("why-settles", made=played.made, plan=plan.words) if is_less else None
    if ceiling and ceiling.rank < rank:
        return played.say("why-spoils", plan=plan.words, ceiling=ceiling)
    held = [each.goal for each in played.plans(played.at, wild=True) if not each.outs]
    is_held = any(goal.rank >= rank if plan.outs else goal >= plan.goal for goal in held)
    is_short = lacking(stone, played.seat) == 1
    found = endings(stone, stone.cards[played.seat], plan.outs) if is_short else []
    is_left = 2 * sum(made.rank >= rank for made, _ in found) >= max(1, len(found))
    if is_held or is_left or played.laid in plan.held:
        return None
    return played.say("why-gives-up", plan=plan.words)
