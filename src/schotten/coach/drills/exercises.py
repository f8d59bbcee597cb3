"""The shipped exercises: positions from games, by theme, which `scripts/drills.py` mines.

Reading them needs no engine.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from schotten.coach import reviews
from schotten.coach.ledger import MISTAKE, Decision
from schotten.coach.totten.puzzles import id_of
from schotten.core.files import replace_file
from schotten.core.protocols import AnyMove, View
from schotten.games import loads

FOLDER = Path(__file__).with_name("shipped")
STAGES = ("opening", "middle", "late")


class Exercise(NamedTuple):
    """A position from a game, as its player saw it, and the mistake `played` that gives its theme.

    `wins` has a deep search's chance for each legal move, in percent and in the order of the moves'
    texts. It says which moves are right, so no later search can disagree. A race needs none, as
    the coach judges it exactly.
    """

    variant: str
    stage: str
    record: str
    played: str
    wins: Sequence[int] = ()

    @property
    def id(self) -> str:
        return id_of(self.record)

    def view(self) -> Any:
        game = loads(self.record)
        return game.view(game.player)

    def mistake(self) -> Decision:
        view = self.view()
        (move,) = (move for move in view.legal_moves() if str(move) == self.played)
        return judged(view, move, self.wins)


class Drill(NamedTuple):
    """`loss_a_game` is what the theme costs `beginner` and `club`. The lesson shows `examples`."""

    loss_a_game: float
    examples: Sequence[Exercise]
    exercises: Sequence[Exercise]


def packed(chances: Mapping[AnyMove, float]) -> list[int]:
    """Only a proof may read as certain."""
    wins = (chances[move] for move in sorted(chances, key=str))
    return [round(100 * (min(max(win, 0.01), 0.99) if 0 < win < 1 else win)) for win in wins]


def unpacked(view: View, wins: Sequence[int]) -> dict[Any, float]:
    """Best first."""
    pairs = zip(sorted(view.legal_moves(), key=str), wins, strict=True)
    return {move: win / 100 for move, win in sorted(pairs, key=lambda pair: -pair[1])}


def is_right(loss: float) -> bool:
    """Less than a mistake. Whole percents differ by a hair more or less than they should."""
    return round(loss, 9) < MISTAKE


def right_moves(chances: Mapping[AnyMove, float]) -> list[AnyMove]:
    best = max(chances.values())
    return [move for move, win in chances.items() if is_right(best - win)]


def judged(view: Any, move: Any, wins: Sequence[int], effort: int | None = None) -> Decision:
    """By an exercise's own figures if it has any, and otherwise as a review would."""
    if not wins:
        return reviews.weigh(view, move)
    from schotten.coach.totten.review import decide

    return decide(view, move, unpacked(view, wins), effort)


@cache
def shipped() -> dict[str, dict[str, Drill]]:
    """By pool and theme, the dearest theme first."""
    return {path.stem: _read(path) for path in sorted(FOLDER.glob("*.json"))}


@cache
def by_id() -> dict[str, Exercise]:
    drills = [drill for themes in shipped().values() for drill in themes.values()]
    return {each.id: each for drill in drills for each in (*drill.examples, *drill.exercises)}


def _read(path: Path) -> dict[str, Drill]:
    return {
        theme: Drill(loss, *([Exercise(*row) for row in rows] for rows in lists))
        for theme, (loss, *lists) in json.loads(path.read_bytes()).items()
    }


def write(pool: str, drills: Mapping[str, Drill]) -> None:
    """An exercise a line."""
    dearest = sorted(drills.items(), key=lambda pair: -pair[1].loss_a_game)
    text = json.dumps(dict(dearest), separators=(",", ":"))
    replace_file(FOLDER / f"{pool}.json", text.replace('["', '\n["') + "\n")
