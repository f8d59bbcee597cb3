"""One game at the keyboard, from its first board to its result."""

import functools
import time
from contextlib import suppress

from rich.text import Text

from schotten.bots.asking import ask
from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.protocols import AnyMove, Bot, Game
from schotten.lab.entrants import dismiss
from schotten.terminal import person
from schotten.terminal.display import INVITATION, Display
from schotten.terminal.saving import SaveFile
from schotten.terminal.waiting import interruptibly

TAKEN_BACK = "The move is taken back."


class Session:
    def __init__(
        self, game: Game, display: Display, save: SaveFile, *, seed: int | None, real_dice: bool
    ) -> None:
        # A move is made on a copy that then takes this one's place. So an interruption at any
        # moment leaves a whole game to save, and the earlier ones are there for `undo`.
        self.game = game
        self.display, self.save, self.real_dice = display, save, real_dice
        chance = Chance.from_seed(seed)
        self._bots = [
            entrant.load(chance.seed_for(f"seat {seat}")) if entrant else None
            for seat, entrant in enumerate(display.names.seats)
        ]
        self._decisions: list[Game] = []

    def run(self) -> None:
        """Plays to the end, unless `Quit` or an interruption comes first."""
        display, presenter = self.display, self.display.presenter
        display.say(Text(presenter.title(self.game.view(None)), "bold"))
        if None in self._bots and not self.game.is_over:
            display.say(INVITATION)
        display.opening(self.game)
        with display.private_screen():
            while (seat := self.game.player) is not None:
                if bot := self._bots[seat]:
                    self._bot_turn(seat, bot)
                else:
                    self._person_turn(seat)
        dismiss(self._bots)
        display.ending(self.game)

    def _bot_turn(self, seat: int, bot: Bot) -> None:
        not_before = time.monotonic() + self.display.pause
        try:
            with self.display.thinking(seat):
                move = interruptibly(functools.partial(ask, bot, self.game.view(seat)))
        except IllegalMove as fault:
            self.display.say(Text(str(fault), "red"))
            self._concede(seat, "forfeit")
            return
        try:
            self._play(move, not_before)
        except person.Undo:  # typed in the place of the bot's dice
            self._undo()

    def _person_turn(self, seat: int) -> None:
        with suppress(OSError):  # the last save, on leaving, reports what is wrong
            self.save.write(self.game)
        before, view = self.game, self.game.view(seat)
        self.display.hand_over(before, seat)
        self.display.turn(view)
        while self.game is before:
            try:
                self._play_typed(person.read_move(self.display, view))
            except (IllegalMove, NotationError) as fault:
                self.display.say(Text(str(fault), "red"))
            except person.Resign:
                self._concede(seat, "resign")
            except person.Undo:
                self._undo()

    def _play_typed(self, move: AnyMove) -> None:
        if self.display.presenter.has_dice(move) and not self.real_dice:
            raise IllegalMove("The computer rolls here. To roll your own, start with --real-dice.")
        try:
            self._play(move, is_typed=True)
        except person.Undo:  # typed in the place of this move's dice, so it is this move that goes
            self.display.say(TAKEN_BACK)

    def _play(self, move: AnyMove, not_before: float = 0, is_typed: bool = False) -> None:
        presenter = self.display.presenter
        if self.real_dice:
            question = functools.partial(person.ask, self.display)
            move = presenter.with_real_dice(move, self.game.view(self.game.player), question)
        after = self.game.copy()
        after.play(move)
        if is_typed or presenter.has_dice(move):
            self._decisions.append(self.game)
            not_before = 0
        self._advance(after, not_before)

    def _concede(self, seat: int, reason: str) -> None:
        after = self.game.copy()
        after.concede(seat, reason)
        self._advance(after)

    def _advance(self, after: Game, not_before: float = 0) -> None:
        before, self.game = self.game, after
        self.display.tell(before, after, not_before)

    def _undo(self) -> None:
        if not self._decisions:
            self.display.say(Text("There is no move to take back.", "red"))
            return
        self.game = self._decisions.pop()
        self.display.rewind()
        self.display.say(TAKEN_BACK)
