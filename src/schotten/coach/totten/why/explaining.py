"""The two sentences: the played move's weightiest cost, and what the best move does instead."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.why.comparing import CLEAR, Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.lessons import ENDINGS, TIMING, short_of_outs, theme_of
from schotten.coach.totten.why.lines import Finding
from schotten.coach.totten.why.merits import merits
from schotten.coach.totten.why.routes import ALMOST_SURE, finish, worth_telling
from schotten.core.messages import Message, reworded, together
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# Another place for the played card is sound if it loses less than this, and this share of the loss.
NEARLY, LEFT_OVER = 0.05, 1 / 6
# A cost is the cause only if it explains this share of the loss, or this much of a large one.
LEAST_SHARE, ENOUGH = 0.08, 0.01
# A second cost is told too if it weighs this share of the first.
BESIDES = 0.6
NEEDS = ("why-needed", "why-belongs", "why-contested", "why-wanted")


def explain(
    view: View, played: Move, best: Move, chances: Mapping[AnyMove, float], worlds: int
) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    others = [move for move in chances if move not in (played, best)]
    as_good = tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD)
    wins = {move: chances[move] for move in (played, best)}
    least = wins[best] - min(NEARLY, LEFT_OVER * (wins[best] - wins[played]))
    places = [move for move in others if move.card == played.card and move not in as_good]
    sound = [move for move in places if chances[move] > least]
    both = Comparison(view, wins, worlds, as_good, sound)
    theme, cost, merit = findings(both)
    return Explanation(
        theme,
        reworded(together(cost.says, merit.says), view.rules.edition.vocabulary),
        as_good,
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
    if not found:
        return OTHER, cost, merit
    theme = theme_of(both, found, merit)
    if cost.says.name in ENDINGS:  # so a route is no news
        return theme, cost, merit
    return theme, *_rounded_off(both, theme, found, merit)


def _rounded_off(
    both: Comparison, theme: str, found: list[Finding], merit: Finding
) -> tuple[Finding, Finding]:
    """Each sentence may get one more clause, and only one of them a route."""
    cost, best = found[0], both.best
    stones, route = finish(both) if both.win > ALMOST_SURE else (), None
    if both.is_fatal():
        cost = _adding(cost, Message("why-also-fatal", **both.fatality()))
    elif cost.theme != "dead_outs" and (dead := short_of_outs(found)):
        cost = _adding(
            cost,
            Message("why-also-dead", stone=both.played.at, goal=dead["goal"], dead=dead["dead"]),
        )
    elif theme == "spare_place" and (spare := both.spare_place) and spare != best.at:
        cost = _adding(cost, Message("why-also-spare", stone=spare), (spare,))
    elif not stones and (route := worth_telling(both, cost.focus)):
        cost = _adding(cost, route.words, route.stones)
    elif theme == "opened_too_soon" != cost.theme:
        cost = _adding(cost, Message("why-also-opens", stone=both.played.at), (both.played.at,))
    elif other := next((each for each in found if _is_second(both, cost, each)), None):
        cost = _adding(cost, Message("why-also-needed", stone=other.focus[0]), other.focus)
    if stones and not best.wins:
        return cost, _adding(merit, Message("why-finish", stones=stones), stones)
    if not route and (route := worth_telling(both, merit.focus)):
        return cost, _adding(merit, route.words, route.stones)
    is_held = merit.says.name == "why-builds" and best.holds_aim
    if found[0].says.name in TIMING and is_held and not (best.opens or both.played.is_sure):
        return cost, _adding(merit, Message("why-free"))
    if found[0].says.name in TIMING and both.is_free and not both.taken:
        return cost, _adding(merit, Message("why-anyway"))
    return cost, merit


def _is_second(both: Comparison, cost: Finding, other: Finding) -> bool:
    if other.says.name not in NEEDS or other.focus == cost.focus:
        return False
    (number,) = other.focus
    is_plain = both.drop(number) > CLEAR and both.view.stones[number - 1].cards[both.seat]
    return bool(is_plain) and other.weight >= BESIDES * cost.weight


def _adding(finding: Finding, clause: Message, focus: tuple[int, ...] = ()) -> Finding:
    says = Message("why-clauses", parts=(finding.says, clause))
    return finding._replace(says=says, focus=(*finding.focus, *focus))
