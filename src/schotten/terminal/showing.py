"""A position for someone who isn't playing it: what `schotten show` prints."""

from typing import Any

from rich.text import Text

from schotten import rennen
from schotten.core.protocols import Game, View
from schotten.rennen.notation import left_open
from schotten.terminal.names import Names
from schotten.terminal.presenter import Presenter
from schotten.terminal.presenters import PRESENTERS
from schotten.terminal.screen import new_console, say

PLAIN_WIDTH = 80


def as_data(game: Game) -> dict[str, Any]:
    view = game.view(None)
    return view.to_dict() | _presenter(game).facts(view)


def draw(game: Game) -> None:
    console, view, presenter = new_console(), game.view(None), _presenter(game)
    say(console, Text(presenter.title(view), "bold"), "", *presenter.board(view, console.width), "")
    if view.player is None:
        say(console, presenter.result(view))
    else:
        say(console, Text.assemble(_names(game).name(view.player), " is to move."))
    say(console, *presenter.verdicts(view, console.width))


def made_up(game: Game) -> str | None:
    """A note on what the board shows although the record didn't give it."""
    if isinstance(game, rennen.Game) and left_open(game):
        return "The record has no 'Track:' and no 'Seed:', so this track is made up."
    return None


def as_text(view: View) -> str:
    """The board as the view's seat sees it, with no colours."""
    presenter = PRESENTERS[view.game](Names([None] * view.players))
    return "\n".join(line.plain.rstrip() for line in presenter.board(view, PLAIN_WIDTH))


def _names(game: Game) -> Names:
    return Names([None] * game.players)


def _presenter(game: Game) -> Presenter:
    return PRESENTERS[game.view(None).game](_names(game))
