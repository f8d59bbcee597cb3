"""The folder in which an arena saves its games."""

from collections.abc import Iterable
from pathlib import Path

from schotten.core.files import create_file, replace_file
from schotten.lab.arenas.playing import Outcome


class Archive:
    def __init__(self, folder: Path, games: int, overwrite: bool, played: int = 0) -> None:
        """Checks the folder before any game is played. Raises `ValueError` or `OSError`.

        An arena that resumes after `played` games adds to the folder, and replaces nothing.
        """
        if folder.exists() and not folder.is_dir():
            raise ValueError(f"{folder} is a file: the records need a folder.")
        if not overwrite and not played and any(folder.glob("game-*.txt")):
            raise ValueError(f"{folder} holds games already: name another, or add --overwrite.")
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.digits = folder, max(4, len(str(games)))
        self.write = replace_file if overwrite else create_file

    def add(self, games: Iterable[Outcome]) -> None:
        for game in games:
            if game.record is not None:
                path = self.folder / f"game-{game.number:0{self.digits}}.txt"
                # The deal at which an arena was cut off may be here already.
                if not path.is_file() or path.read_bytes() != game.record.encode():
                    self.write(path, game.record)
