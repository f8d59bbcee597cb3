"""Counts an arena's results as they come in, and sums them up as data."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from schotten.bots.builtin import LADDER
from schotten.bots.ratings import RATINGS
from schotten.lab.arenas import elo
from schotten.lab.arenas.intervals import DealScores, win_rate
from schotten.lab.arenas.plan import ArenaPlan
from schotten.lab.arenas.playing import Forfeit, Outcome
from schotten.lab.arenas.sprt import BOUND, Sprt
from schotten.lab.arenas.timing import Timing


class Standings:
    """Every list here has an entry for each entrant, in the plan's order."""

    def __init__(self, plan: ArenaPlan, sprt: Sprt | None = None) -> None:
        if sprt and len(plan.entrants) != 2:
            raise ValueError("The sequential test compares exactly two bots.")
        self.plan, self.sprt = plan, sprt
        self.games = self.draws = 0
        self.wins = [0 for _ in plan.entrants]
        self.deals: list[DealScores] = [Counter() for _ in plan.entrants]
        self.timings = [Timing() for _ in plan.entrants]
        self.scores: elo.Deals = Counter()
        self.forfeits: list[Forfeit] = []

    def add(self, deal: Sequence[Outcome]) -> None:
        table = tuple(sorted(deal[0].seating))
        self.games += len(deal)
        points = tuple(math.fsum(game.share(entrant) for game in deal) for entrant in table)
        self.scores[table, points] += 1
        for entrant, scored in zip(table, points, strict=True):
            self.deals[entrant][scored, len(deal)] += 1
        for game in deal:
            if game.winner is None:
                self.draws += 1
            else:
                self.wins[game.winner] += 1
            for entrant, times in zip(game.seating, game.times, strict=True):
                self.timings[entrant].add(times)
            self.forfeits += game.forfeits

    @property
    def is_decided(self) -> bool:
        return self.sprt is not None and self.sprt.verdict(self.deals[0]) is not None

    def to_dict(self) -> dict[str, Any]:
        """JSON data. A figure that the games don't determine, or don't bound, is None."""
        entrants = range(len(self.plan.entrants))
        elos = self._rated("elo", {entrants[-1]: 0.0})
        ratings = self._rated("rating", self._fixed_ratings())
        return {
            "games": self.games,
            "wins": list(self.wins),
            "draws": self.draws,
            "seed": self.plan.seed,
            "bots": [self._bot(entrant, elos[entrant] | ratings[entrant]) for entrant in entrants],
            "forfeits": [
                {"game": forfeit.game, "bot": forfeit.entrant, "reason": forfeit.reason}
                for forfeit in self.forfeits
            ],
            "sprt": self._sprt(),
        }

    def _fixed_ratings(self) -> dict[int, float]:
        """Of the levels that play as a club's do. A champion's strength depends on its budget."""
        levels = [
            (number, each.name)
            for number, each in enumerate(self.plan.entrants)
            if each.is_as_shipped and each.name in LADDER
        ]
        held = [(number, name) for number, name in levels if name != "champion"] or levels[-1:]
        return {number: float(RATINGS[self.plan.variant.pool][name]) for number, name in held}

    def _rated(self, key: str, held: dict[int, float]) -> list[dict[str, Any]]:
        """Each entrant's rating under `key`, and its interval unless it is one of those `held`."""
        entrants = len(self.plan.entrants)
        rated = [dict.fromkeys([key, f"{key}_interval"]) for _ in range(entrants)]
        for entrant, (rating, *bounds) in elo.ratings(self.scores, entrants, held).items():
            rated[entrant][key] = rating
            if entrant not in held:
                rated[entrant][f"{key}_interval"] = [_finite(bound) for bound in bounds]
        return rated

    def _bot(self, entrant: int, ratings: dict[str, Any]) -> dict[str, Any]:
        rate, *bounds = win_rate(self.deals[entrant])
        return {
            "name": str(self.plan.entrants[entrant]),
            "games": sum(played * count for (_, played), count in self.deals[entrant].items()),
            "win_rate": _finite(rate),
            "win_rate_interval": bounds,
            **ratings,
            "mean_seconds": _finite(self.timings[entrant].mean()),
            "p99_seconds": _finite(self.timings[entrant].percentile(99)),
        }

    def _sprt(self) -> dict[str, Any] | None:
        if self.sprt is None:
            return None
        llr, verdict = self.sprt.llr(self.deals[0]), self.sprt.verdict(self.deals[0])
        return {**asdict(self.sprt), "llr": llr, "bound": BOUND, "accepted": verdict}


def _finite(number: float) -> float | None:
    return number if math.isfinite(number) else None
