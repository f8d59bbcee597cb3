"""`schotten puzzles`."""

from collections import Counter
from typing import Annotated, Literal

from typer import Option

from schotten.cli.common import Refusal, checking
from schotten.cli.serve import DataFolder
from schotten.core.chance import check_seed
from schotten.core.folders import data_folder

MOST_AT_ONCE = 10_000


def puzzles(
    count: Annotated[
        int, Option(metavar="N", min=1, max=MOST_AT_ONCE, help="How many to make.")
    ] = 20,
    seed: Annotated[int | None, Option(metavar="N", help="Fixes the games.")] = None,
    data: DataFolder = None,
    stage: Annotated[
        Literal["opening", "middle", "endgame"], Option(help="The part of the round.")
    ] = "endgame",
) -> None:
    """Make more Totten puzzles for the browser table.

    An endgame has one winning move, proved by exact search. At an earlier stage a bot made a
    mistake there, which a deep search has confirmed. Ctrl-C keeps those found so far.
    """
    from schotten.coach.drills import mining
    from schotten.coach.totten import composer
    from schotten.coach.totten import puzzles as shelf
    from schotten.terminal.advice import progress_bar
    from schotten.terminal.screen import plural

    folder = data or data_folder()
    if folder.is_file():
        raise Refusal(f"{folder} is a file: --data names the folder that holds the puzzles.")
    path = folder / shelf.FILE_NAME
    with checking():
        seed = None if seed is None else check_seed(seed)
        known, made = shelf.collection(folder), dict[str, shelf.Puzzle]()
    folder.mkdir(parents=True, exist_ok=True)
    found = composer.compose(seed) if stage == "endgame" else mining.puzzles(seed, stage)
    try:
        with progress_bar() as show:
            for puzzle in found:
                if puzzle and puzzle.id not in known:
                    made[puzzle.id] = puzzle
                show(f"{len(made)} of {count}", len(made) / count)
                if len(made) == count:
                    break
    finally:
        if made:
            shelf.write(path, [*shelf.read(path), *made.values()])
            grades = Counter(puzzle.grade for puzzle in made.values())
            endgames = ", ".join(f"{grades[grade]} {grade}" for grade in shelf.GRADES)
            mix = endgames if stage == "endgame" else f"{len(made)} {stage}"
            print(f"Added {plural(len(made), 'puzzle')} ({mix}) to {path}.")
