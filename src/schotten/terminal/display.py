"""What the people at the keyboard see, and whose eyes it is for."""

import itertools
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from rich.console import Console
from rich.text import Text

from schotten.core.protocols import Game, View
from schotten.terminal.keyboard import Keyboard
from schotten.terminal.names import Names
from schotten.terminal.presenter import Presenter
from schotten.terminal.screen import say

LINES_THAT_HIDE_A_HAND = 60
LINES_OF_RECAP = 4
INVITATION = Text("Type help for what you can type, or rules for how to play.", "dim")


class Display:
    def __init__(
        self, console: Console, keyboard: Keyboard, presenter: Presenter, names: Names, pause: float
    ) -> None:
        self.console, self.keyboard = console, keyboard
        self.presenter, self.names = presenter, names
        self.pause = pause if console.is_terminal else 0
        self.takes_turns = presenter.has_secrets and list(names.seats).count(None) > 1
        # Whose secrets may be on the screen.
        self.viewer = names.you
        self._last_seen: dict[int, View] = {}
        self._last_board: list[Text] = []

    def say(self, *lines: Text | str) -> None:
        say(self.console, *lines)

    def board(self, view: View) -> None:
        self._last_board = self.presenter.board(view, self.console.width)
        self.say("", *self._last_board, "")

    def turn(self, view: View) -> None:
        """What a person needs in order to move. A board that was just drawn isn't repeated."""
        if self.presenter.board(view, self.console.width) != self._last_board:
            self.board(view)
        self.choices(view)

    def opening(self, game: Game) -> None:
        """A game that is resumed starts with a reminder of its last moves."""
        if not self.takes_turns:
            self.say(*self._recap(game.view(self.viewer)))

    def ending(self, game: Game) -> None:
        view = game.view(self.names.you)
        if self.takes_turns:  # the last moves were told on the private screen
            self.say(*self._recap(view))
        self.board(view)
        self.say(self.presenter.result(view))

    def choices(self, view: View) -> None:
        self.say(*self.presenter.choices(view, self.console.width))

    def tell(self, before: Game, after: Game, not_before: float = 0) -> None:
        """Tells what a move did, waiting until `not_before` so that a person can follow a bot."""
        if before.player != after.player:
            self._last_board = []
        if lines := self._story(before.view(self.viewer), after.view(self.viewer)):
            time.sleep(max(0, not_before - time.monotonic()))
            self.say(*lines)

    def thinking(self, seat: int) -> AbstractContextManager[None]:
        return self.waiting(Text.assemble(self.names.name(seat), " is thinking"))

    @contextmanager
    def waiting(self, reason: Text) -> Iterator[None]:
        if not self.console.is_terminal or self.console.is_dumb_terminal:
            yield
            return
        with self.console.status(reason, spinner="line"):
            yield

    @contextmanager
    def private_screen(self) -> Iterator[None]:
        """Hands are drawn on the terminal's second screen, which has nothing to scroll back to."""
        is_switched = self.takes_turns and self.console.set_alt_screen(True)
        try:
            yield
        finally:
            if is_switched:
                self.console.set_alt_screen(False)

    def hand_over(self, game: Game, seat: int) -> None:
        """Makes sure that it is `seat` who is looking, and tells them what they have missed."""
        if not self.takes_turns or seat == self.viewer:
            return
        if self.viewer is not None:
            self._last_seen[self.viewer] = game.view(self.viewer)
            self.keyboard.read("Press Enter to hide your hand. ")
            self._wipe()
        self.viewer = None
        self.board(game.view(None))
        self.keyboard.read(f"{self.names.name(seat).plain}, take the keyboard and press Enter. ")
        self._wipe()
        self.viewer = seat
        if seat in self._last_seen:
            self.say(*self._story(self._last_seen[seat], game.view(seat)))
        else:
            self.say(INVITATION, *self._recap(game.view(seat)))

    def rewind(self) -> None:
        """After a take-back, what people last saw may never have happened."""
        self._last_seen.clear()
        self._last_board = []

    def _recap(self, view: View) -> list[Text]:
        """The last few sentences. An empty line sets off a board, which mustn't be cut."""
        lines = self._story(None, view)[-LINES_OF_RECAP:]
        return list(itertools.takewhile(len, reversed(lines)))[::-1]

    def _story(self, before: View | None, after: View) -> list[Text]:
        return self.presenter.story(before, after, self.console.width)

    def _wipe(self) -> None:
        self._last_board = []
        self.keyboard.forget()
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
        else:
            self.console.line(LINES_THAT_HIDE_A_HAND)
