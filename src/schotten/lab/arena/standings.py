"""Counts an arena's results as they come in, and sums them up as data."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from schotten.lab.arena import elo
from schotten.lab.arena.intervals import DealScores, win_rate
from schotten.lab.arena.plan import Plan
from schotten.lab.arena.playing import Forfeit, Outcome
from schotten.lab.arena.sprt import BOUND, Sprt
from schotten.lab.arena.timing import Timing


class Standings:
    """Every list here has an entry for each entrant, in the plan's order."""

    def __init__(self, plan: Plan, sprt: Sprt | None = None) -> None:
        if sprt and len(plan.entrants) != 2:
            raise ValueError("The sequential test compares exactly two bots.")
        self.plan, self.sprt = plan, sprt
        self.games = self.draws = 0
        self.wins = [0 for _ in plan.entrants]
        self.deals: list[DealScores] = [Counter() for _ in plan.entrants]
        self.timings = [Timing() for _ in plan.entrants]
        self.tables: Counter[tuple[int, ...]] = Counter()
        self.forfeits: list[Forfeit] = []

    def add(self, deal: Sequence[Outcome]) -> None:
        table = tuple(sorted(deal[0].seating))
        self.games += len(deal)
        self.tables[table] += len(deal)
        for entrant in table:
            self.deals[entrant][math.fsum(game.share(entrant) for game in deal), len(deal)] += 1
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
        points = [sum(won * count for (won, _), count in own.items()) for own in self.deals]
        elos = elo.ratings(self.tables, points)
        return {
            "games": self.games,
            "wins": list(self.wins),
            "draws": self.draws,
            "seed": self.plan.seed,
            "bots": [self._bot(entrant, elos) for entrant in range(len(elos))],
            "forfeits": [
                {"game": forfeit.game, "bot": forfeit.entrant, "reason": forfeit.reason}
                for forfeit in self.forfeits
            ],
            "sprt": self._sprt(),
        }

    def _bot(self, entrant: int, elos: list[float]) -> dict[str, Any]:
        rate, *bounds = win_rate(self.deals[entrant])
        games = sum(count for table, count in self.tables.items() if entrant in table)
        elo_bounds = [elo.rating_for(bound, entrant, self.tables, elos) for bound in bounds]
        is_anchor = entrant == len(elos) - 1
        return {
            "name": str(self.plan.entrants[entrant]),
            "games": games,
            "win_rate": _finite(rate),
            "win_rate_interval": bounds,
            "elo": elos[entrant] if games and self.deals[-1] else None,
            "elo_interval": None
            if is_anchor or not self.deals[-1]
            else [_finite(bound) for bound in elo_bounds],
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
