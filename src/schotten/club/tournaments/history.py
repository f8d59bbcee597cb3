"""What the earlier rounds mean for the next."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations

# The players at a table, of whom the first starts. One alone has a bye.
Group = tuple[str, ...]


class History:
    def __init__(self, groups: Iterable[Group]) -> None:
        self.met: dict[str, Counter[str]] = defaultdict(Counter)
        self.byes: Counter[str] = Counter()
        # Starts beyond a fair share, in twelfths of one.
        self.starts: Counter[str] = Counter()
        for group in groups:
            if len(group) == 1:
                self.byes[group[0]] += 1
            self.starts[group[0]] += 12
            for player in group:
                self.starts[player] -= 12 // len(group)
            for one, other in permutations(group, 2):
                self.met[one][other] += 1

    def have_all_met(self, players: list[str]) -> bool:
        return all(self.met[one][other] for one, other in permutations(players, 2))

    def seated(self, group: Iterable[str]) -> Group:
        """Whoever has started least often starts."""
        return tuple(sorted(group, key=lambda player: self.starts[player]))
