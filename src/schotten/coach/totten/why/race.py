"""What a move costs by losing a turn, though no stone's chance need show it."""

from collections.abc import Iterator, Sequence

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Branch, Finding, Kind, given
from schotten.coach.totten.why.playouts import SOON
from schotten.coach.totten.why.routes import ROWS, finish, near_row, row_ahead
from schotten.coach.totten.why.thresholds import CLEAR
from schotten.totten.results import Result, victory

ROW, STONE = "three_side_by_side", "stone_not_taken"


def too_slow(both: Comparison) -> Iterator[Finding]:
    played, best, stones = both.played, both.best, finish(both)
    if both.is_fatal():
        says = played.say("why-allows-win", **both.fatality())
        rival, focus = 1 - both.seat, (both.last_straw,)
        result = victory(given(played.claimed(rival), focus, rival), rival)
        yield Finding(says, focus, Kind.ENDING, theme_of_loss(result))
        return
    is_delay = stones and all(both.drop(n) < CLEAR for n in stones)  # and no more than that
    if is_delay and _is_urgent(both, stones):
        says = played.say("why-delays-win", stones=stones)
        yield Finding(
            says, stones, Kind.ENDING, ROW if stones in ROWS and not both.taken else STONE
        )
    theme = STONE if both.taken else ROW
    if (row := row_ahead(both)) and _is_urgent(both, row):
        yield Finding(played.say("why-detour", stones=row), row, Kind.RACE, theme)
    if both.gained_time > CLEAR and (row := near_row(both)) and _is_urgent(both, row):
        better, worse = (float(each.playouts.won_soon.mean()) for each in (best, played))
        says = played.say("why-slower", stones=row, turns=SOON, better=better, worse=worse)
        yield Finding(says, row, Kind.RACE, theme)


def theme_of_loss(result: Result | None) -> str:
    """For a move after which the opponent wins."""
    return ROW if result and result.ending == "adjacent" else "stone_given_away"


def _works_on(branch: Branch, stones: Sequence[int]) -> bool:
    return bool({*branch.touched, *branch.proved[branch.seat], *branch.unblocks} & {*stones})


def _is_urgent(both: Comparison, stones: Sequence[int]) -> bool:
    """Whether every good move works on them, and the played one doesn't."""
    return all(_works_on(good, stones) for good in both.good) and not _works_on(both.played, stones)
