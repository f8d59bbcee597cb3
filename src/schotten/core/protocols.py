"""The shapes through which code serves both games alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, runtime_checkable

# Each game has its own immutable, hashable move class, whose `str` is the move's text.
AnyMove = Any


@runtime_checkable
class View(Protocol):
    """A frozen snapshot of just what one seat, or a spectator, may know."""

    @property
    def game(self) -> str:
        """`totten` or `rennen`."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""

    @property
    def player(self) -> int | None:
        """The seat to act; None when the game is over."""

    @property
    def winner(self) -> int | None:
        """None until the game is over, and in a draw."""

    def legal_moves(self) -> Sequence[AnyMove]:
        """This seat's moves; empty unless it is to act."""

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data."""

    def sample(self, seed: int | None = None) -> "Game":
        """A game that this seat can't tell from the real one."""


@runtime_checkable
class Game(Protocol):
    """A game in progress, with everything in it: hand a bot a `View` instead."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def player(self) -> int | None:
        """The seat to act; None when the game is over."""

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""

    @property
    def winner(self) -> int | None:
        """None until the game is over, and in a draw."""

    @property
    def tags(self) -> dict[str, str]:
        """Free text that is saved with the record."""

    if TYPE_CHECKING:  # `isinstance` doesn't ask for these, which a user's own game may lack

        @property
        def round(self) -> int:
            """The round being played, from 1."""

        @property
        def rounds(self) -> int:
            """The agreed number of rounds; 1 for a lone game."""

        @property
        def in_play(self) -> tuple[int, ...]:
            """The seats that are still playing; none once the game is over."""

    def legal_moves(self) -> Sequence[AnyMove]:
        """The moves of the seat to act, each once, in a fixed order."""

    def play(self, move: AnyMove) -> None:
        """Make a move, given as an object or as text. A refused move changes nothing."""

    def concede(self, seat: int, reason: str = "resign", whole: bool = False) -> None:
        """Give up a round, or with `whole` a match, by `resign`, `time` or `forfeit`."""

    def view(self, seat: int | None) -> View:
        """What `seat` may know; a spectator's view for None."""

    def copy(self) -> Self:
        """An independent game with the same future cards and dice."""

    def record(self) -> str:
        """The whole game as text, hidden cards included."""


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: View) -> AnyMove:
        """One of `view.legal_moves()`, or its text."""
