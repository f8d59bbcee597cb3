"""The two sentences: the played move's main cost, and what the best move does instead."""

from collections.abc import Iterator, Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.lessons import short_of_outs, theme_of
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.merits import avoiding, merits
from schotten.coach.totten.why.routes import ALMOST_SURE, ROWS, finish, worth_telling
from schotten.coach.totten.why.thresholds import AS_GOOD
from schotten.coach.totten.why.weighing import LEAST_WORTH, weighed
from schotten.core.messages import Message, reworded, together
from schotten.totten import Move, View

# What is added to a sentence, and the stones that it speaks of.
Clause = tuple[Message, tuple[int, ...]]


def explain(
    view: View, played: Move, best: Move, chances: Mapping[Move, float], worlds: int
) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    both = Comparison(view, (played, best), chances, worlds)
    theme, cost, merit = findings(both)
    return Explanation(
        theme,
        reworded(together(cost.says, merit.says), view.rules.edition.vocabulary),
        tuple(peer.move for peer in both.peers),
        both.shown(),
        tuple(sorted({*cost.focus, *merit.focus})),
    )


def findings(both: Comparison) -> tuple[str, Finding, Finding]:
    """The theme, what is said of the played move, and what is said of the best."""
    played, best = both.played, both.best
    if both.loss < AS_GOOD:
        return OTHER, played.remark("why-fine"), best.remark("why-hair")
    every = weighed(both, costs(both))
    found = [each for each in every if each.worth > LEAST_WORTH]
    # To lose at once, or to spend a tactic card, is a fault even where no more can be said.
    plain = Kind.ENDING if both.is_fatal() else Kind.TACTIC
    found = found or [each for each in every if each.kind == plain and not each.is_shared]
    cost = found[0] if found else played.remark("why-unclear")
    merit = _merit(both, cost)
    theme = theme_of(both, cost, every, merit) if found else OTHER
    if cost.kind == Kind.ENDING:  # so a route is no news
        return theme, cost, merit
    # Each sentence may get one more clause, and only one of them a route.
    stones = finish(both) if found and both.win > ALMOST_SURE and not best.wins else ()
    routes = not stones or (theme == "three_side_by_side" and stones not in ROWS)
    first = next(_further_costs(both, theme, cost, every, routes=routes), None)
    has_route = cost.kind == Kind.RACE or (first and first[0].name == "why-route")
    second = next(_further_merits(both, cost, merit, stones, routes=not has_route), None)
    return theme, _adding(cost, first), _adding(merit, second)


def _merit(both: Comparison, cost: Finding) -> Finding:
    """What the cost has spelt out is not spelt out again."""
    every = weighed(both, merits(both))
    # A claim that the played move misses or delays has to be shown.
    is_late = cost.kind in (Kind.ENDING, Kind.OMISSION, Kind.RACE)
    due = {*both.must_take(), *(cost.focus if is_late else ())}
    proofs = [each for each in every if each.kind == Kind.PROOF and due & {*each.focus}]
    # A move at the stone in question is no mere wait.
    apt = (m for m in every if not (m.says.name == "why-waits" and m.focus == cost.focus))
    merit = next(iter(proofs or (each for each in apt if each.worth > LEAST_WORTH)), None)
    if not merit:
        return avoiding(both, cost)
    told = cost.plan if "plan" in cost.says.args and merit.focus == cost.focus else None
    if told and both.best.laid and merit.plan == told.without(both.best.laid):
        return both.best.remark("why-follows", merit.focus)
    return merit


def _further_costs(
    both: Comparison, theme: str, cost: Finding, every: list[Finding], *, routes: bool
) -> Iterator[Clause]:
    """The most telling first."""
    at = both.played.at
    if both.is_fatal():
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
    if finishing:
        yield Message("why-finish", stones=finishing), finishing
    if routes and (route := worth_telling(both, merit.focus)):
        yield route.words, route.stones
    # Where the cost is a small one, much of the loss is the turn in which to wait for a draw.
    stake = max(map(both.stake, cost.focus), default=0)
    is_small = both.played.opens and stake < both.loss / 2
    is_early = is_small or cost.kind in (Kind.TIMING, Kind.PLAIN)
    if is_early and merit.says.name in ("why-builds", "why-completes") and both.gives_nothing_away:
        yield Message("why-free"), ()


def _adding(finding: Finding, clause: Clause | None) -> Finding:
    if not clause:
        return finding
    words, focus = clause
    says = Message("why-clauses", parts=(finding.says, words))
    return finding._replace(says=says, focus=(*finding.focus, *focus))
