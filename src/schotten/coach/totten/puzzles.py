"""The proved endgames, a user's own puzzles, and the files that hold them. It needs no engine."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from schotten.core.files import replace_file

FORMAT = 2  # the latest; it adds puzzles that are `UNPROVED`
FILE_NAME = "puzzles.json"
SHIPPED = Path(__file__).with_name(FILE_NAME)
LARGEST_FILE = 20 << 20

# By the most turns of one's own that the win takes, the first one included.
GRADES = {"easy": 2, "medium": 3, "hard": 7}
UNPROVED = 0


class BadPuzzles(ValueError):
    """A file of puzzles can't be read. The message is for its owner."""


class Puzzle(NamedTuple):
    """`turns` counts the solver's own, against the longest defence, or is `UNPROVED`."""

    record: str
    solution: str
    turns: int

    @property
    def id(self) -> str:
        return id_of(self.record)

    @property
    def grade(self) -> str:
        """Of a proved one."""
        return next((grade for grade, most in GRADES.items() if self.turns <= most), "hard")


def id_of(record: str) -> str:
    """Players' training is kept by it."""
    return hashlib.sha256(record.encode()).hexdigest()[:10]


def read(path: Path) -> list[Puzzle]:
    """None at all, if there is no such file."""
    if not path.exists():
        return []
    damaged = BadPuzzles(f"{path} is damaged, or holds no puzzles: mend it, or move it away.")
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise damaged
    try:
        saved = json.loads(path.read_bytes())
        is_later = saved["format"] > FORMAT
        puzzles = [] if is_later else [Puzzle(**each) for each in saved["puzzles"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise damaged from None
    if is_later:
        raise BadPuzzles(f"{path} was written by a later release: upgrade to read it.")
    if any(tuple(map(type, puzzle)) != (str, str, int) for puzzle in puzzles):
        raise damaged
    return puzzles


def write(path: Path, puzzles: Sequence[Puzzle]) -> None:
    lines = ",\n".join(json.dumps(puzzle._asdict()) for puzzle in puzzles)
    replace_file(path, f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n')


def collection(data: Path) -> dict[str, Puzzle]:
    """By id: the shipped puzzles, then those made in a data folder."""
    paths = SHIPPED, data / FILE_NAME
    return {puzzle.id: puzzle for path in paths for puzzle in read(path)}
