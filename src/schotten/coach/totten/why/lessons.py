"""A mistake's theme: the lesson that would have prevented it, which may be wider than its cause."""

from collections.abc import Mapping
from typing import Any

from schotten.coach.themes import OTHER
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.routes import SURE, worth_telling

# These name the mistake, whatever the best move does instead.
OWN_THEMES = ("tactic_wasted", "right_to_answer", "wrong_deck", "dead_outs")
# A side that is closed with a lower chance is as good as given up.
HOPELESS = 0.1


def theme_of(both: Comparison, found: list[Finding], merit: Finding) -> str:
    """`found` has the costs, the cause first."""
    cause, played, best = found[0], both.played, both.best
    theme, name = cause.theme or OTHER, cause.says.name
    is_untaken = both.must_take() or (both.taken and {*both.taken} & {*cause.focus})
    is_decisive = cause.kind in (Kind.RACE, Kind.CONCESSION, Kind.ENDING)
    if theme in OWN_THEMES or (is_decisive and not (is_untaken and name == "why-reveals")):
        return theme
    if short_of_outs(found):
        return "dead_outs"
    if is_untaken:
        return "stone_not_taken"
    if name == "why-beatable" and played.odds[played.at] < HOPELESS:
        return "stone_given_away"
    route = worth_telling(both, cause.focus)
    is_spare = merit.says.name == "why-waits" or both.spare_place(cause.focus)
    if is_spare and theme != "answered_too_low" and not played.opens_bare:
        is_route = played.laid != best.laid and route and (route.is_built or route.chance > SURE)
        return "three_side_by_side" if is_route else "spare_place"
    if route:
        return "three_side_by_side"
    opening = max((each.weight for each in found if each.theme == "opened_too_soon"), default=0)
    return "opened_too_soon" if played.opens_bare and opening > cause.weight / 2 else theme


def short_of_outs(found: list[Finding]) -> Mapping[str, Any] | None:
    """The facts of a cost that finds more of the played card's outs face up than live."""
    for args in (each.says.args for each in found):
        if "dead" in args and ("outs" not in args or args["outs"].args["count"] < args["count"]):
            return args
    return None
