"""The times of a bot's moves, in constant memory however many there are."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

# Each bucket is half a percent wider than the last.
BUCKET_RATIO = 1.005
SHORTEST_SECONDS = 1e-7


@dataclass(slots=True)
class Timing:
    moves: int = 0
    total: float = 0.0
    buckets: Counter[int] = field(default_factory=Counter)

    def add(self, times: Iterable[float]) -> None:
        for seconds in times:
            self.moves += 1
            self.total += seconds
            self.buckets[math.ceil(math.log(max(seconds, SHORTEST_SECONDS), BUCKET_RATIO))] += 1

    def mean(self) -> float:
        return self.total / self.moves if self.moves else math.nan

    def percentile(self, percent: float) -> float:
        """A time that this share of the moves kept within, rounded up to its bucket's end."""
        within = 0
        for bucket in sorted(self.buckets):
            within += self.buckets[bucket]
            if 100 * within >= percent * self.moves:
                return BUCKET_RATIO**bucket
        return math.nan
