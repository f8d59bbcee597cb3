"""One round of Schotten Totten."""

from typing import Self

from schotten.core.chance import Chance, check_seed
from schotten.core.errors import IllegalMove
from schotten.core.seats import check_concession, check_seat
from schotten.totten import legality
from schotten.totten.moves import Move, as_move
from schotten.totten.picture import draw
from schotten.totten.position import Claims, Position, Rules, deal
from schotten.totten.state import State
from schotten.totten.view import View, observe
from schotten.totten.writing import write_round


class Game:
    """A game with everything in it, hidden cards too: hand a bot `view(seat)` instead."""

    players = 2

    tags: dict[str, str]
    _state: State
    _seed: int | None
    _open_hands: tuple[int, ...]  # seats whose hand a record gave neither as cards nor by a seed

    def __init__(
        self,
        *,
        seed: int | None = None,
        tactics: bool = False,
        expert: bool = False,
        claims: Claims = "auto",
        starter: int = 0,
    ) -> None:
        check_seat(starter, self.players)
        opening = Position(Rules(tactics, expert, claims), int(starter))
        self._seed = None if seed is None else check_seed(seed)
        self._state = State.start(opening, deal(opening, Chance.from_seed(seed)))
        self._open_hands = ()
        self.tags = {}

    @classmethod
    def _of(cls, state: State, seed: int | None = None, open_hands: tuple[int, ...] = ()) -> Self:
        game = cls.__new__(cls)
        game._state, game._seed, game._open_hands, game.tags = state, seed, open_hands, {}
        return game

    @property
    def player(self) -> int | None:
        """The seat to act; None when the game is over."""
        return self._state.turn if self._state.result is None else None

    @property
    def is_over(self) -> bool:
        return self._state.result is not None

    @property
    def winner(self) -> int | None:
        """None until the game is over, and in a draw."""
        return self._state.result.winner if self._state.result else None

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to act, each once, in a fixed order."""
        return legality.legal_moves(self._state, self._state.turn)

    def play(self, move: Move | str) -> None:
        """Makes a move, or raises `IllegalMove` or `NotationError` and changes nothing."""
        move = as_move(move)
        legality.check(self._state, self._state.turn, move)
        self._state.apply(move)

    def concede(self, seat: int, reason: str = "resign") -> None:
        """Gives up for `seat`, by `resign`, `time` or `forfeit`."""
        check_seat(seat, self.players)
        check_concession(reason)
        if self.is_over:
            raise IllegalMove(legality.GAME_OVER)
        self._state.concede(int(seat), reason)

    def view(self, seat: int | None) -> View:
        """What `seat` may know; a spectator's view for None."""
        if seat is not None:
            check_seat(seat, self.players)
            seat = int(seat)
        return observe(self._state, seat)

    def copy(self) -> Self:
        """An independent game with the same future cards."""
        twin = self._of(self._state.copy(), self._seed, self._open_hands)
        twin.tags = dict(self.tags)
        return twin

    __copy__ = copy

    def record(self) -> str:
        """The whole game as text, hidden cards included."""
        return write_round(self._state, self.tags, self._seed)

    def __repr__(self) -> str:
        return f"schotten.loads({self.record()!r})"

    def _repr_svg_(self) -> str:
        return draw(self.view(0), self.view(1))
