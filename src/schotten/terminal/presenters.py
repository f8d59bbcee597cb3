"""Each game's presenter, by the game's name."""

from collections.abc import Callable

from schotten.terminal.names import Names
from schotten.terminal.presenter import Presenter
from schotten.terminal.rennen.presenter import RennenPresenter
from schotten.terminal.totten.presenter import TottenPresenter

PRESENTERS: dict[str, Callable[[Names], Presenter]] = {
    "totten": TottenPresenter,
    "rennen": RennenPresenter,
}
