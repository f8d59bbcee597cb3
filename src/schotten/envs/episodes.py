"""What the PettingZoo and Gymnasium environments share: a run of seeded games, and drawing them."""

from schotten.core.chance import Chance
from schotten.core.protocols import Game
from schotten.envs.encoding import Encoding

RENDER_MODES = ("ansi", "human")
NOT_STARTED = "The environment has no game yet: call reset() first."


class Episodes:
    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.encoding = encoding
        self._chance, self._number = Chance.from_seed(None), 0
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        if self._game is None:
            raise RuntimeError(NOT_STARTED)
        return self._game

    def check_started(self) -> None:
        if self._game is None:
            raise RuntimeError(NOT_STARTED)

    def start(self, seed: int | None) -> None:
        """A seed deals what `Game(seed=seed)` does, and fixes the games that follow it too."""
        if seed is None:
            self._number += 1
        else:
            self._chance, self._number = Chance.from_seed(seed), 0
        self._game = self.encoding.deal(self.seed_for("deal") if seed is None else seed)

    def seed_for(self, purpose: str) -> int:
        return self._chance.seed_for(f"episode {self._number} {purpose}")

    def render(self, mode: str | None, seat: int | None) -> str | None:
        """The board as that seat sees it: as text, or for `human` on standard output."""
        from schotten.terminal.showing import as_text  # slow to import, and seldom needed

        if mode is None:
            return None
        text = as_text(self.game.view(seat))
        if mode == "human":
            print(text)
            return None
        return text
