"""Reviews one player's games, for a report."""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.coach import reviews
from schotten.coach.ledger import Contest
from schotten.coach.reports import Report, summary
from schotten.coach.results import NoAdvice, Progress
from schotten.coach.scores import Score, score
from schotten.core.protocols import Game
from schotten.core.seats import check_seat, seat_letter
from schotten.games import GAMES, POOLS
from schotten.totten import Game as Round
from schotten.totten import replay


class Entry(NamedTuple):
    """A seat to judge. An error calls its game by the `name`."""

    name: str
    game: Game
    seat: int


def report(
    entries: Sequence[Entry], effort: int | None, threads: int, progress: Progress | None = None
) -> Report:
    """Whatever is wrong with a game is found before any is reviewed."""
    if not entries:
        raise NoAdvice("A report needs at least one game.")
    first = _pool(entries[0].game)
    for entry in entries:
        if (pool := _pool(entry.game)) != first:
            raise NoAdvice(
                f"{entries[0].name} is {POOLS[first].title}, but {entry.name} is "
                f"{POOLS[pool].title}. Each has its own ratings, and so needs its own report."
            )
    plans = [(entry.seat, _contests(entry)) for entry in entries]
    games: list[list[Score]] = []
    for number, (seat, contests) in enumerate(plans):
        if progress:
            progress(f"Reviewing game {number + 1} of {len(plans)}", number / len(plans))
        found = reviews.review_all(contests, effort=effort, threads=threads)
        games.append([each for review in found if (each := score(review, seat))])
    if summed := summary(games, _effort_share(entries[0].game, effort)):
        return summed
    raise NoAdvice("There is nothing to judge: the player had no choice to make in any game.")


def _effort_share(game: Game, effort: int | None) -> float:
    """Only Totten's figures come from a search, whose noise passes for errors."""
    view = game.view(None)
    return effort / reviews.usual_effort(view) if effort and view.game == "totten" else 1


def _contests(entry: Entry) -> list[Contest]:
    """Those that have moves, to be judged for the seat alone."""
    name, game, seat = entry
    try:
        check_seat(seat, game.players)
        contests = reviews.contests(game) if _has_moves(game) else []
    except ValueError as fault:
        raise type(fault)(f"{name}: {fault}") from None
    known = [each for each in contests if _is_known(each.start, seat)]
    if contests and not known:
        raise NoAdvice(f"{name}: {seat_letter(seat)}'s hand is unknown, so it can't be judged.")
    return [contest._replace(only=seat) for contest in known]


def _has_moves(game: Game) -> bool:
    return any(GAMES[game.view(None).game].replay(game.copy()))


def _is_known(start: Game, seat: int) -> bool:
    return not isinstance(start, Round) or seat in replay.known_seats(start)


def _pool(game: Game) -> str:
    description = GAMES[game.view(None).game]
    return description.pool(description.options_of(game))
