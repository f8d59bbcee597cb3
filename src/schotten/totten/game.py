"""The public face of the rules: a game, a match and a view, each of which can make the others."""

import operator
from typing import Any, Self

from schotten.core.chance import Chance, check_seed
from schotten.core.errors import IllegalMove
from schotten.core.seats import check_concession, check_seat
from schotten.core.text import tidy
from schotten.totten import legality, unknown
from schotten.totten.moves import BY_TEXT, Drawing, Move, as_move
from schotten.totten.notation.typed import interpret_line
from schotten.totten.notation.writing import Round, write_rounds
from schotten.totten.observation import Observation
from schotten.totten.picture import draw
from schotten.totten.position import Claims, Position, Rules, deal
from schotten.totten.sampling import sample
from schotten.totten.series import MOST_ROUNDS, Series
from schotten.totten.state import State
from schotten.totten.view_data import view_data


class View(Observation):
    """A frozen snapshot of what one seat may know. `Observation` lists its fields."""

    __slots__ = ()

    earlier_rounds: tuple["View", ...]

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data."""
        return view_data(self)

    def sample(self, seed: int | None = None) -> "Game | Match":
        """A game that this seat can't tell from the real one, with the unknown cards redealt."""
        series = sample(self, Chance.from_seed(seed))
        return Game._of(series) if self.rounds is None else Match._of(series)

    def _repr_svg_(self) -> str:
        return draw(self)


class _Playable:
    """All that a game and a match share."""

    players = 2

    def __init__(self, series: Series) -> None:
        self._series = series
        self._earlier_views: dict[int | None, tuple[View, ...]] = {}
        series.deal_if_due()

    @classmethod
    def _of(cls, series: Series) -> Self:
        game = cls.__new__(cls)
        _Playable.__init__(game, series)
        return game

    @property
    def _state(self) -> State:
        return self._series.state

    @property
    def rounds(self) -> int:
        return self._series.rounds or 1

    @property
    def round(self) -> int:
        """The round being played, from 1; once it is all over, the last that was played."""
        return len(self._series.earlier) + 1

    @property
    def tags(self) -> dict[str, str]:
        """Free text, saved with the first round."""
        return self._series.tags.setdefault(1, {})

    @tags.setter
    def tags(self, tags: dict[str, str]) -> None:
        self._series.tags[1] = tags

    @property
    def player(self) -> int | None:
        """The seat to act; None when it is all over."""
        state = self._series.state
        return state.turn if state.result is None else None

    @property
    def in_play(self) -> tuple[int, ...]:
        """The seats that are still playing."""
        return () if self.is_over else (0, 1)

    @property
    def is_over(self) -> bool:
        return self._series.state.result is not None

    @property
    def winner(self) -> int | None:
        """None until it is all over, in a draw, and on equal points."""
        return self._series.winner

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to act, each once, in a fixed order."""
        state = self._series.state
        if state.deal.has_unknown:
            return unknown.legal_moves(state)
        return legality.legal_moves(state, state.turn)

    def play(self, move: Move | str) -> None:
        """Makes a move, or raises `IllegalMove` or `NotationError` and changes nothing."""
        state = self._series.state
        try:
            if type(move) is not Move:
                move = _read(move, state)
            if state.deal.has_unknown:
                unknown.play(state, move if isinstance(move, Drawing) else as_move(move))
            else:
                move = as_move(move)
                legality.check(state, state.turn, move)
                state.apply(move)
        except ValueError:  # caught first, as entering a context would slow every move
            with state.rules.edition.wording_faults():
                raise
        if state.result:
            self._series.deal_if_due()

    def concede(self, seat: int, reason: str = "resign", whole: bool = False) -> None:
        """Gives up the round, by `resign`, `time` or `forfeit`; `seat` scores its stones.

        With `whole` a match ends here too, and the other seat wins it whatever the score.
        """
        check_seat(seat, self.players)
        check_concession(reason)
        if self.is_over:
            raise IllegalMove(legality.GAME_OVER)
        self._state.concede(int(seat), reason, bool(whole) and self._series.rounds is not None)
        self._series.deal_if_due()

    def view(self, seat: int | None) -> View:
        """What `seat` may know; a spectator's view for None."""
        if seat is not None:
            check_seat(seat, self.players)
            seat = int(seat)
        series, earlier = self._series, self._earlier_views.get(seat, ())
        for state in series.earlier[len(earlier) :]:
            earlier = self._earlier_views[seat] = (*earlier, View._of(Series(state), seat))
        return View._of(series, seat, earlier)

    def copy(self) -> Self:
        """An independent game with the same future cards, in later rounds too."""
        return self._of(self._series.copy())

    __copy__ = copy

    def record(self, seat: int | None = None) -> str:
        """The rounds begun so far as text: with the hidden cards, or as `seat` saw them."""
        series = self._series
        if seat is not None:
            return write_rounds(self.view(seat)._rounds(), series.rounds, None, series.tags)
        played = [Round(state.opening, state.deal, state.history) for state in series.states]
        return write_rounds(played, series.rounds, series.seed, series.tags)

    def __repr__(self) -> str:
        return f"schotten.loads({self.record()!r})"

    def _repr_svg_(self) -> str:
        return draw(self.view(0), self.view(1))


class Game(_Playable):
    """One round with everything in it, hidden cards too: hand a bot `view(seat)` instead."""

    def __init__(
        self,
        *,
        seed: int | None = None,
        tactics: bool = False,
        expert: bool = False,
        claims: Claims = "auto",
        battle_line: bool = False,
        starter: int = 0,
    ) -> None:
        rules = Rules(tactics, expert, claims, battle_line)
        super().__init__(_new_series(None, seed, rules, starter))


class Match(_Playable):
    """An agreed number of rounds, for points. When a round ends, the next is dealt at once."""

    def __init__(
        self,
        *,
        rounds: int = 3,
        seed: int | None = None,
        tactics: bool = False,
        expert: bool = False,
        claims: Claims = "auto",
        battle_line: bool = False,
        starter: int = 0,
    ) -> None:
        if isinstance(rounds, bool) or rounds not in range(1, MOST_ROUNDS + 1):
            raise ValueError(f"A match has 1 to {MOST_ROUNDS} rounds, not {rounds!r}.")
        rules = Rules(tactics, expert, claims, battle_line)
        super().__init__(_new_series(operator.index(rounds), seed, rules, starter))

    @property
    def scores(self) -> tuple[int, int]:
        """Each seat's points from the finished rounds."""
        return self._series.scores


def _read(move: Move | str, state: State) -> Move | str:
    """Text in our words. It may say what it draws only if there are unknown cards."""
    if not isinstance(move, str) or move in BY_TEXT:
        return move
    text = state.rules.edition.words.read(tidy(move))
    return interpret_line(text, state.phase) if state.deal.has_unknown else text


def _new_series(rounds: int | None, seed: int | None, rules: Rules, starter: int) -> Series:
    check_seat(starter, _Playable.players)
    seed = None if seed is None else check_seed(seed)
    opening, chance = Position(rules, int(starter)), Chance.from_seed(seed)
    return Series(State.start(opening, deal(opening, chance)), (), rounds, seed, chance)
