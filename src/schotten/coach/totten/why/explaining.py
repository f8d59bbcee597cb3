"""The two sentences: the played move's main cost, and what the best move does instead."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.why.clauses import with_clauses
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.lessons import theme_of
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.merits import avoiding, merits
from schotten.coach.totten.why.thresholds import AS_GOOD
from schotten.coach.totten.why.weighing import LEAST_WORTH, weighed
from schotten.core.messages import reworded, together
from schotten.totten import Move, View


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
    return theme, *with_clauses(both, theme, cost, merit, every)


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
