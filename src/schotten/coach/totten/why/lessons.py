"""A mistake's theme: the lesson that would have prevented it, which may be wider than its cause."""

from collections.abc import Mapping
from typing import Any

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import OPENED, TOO_LOW
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.routes import SURE, worth_telling
from schotten.coach.totten.why.weighing import LEAST_WORTH

# These name the mistake, whatever the best move does instead.
OWN_THEMES = ("tactic_wasted", "right_to_answer", "wrong_deck", "dead_outs")


def theme_of(both: Comparison, cause: Finding, costs: list[Finding], merit: Finding) -> str:
    played, best = both.played, both.best
    theme, name = cause.theme, cause.says.name
    is_untaken = both.must_take() or (both.taken and {*both.taken} & {*cause.focus})
    is_decisive = cause.kind in (Kind.RACE, Kind.CONCESSION, Kind.ENDING)
    if theme in OWN_THEMES or (is_decisive and not (is_untaken and name == "why-reveals")):
        return theme
    if short_of_outs(cause, costs):
        return "dead_outs"
    if is_untaken:
        return "stone_not_taken"
    route = worth_telling(both, cause.focus)
    is_spare = merit.says.name == "why-waits" or both.spare_place(cause.focus)
    if is_spare and theme != TOO_LOW and not played.opens_bare:
        is_route = played.laid != best.laid and route and (route.is_built or route.chance > SURE)
        return "three_side_by_side" if is_route else "spare_place"
    if route:
        return "three_side_by_side"
    is_early = any(each.theme == OPENED and each.worth > LEAST_WORTH for each in costs)
    is_own = played.opens_bare and not (best.opens_bare or both.here)
    return OPENED if is_early and is_own else theme


def short_of_outs(cause: Finding, costs: list[Finding]) -> Mapping[str, Any] | None:
    """The facts of a cost that finds more of the played card's outs face up than live.

    It needs less evidence if the cause lies at that side anyway.
    """
    least = {Kind.HARM: -1, Kind.TIMING: 1}.get(cause.kind, LEAST_WORTH)
    for args in (each.says.args for each in costs if each.worth > least):
        if "dead" in args and ("outs" not in args or args["outs"].args["count"] < args["count"]):
            return args
    return None
