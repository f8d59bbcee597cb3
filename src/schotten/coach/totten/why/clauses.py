"""What is added to the two sentences: one clause each at most, and one route between them."""

from collections.abc import Iterator

from schotten.coach.themes import OTHER
from schotten.coach.totten.prospects import Plan
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lessons import short_of_outs
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.routes import ROWS, sure_finish, worth_telling
from schotten.core.messages import Message
from schotten.totten.formations import COLOUR

# Its words, and the stones that it speaks of.
Clause = tuple[Message, tuple[int, ...]]


def with_clauses(
    both: Comparison, theme: str, cost: Finding, merit: Finding, every: list[Finding]
) -> tuple[Finding, Finding]:
    """`every` has all of the costs that were found."""
    if cost.kind == Kind.ENDING:  # so a route is no news
        return cost, merit
    stones = sure_finish(both) if theme != OTHER else ()
    routes = not stones or (theme == "three_side_by_side" and stones not in ROWS)
    first = next(_further_costs(both, theme, cost, every, routes=routes), None)
    has_route = cost.kind == Kind.RACE or (first and first[0].name == "why-route")
    second = next(_further_merits(both, cost, merit, stones, routes=not has_route), None)
    return _adding(cost, first), _adding(merit, second)


def _further_costs(
    both: Comparison, theme: str, cost: Finding, every: list[Finding], *, routes: bool
) -> Iterator[Clause]:
    """The most telling first."""
    at = both.played.at
    if both.is_fatal() and cost.says.name != "why-frees-win":
        yield Message("why-also-fatal", **both.fatality()), ()
    route = worth_telling(both, cost.focus) if routes and cost.kind != Kind.RACE else None
    if route and theme == "three_side_by_side":
        yield route.words, route.stones
    if theme == "dead_outs" != cost.theme and (dead := short_of_outs(cost, every)):
        yield Message("why-also-dead", stone=at, goal=dead["goal"], dead=dead["dead"]), ()
    spare = both.spare_place(cost.focus) if theme == "spare_place" else None
    if spare and spare != both.best.at and cost.kind != Kind.NEED:
        yield Message("why-also-spare", card=both.played.move.card, stone=spare), (spare,)
    if route:
        yield route.words, route.stones
    if theme == "opened_too_soon" != cost.theme:
        yield Message("why-also-opens", stone=at), (at,)


def _further_merits(
    both: Comparison, cost: Finding, merit: Finding, finishing: tuple[int, ...], *, routes: bool
) -> Iterator[Clause]:
    """The most telling first."""
    if finishing and merit.says.name != "why-finishes":
        yield Message("why-finish", stones=finishing), finishing
    if merit.says.name == "why-builds" and (plan := _fallback(both)):
        yield Message("why-fallback", plan=plan.words), ()
    if routes and (route := worth_telling(both, merit.focus)):
        yield route.words, route.stones
    # Where the cost is a small one, much of the loss is the turn in which to wait for a draw.
    stake = max(map(both.stake, cost.focus), default=0)
    is_small = both.played.opens and stake < both.loss / 2
    is_early = is_small or cost.kind in (Kind.TIMING, Kind.PLAIN)
    if is_early and merit.says.name in ("why-builds", "why-completes") and both.gives_nothing_away:
        yield Message("why-free"), ()


def _fallback(both: Comparison) -> Plan | None:
    """What the hand makes of the side without a draw, unlike with the played card there."""
    best, aim = both.best, both.best.aim
    if not (aim and aim.outs and best.at == both.played.at):
        return None
    plans = (p for p in best.plans(best.at) if COLOUR <= p.goal.rank < aim.goal.rank)
    own = (plan for plan in plans if not (plan.outs or both.played.has_match(best.at, plan)))
    return max(own, default=None)


def _adding(finding: Finding, clause: Clause | None) -> Finding:
    if not clause:
        return finding
    words, focus = clause
    says = Message("why-clauses", parts=(finding.says, words))
    return finding._replace(says=says, focus=(*finding.focus, *focus))
