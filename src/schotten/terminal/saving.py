"""Keeps a game in progress on disk, without ever replacing anything but its own last save."""

import time
from contextlib import suppress
from pathlib import Path

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.files import create_file, replace_file
from schotten.core.folders import data_folder
from schotten.core.protocols import Game
from schotten.games import load


def games_folder() -> Path:
    return data_folder() / "games"


def last_unfinished() -> Path | None:
    """The most recently saved game that can be played on."""
    saved = [path for path in games_folder().glob("*.txt") if path.is_file()]
    for path in sorted(saved, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(OSError, NotationError, IllegalMove):
            if not load(path).is_over:
                return path
    return None


class SaveFile:
    def __init__(self, path: Path, may_replace: bool = False) -> None:
        self.path = path
        self._may_replace = may_replace
        self._written: str | None = None

    @classmethod
    def for_game(cls, game: Game, source: Path | None = None) -> "SaveFile":
        """A new file in the games folder; or `source`, if it is one of those, and unedited."""
        if source is not None and source.resolve().parent == games_folder().resolve():
            resumed = cls(source)
            resumed._written = game.record()
            return resumed
        return cls(games_folder() / f"{game.view(None).game}-{time.strftime('%Y%m%d-%H%M%S')}.txt")

    def write(self, game: Game) -> None:
        """Raises `OSError`. A file that someone else wrote is kept, and ours goes beside it."""
        record = game.record()
        if self._may_replace or self._is_ours():
            replace_file(self.path, record)
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path = create_file(self.path, record)
        self._written = record

    def _is_ours(self) -> bool:
        try:
            return self._written is not None and self.path.read_text("utf-8") == self._written
        except (OSError, UnicodeDecodeError):
            return False
