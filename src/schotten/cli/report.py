"""`schotten report`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from schotten import bots
from schotten.cli.common import AsJson, Refusal, checking, load_game, print_json
from schotten.cli.review import Effort
from schotten.core.errors import IllegalMove, NotationError, quote
from schotten.core.machine import cores
from schotten.core.protocols import Game
from schotten.core.seats import parse_seat
from schotten.core.tags import player_tag
from schotten.core.text import tidy
from schotten.totten import Game as Round
from schotten.totten import Match, replay

Paths = Annotated[
    list[str],
    Argument(metavar="PATH...", help="Records, or folders of .txt records, the oldest first."),
]
Seat = Annotated[str | None, Option(metavar="A", help="Judge this seat in each game.")]
Player = Annotated[str | None, Option(metavar="NAME", help="Judge this player, in any seat.")]
NAMES_SHOWN = 8


def report(
    paths: Paths,
    seat: Seat = None,
    player: Player = None,
    effort: Effort = None,
    as_json: AsJson = False,
) -> None:
    """Estimate a player's level, and find what they keep getting wrong."""
    from schotten.coach.reporting import Entry, report
    from schotten.terminal.advice import progress_bar
    from schotten.terminal.report import draw_report
    from schotten.terminal.waiting import interruptibly

    if seat is not None and player is not None:
        raise Refusal("Give --seat or --player, not both.")
    with checking():
        bots.load("champion", effort=effort)  # the coach has a bot's limits
    games = {file: _load(file) for file in _files(paths)}
    if player is None:
        seats = [(file, _seat(file, game, seat)) for file, game in games.items()]
    else:
        seats = _seats_of(player, games)
    entries = [Entry(file, games[file], each) for file, each in seats]
    with checking(), progress_bar() as show:
        found = interruptibly(lambda: report(entries, effort, cores(), show))
    if as_json:
        print_json(found.to_dict())
    else:
        draw_report(found)


def _files(paths: list[str]) -> list[str]:
    """Each once, however often it was named."""
    files: dict[Path, str] = {}
    for path in paths:
        for file in _records_in(Path(path)) if path != "-" and Path(path).is_dir() else [path]:
            files.setdefault(Path(file).resolve(), file)
    return list(files.values())


def _records_in(folder: Path) -> list[str]:
    """By name, with game-9 before game-10."""
    files = [
        str(file)
        for file in folder.iterdir()
        if file.suffix.lower() == ".txt" and not file.name.startswith(".") and not file.is_dir()
    ]
    if not files:
        raise Refusal(f"{folder} holds no records: none of its files ends in .txt.")
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), file))


def _load(file: str) -> Game:
    try:
        return load_game(file)
    except (NotationError, IllegalMove) as fault:
        raise Refusal(f"{file}: {fault}") from None


def _seat(file: str, game: Game, letter: str | None) -> int:
    if letter is not None:
        try:
            return parse_seat(letter, game.players)
        except NotationError as fault:
            raise Refusal(f"{file}: {fault}") from None
    if isinstance(game, Round | Match):
        known = {seat for each in replay.rounds(game) for seat in replay.known_seats(each)}
        if len(known) == 1:
            return known.pop()
    advice = f"Say whose moves to judge, with --seat or --player. {_names([game])}"
    raise Refusal(f"{file} is not a record from one side. {advice}")


def _seats_of(player: str, games: dict[str, Game]) -> list[tuple[str, int]]:
    """An arena writes a bot's limit after its name, as in `club:0.1s`, which may be left out."""
    named = [(file, seat, name) for file, game in games.items() for seat, name in _players(game)]
    names = {name for *_, name in named}
    meant = (
        names & {player}
        or {name for name in names if tidy(name) == tidy(player)}
        or {name for name in names if tidy(name).rpartition(":")[0] == tidy(player) != ""}
    )
    if len(meant) != 1:
        fault = "More than one player fits" if meant else "No record has a player called"
        raise Refusal(f"{fault} {quote(player)}. {_names(list(games.values()))}")
    return [(file, seat) for file, seat, name in named if name in meant]


def _players(game: Game) -> list[tuple[int, str]]:
    names = (game.tags.get(player_tag(seat)) for seat in range(game.players))
    return [(seat, name) for seat, name in enumerate(names) if name]


def _names(games: list[Game]) -> str:
    names = list(dict.fromkeys(name for game in games for _, name in _players(game)))
    shown = ", ".join(map(quote, names[:NAMES_SHOWN])) + ", ..." * (len(names) > NAMES_SHOWN)
    return f"The players are {shown}." if names else "No player is named, so use --seat."
