"""A game and its options, as plain data from which any process can deal."""

from dataclasses import dataclass
from typing import Any

from schotten.core.protocols import Game
from schotten.games import GAMES


@dataclass(frozen=True, slots=True)
class Variant:
    game: str
    options: tuple[tuple[str, Any], ...] = ()

    @property
    def pool(self) -> str:
        """Whose ratings hold for it."""
        return GAMES[self.game].pool(dict(self.options))

    def deal(self, seed: int | None) -> Game:
        return GAMES[self.game].deal(seed=seed, **dict(self.options))
