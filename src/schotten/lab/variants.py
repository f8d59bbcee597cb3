"""A game and its options, as plain data from which any process can deal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from schotten import rennen, totten
from schotten.core.protocols import Game

CONSTRUCTORS: dict[str, Callable[..., Game]] = {"totten": totten.Game, "rennen": rennen.Game}


@dataclass(frozen=True, slots=True)
class Variant:
    game: str
    # The constructor's keywords; `rounds` makes it a match.
    options: tuple[tuple[str, Any], ...] = ()

    def deal(self, seed: int | None) -> Game:
        options = dict(self.options)
        make = totten.Match if "rounds" in options else CONSTRUCTORS[self.game]
        return make(seed=seed, **options)
