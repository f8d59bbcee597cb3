"""Golden playthroughs. `python -m tests.totten.pinned` writes them again: read the diff."""

from pathlib import Path

from schotten import totten
from schotten.core.chance import Chance

FOLDER = Path(__file__).with_name("golden")
GAMES = {
    "base": lambda: totten.Game(seed=1),
    "expert-manual": lambda: totten.Game(seed=2, expert=True, claims="manual"),
    "tactics": lambda: totten.Game(seed=3, tactics=True),
    "match": lambda: totten.Match(rounds=2, seed=4, tactics=True, expert=True),
}


def playthrough(name):
    """A record, with a note on each move: its place among the legal ones, and its claims."""
    game, chance, notes = GAMES[name](), Chance(0), []
    while not game.is_over:
        moves, before = game.legal_moves(), game.view(None)
        [index] = chance.below(f"{name} {len(notes)}", [len(moves)])
        game.play(moves[index])
        after = (*game.view(None).earlier_rounds, game.view(None))[before.round - 1]
        claims = [event for event in after.history[len(before.history) :] if event.reason]
        note = f"{'AB'[before.player]}, {index + 1} of {len(moves)}"
        note += "".join(f". Stone {claim.stone}: {claim.reason[:-1]}" for claim in claims)
        notes.append(note + (f". Points: {after.result.scores}" if after.result else ""))
    lines = game.record().splitlines()
    return "".join(
        f"{line:20} # {notes.pop(0)}\n" if line and ":" not in line else f"{line}\n"
        for line in lines
    )


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), "utf-8")
