"""A round as somebody enters it from a real table: one entry for each thing that happened.

Entries are a record's lines, except that with manual claims they may leave out `done`. A card's
entry then names its draw, as with automatic claims, and a claim may follow the turn's draw.
"""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of
from schotten.core.seats import CONCESSIONS, parse_concession
from schotten.core.text import tidy
from schotten.totten.game import Game
from schotten.totten.history import Event
from schotten.totten.moves import DONE, Drawing, Move
from schotten.totten.notation.typed import interpret_line
from schotten.totten.reading import TOTTEN
from schotten.totten.stones import Stone

# The moves that a turn's draw follows. Recruiter draws for itself.
DRAWING = ("play", "strategist", "banshee", "traitor")


class Written(NamedTuple):
    """A line of the record, and the index of the entry that it stands for or follows."""

    line: str
    entry: int


class Transcript:
    """The round after the first `count` entries, or after as many of them as fit."""

    def __init__(self, start: Game, entries: Sequence[str] = (), count: int | None = None) -> None:
        self.game = start.copy()
        self.written: list[Written] = []
        self.seats: list[int] = []  # who made each entry
        self.claimed: list[list[int]] = []  # the stones that each entry left to the rules to claim
        self.fault: Message | str | None = None
        # While claims may still be added: the round before the `done` that was left out, and the
        # place of that `done` in `written`.
        self._claiming: tuple[Game, int] | None = None
        if not _says_done(entries, 0):
            self._imply(DONE)
        for index, text in enumerate(entries[:count]):
            if not self.enter(text, says_done=_says_done(entries, index + 1)):
                break

    @property
    def claims(self) -> list[Move]:
        """Those that may be entered although their step is over."""
        moves = self._claiming[0].legal_moves() if self._claiming else []
        return [move for move in moves if move != DONE]

    def wins_by(self, claim: str) -> bool:
        """Of one of `claims`."""
        assert self._claiming
        trial = self._claiming[0].copy()
        trial.play(claim)
        return trial.is_over

    def enter(self, text: str, says_done: bool = False) -> bool:
        """Whether it fits. With `says_done`, a later entry ends the claims that follow this one."""
        try:
            with self.game._state.rules.edition.wording_faults():
                seat, events = self._enter(tidy(text), says_done)
        except (NotationError, IllegalMove) as error:
            self.fault = message_of(error)
            return False
        self.seats.append(seat)
        self.claimed.append([event.stone for event in events if event.reason and event.stone])
        return True

    def _enter(self, text: str, says_done: bool) -> tuple[int, list[Event]]:
        """Its seat, and the events that it led to. A refused entry changes nothing."""
        game, entry, done = self.game, len(self.seats), DONE
        history, seat = game._state.history, game.player
        if concession := parse_concession(text, game.players):
            game.concede(*concession)
            self._claiming = None
            self.written.append(Written(text, entry))
            return concession.seat, []
        move = TOTTEN.interpret(text, game)
        if move.kind == "claim" and self._claiming:
            return self._claim(move, *self._claiming), []
        rules = game._state.rules
        is_drawn_after_claims = rules.claims == "manual" and not rules.expert and not says_done
        if isinstance(move, Drawing) and move.kind in DRAWING and is_drawn_after_claims:
            done, move = Drawing.of(DONE, move.drawn), Move(*move)
            trial = game.copy()
            TOTTEN.play(trial, move)
            TOTTEN.play(trial, done)
        before = len(history)
        TOTTEN.play(game, move)
        self.written.append(Written(str(move), entry))
        if move.kind != "draw":
            self._claiming = None
        if not says_done:
            self._imply(done)
        return seat or 0, history[before + 1 :]

    def _imply(self, done: Move) -> None:
        if self.game._state.phase == "claim":
            self._claiming = self.game.copy(), len(self.written)
            TOTTEN.play(self.game, done)
            self.written.append(Written(str(done), self.written[-1].entry if self.written else 0))

    def _claim(self, claim: Move, step: Game, place: int) -> int:
        """Goes in before the `done`. A winning claim ends the round there."""
        step, seat = step.copy(), step.player
        TOTTEN.play(step, claim)
        later = [] if step.is_over else self.written[place:]
        self.game = step.copy()
        for line, _ in later:
            TOTTEN.play(self.game, interpret_line(line))
        self.written[place:] = [Written(str(claim), len(self.seats)), *later]
        self._claiming = step, place + 1
        return seat or 0


def _says_done(entries: Sequence[str], start: int) -> bool:
    """Whether the entries from `start` on end a step of claims themselves, as a record does."""
    words = (entries[index].partition(" ")[0] for index in range(start, len(entries)))
    return next((word for word in words if word != "claim"), "") in ("done", *CONCESSIONS)


def is_early(stone: Stone) -> bool:
    """Whether it was claimed by a proof, which people at a table often miss."""
    return stone.owner is not None and not (stone.is_complete(0) and stone.is_complete(1))


def late_moves(game: Game) -> list[Move]:
    """The further moves that there would be, had the rules claimed no stone."""
    reopened = game.copy()
    state = reopened._state
    for event in state.history:
        if event.automatic and event.stone:
            state._set_stone(event.stone, state.stones[event.stone - 1]._replace(owner=None))
    legal = set(game.legal_moves())
    return [move for move in reopened.legal_moves() if move not in legal]
