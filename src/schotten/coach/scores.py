"""What is kept of one seat in one reviewed contest: enough for its level and its leaks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from schotten import rennen, totten
from schotten.coach.fitted import VARIANTS
from schotten.coach.ledger import Review, Step
from schotten.core.protocols import View

PLACES = 4
# Far more than a contest has of anything. It keeps sums of stored scores finite.
MOST = 1e6
# A loss well below this costs about its size.
KNEE = 0.1
LEAST_WEIGHT = 0.01


@dataclass(frozen=True, slots=True)
class Score:
    """`errors` is the sum of the losses in `decisions` decisions, where a win is 1.

    `themes` has the number of each theme's mistakes, and their loss. The level is estimated from
    `cost` and `weight`, which `measure` explains. A score that was stored before there were themes
    and levels has None for these three.
    """

    variant: str
    errors: float
    decisions: int
    themes: Mapping[str, tuple[int, float]] | None = None
    cost: float | None = None
    weight: float | None = None

    @property
    def pool(self) -> str:
        """The key of its ratings in `bots.ratings.RATINGS`."""
        return VARIANTS[self.variant].pool

    def to_dict(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        if self.themes is not None:
            data["themes"] = {theme: list(tally) for theme, tally in self.themes.items()}
        return {key: value for key, value in data.items() if value is not None}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], variant: str) -> Self:
        """`variant` is for a score that doesn't name its own. Raises `ValueError`."""
        try:
            themes, is_rated = data.get("themes"), "cost" in data
            score = cls(
                data.get("variant", variant),
                _amount(data["errors"]),
                int(_amount(data["decisions"])),
                None
                if themes is None
                else {theme: (int(_amount(n)), _amount(x)) for theme, (n, x) in themes.items()},
                _amount(data["cost"]) if is_rated else None,
                _amount(data["weight"]) if is_rated else None,
            )
            if score.variant in VARIANTS:
                return score
        except (AttributeError, KeyError, TypeError, ValueError):
            pass
        raise ValueError("This is no score of a reviewed game.")


def _amount(number: float) -> float:
    if not 0 <= number <= MOST:
        raise ValueError
    return float(number)


def variant_of(game: str, options: Mapping[str, Any], players: int = 2) -> str:
    """Games of one variant show a player's level by the same amount of error."""
    if game == "rennen":
        return f"rennen_{players}"
    return next((flag for flag in ("battle_line", "tactics") if options.get(flag)), "base")


def score(review: Review, seat: int) -> Score | None:
    """None if the seat had no decision that could be judged."""
    steps = [step for step in review.steps if step.seat == seat]
    judged = [(step.view, step.decision) for step in steps if step.decision]
    if not judged:
        return None
    # Claiming by hand adds many steps at which there is next to nothing to get wrong.
    cost, weight = measure(
        (decision.best.win, decision.loss)
        for view, decision in judged
        if decision.loss or not (isinstance(view, totten.View) and view.phase == "claim")
    )
    return Score(
        _variant(steps[0].view),
        round(sum(decision.loss for _, decision in judged), PLACES),
        len(judged),
        _themes(review.steps, seat),
        round(cost, PLACES),
        round(weight, PLACES),
    )


def measure(decisions: Iterable[tuple[float, float]]) -> tuple[float, float]:
    """The cost and the weight of decisions, each given as the best move's chance and the loss.

    Little can be lost once the result is all but certain, so such a decision has little weight.
    A great loss says more of the position than of the player, so it costs less than its size.
    """
    cost = weight = 0.0
    for chance, loss in decisions:
        cost += KNEE * math.log1p(loss / KNEE)
        weight += max(4 * chance * (1 - chance), LEAST_WEIGHT, loss)
    return cost, weight


def _variant(view: View) -> str:
    if isinstance(view, rennen.View):
        return variant_of(view.game, {}, len(view.racing))
    assert isinstance(view, totten.View)
    return variant_of(view.game, asdict(view.rules))


def _themes(steps: Iterable[Step], seat: int) -> dict[str, tuple[int, float]]:
    """Mistakes that missed the same move count as one: the dearest of them."""
    groups = defaultdict(list)
    for index, step in enumerate(steps):
        if step.seat == seat and step.explanation:
            first = index if step.repeats is None else step.repeats
            groups[first].append((step.loss or 0.0, step.explanation.theme))
    losses = defaultdict(list)
    for loss, theme in map(max, groups.values()):
        losses[theme].append(loss)
    return {theme: (len(each), round(sum(each), PLACES)) for theme, each in losses.items()}
