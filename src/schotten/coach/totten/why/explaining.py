"""The two sentences: the played move's weightiest cost, and what the best move does instead."""

from collections.abc import Iterator, Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.lessons import short_of_outs, theme_of
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.merits import merits
from schotten.coach.totten.why.routes import ALMOST_SURE, ROWS, finish, worth_telling
from schotten.coach.totten.why.thresholds import AS_GOOD, ENOUGH, LEAST_SHARE, PLAIN
from schotten.core.messages import Message, reworded, together
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# A second cost is told too if it weighs this share of the first.
BESIDES = 0.6

# What is added to a sentence, and the stones that it speaks of.
Clause = tuple[Message, tuple[int, ...]]


def explain(
    view: View, played: Move, best: Move, chances: Mapping[AnyMove, float], worlds: int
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
        return OTHER, played.remark("why-fine", ()), best.remark("why-hair", ())
    least = min(LEAST_SHARE * both.loss, ENOUGH)
    found = sorted((each for each in costs(both) if each.weight >= least), key=lambda c: -c.weight)
    cost = found[0] if found else played.remark("why-unclear", ())
    merit = next(merits(both, cost))
    theme = theme_of(both, found, merit) if found else OTHER
    if cost.kind == Kind.ENDING:  # so a route is no news
        return theme, cost, merit
    # Each sentence may get one more clause, and only one of them a route.
    stones = finish(both) if found and both.win > ALMOST_SURE and not best.wins else ()
    routes = not stones or (theme == "three_side_by_side" and stones not in ROWS)
    first = next(_further_costs(both, theme, found or [cost], merit, routes=routes), None)
    has_route = cost.kind == Kind.RACE or (first and first[0].name == "why-route")
    second = next(_further_merits(both, cost, merit, stones, routes=not has_route), None)
    return theme, _adding(cost, first), _adding(merit, second)


def _further_costs(
    both: Comparison, theme: str, found: list[Finding], merit: Finding, *, routes: bool
) -> Iterator[Clause]:
    """The most telling first."""
    cost, at = found[0], both.played.at
    if both.is_fatal():
        yield Message("why-also-fatal", **both.fatality()), ()
    route = worth_telling(both, cost.focus) if routes and cost.kind != Kind.RACE else None
    if route and theme == "three_side_by_side":
        yield route.words, route.stones
    if cost.theme != "dead_outs" and (dead := short_of_outs(found)):
        yield Message("why-also-dead", stone=at, goal=dead["goal"], dead=dead["dead"]), ()
    worst, told = both.worst, (*cost.focus, *merit.focus, cost.says.args.get("stone"))
    if worst and worst not in told and (cost.focus or theme == OTHER):
        name = "why-also-falls" if cost.theme else "why-yet-falls"
        yield Message(name, stone=worst, **both.fall(worst)), (worst,)
    spare = both.spare_place(cost.focus) if theme == "spare_place" else None
    if spare and spare != both.best.at:
        yield Message("why-also-spare", card=both.played.move.card, stone=spare), (spare,)
    if route:
        yield route.words, route.stones
    if theme == "opened_too_soon" != cost.theme:
        yield Message("why-also-opens", stone=at), (at,)
    for other in found:
        if other.theme == "card_needed_elsewhere" and other.focus != cost.focus:
            (number,) = other.focus
            is_plain = both.drop(number) > PLAIN and both.view.stones[number - 1].cards[both.seat]
            if is_plain and other.weight >= BESIDES * cost.weight:
                yield Message("why-also-needed", stone=number, card=both.played.laid), (number,)


def _further_merits(
    both: Comparison, cost: Finding, merit: Finding, finishing: tuple[int, ...], *, routes: bool
) -> Iterator[Clause]:
    """The most telling first."""
    if finishing:
        yield Message("why-finish", stones=finishing), finishing
    if routes and (route := worth_telling(both, merit.focus)):
        yield route.words, route.stones
    # Where the cost is a small one, much of the loss is the turn in which to wait for a draw.
    is_timing = cost.kind == Kind.TIMING
    is_early = is_timing or not cost.theme or (both.played.opens and cost.weight < both.loss / 2)
    if is_early and merit.says.name in ("why-builds", "why-completes") and both.gives_nothing_away:
        yield Message("why-free"), ()
    if is_timing and both.is_free and not both.taken:
        yield Message("why-anyway"), ()


def _adding(finding: Finding, clause: Clause | None) -> Finding:
    if not clause:
        return finding
    words, focus = clause
    says = Message("why-clauses", parts=(finding.says, words))
    return finding._replace(says=says, focus=(*finding.focus, *focus))
