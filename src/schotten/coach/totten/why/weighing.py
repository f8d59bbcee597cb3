"""Which of the true findings are worth telling, by a model of how readers judge them.

It is a logistic regression for each sentence. benchmarks/explanation_fit.py fits it.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from schotten.coach.totten.stones import Figures
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.evidence import evidence
from schotten.coach.totten.why.lines import Finding

SHIPPED = Path(__file__).with_name("weights.npz")
# The second of the three labels is "weak".
EXPLAINS, MISLEADS = 0, 2
# A wrong lesson does as much harm as this many right ones do good.
HARM = 8
# A sentence that is worth less is not told.
LEAST_WORTH = 0.4
NEAR = 0.05


def weighed(both: Comparison, findings: Iterable[Finding]) -> list[Finding]:
    """With their `worth`, the highest first. But of nearly equal ones, the more concrete leads."""
    found = list(findings)
    if settled := [each._replace(worth=1) for each in found if each.is_settled]:
        return settled
    found = [*map(_weighed, found, evidence(both, found))]
    least = max([LEAST_WORTH, *(each.worth - NEAR for each in found)])
    near = sorted((each for each in found if each.worth > least), key=lambda each: each.kind)
    return near + sorted((each for each in found if each.worth <= least), key=lambda f: -f.worth)


def _weighed(finding: Finding, figures: Mapping[str, float]) -> Finding:
    log_odds = _weights()[finding.says.name] @ [*figures.values()]
    return finding._replace(worth=float(worth(label_chances(log_odds))))


def label_chances(log_odds: Figures) -> Figures:
    odds = np.exp(log_odds)
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def worth(chances: Figures) -> Figures:
    return np.asarray(chances[..., EXPLAINS] - HARM * chances[..., MISLEADS])


@cache
def _weights() -> Mapping[str, Figures]:
    """By sentence, a row for each label."""
    with np.load(SHIPPED) as stored:
        return dict(zip(stored["names"].tolist(), stored["weights"].astype(float), strict=True))
