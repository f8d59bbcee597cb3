"""What the rest of the package knows of a game besides its rules. Each game fills it in once."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from schotten.core.protocols import AnyMove, Game, View
from schotten.core.records import Section


@dataclass(frozen=True, slots=True)
class Option:
    """A keyword of `Description.deal`.

    On the command line each of a choice's values but the default is a flag, and a box is left out.
    """

    name: str
    kind: Literal["flag", "choice", "number", "cards", "box"]
    default: Any
    label: str
    help: str
    choices: tuple[str, ...] = ()
    # Of a number at a table. The rules may allow more.
    least: int | None = None
    most: int | None = None


class Pool(NamedTuple):
    """A variant that is far enough from the others to have ratings of its own."""

    title: str
    vocabulary: str = ""  # the catalogue that has its names, for messages


class Description(ABC):
    name: str
    title: str
    players: range
    options: tuple[Option, ...]
    pools: Mapping[str, Pool]
    # Numbers that a page needs to lay out cards as they are typed in, before it has any view.
    pieces: Mapping[str, Any]
    # Whether people who share a screen must take turns to look at it.
    has_secrets: bool
    has_dice: bool
    # Whether a take-back skips a turn's later steps, as no choice worth returning to.
    takes_back_whole_turns: bool

    @abstractmethod
    def deal(self, **options: Any) -> Game:
        """A new game, by `options`, `seed`, `starter` and `players`. Raises `ValueError`."""

    @abstractmethod
    def read(self, sections: list[Section]) -> Game:
        """The game that a record holds."""

    @abstractmethod
    def options_of(self, game: Any) -> dict[str, Any]:
        """The options that deal another game like this one."""

    @abstractmethod
    def replay(self, game: Any) -> Iterator[tuple[Game, AnyMove]]:
        """Each move, after a copy of the game as it stood just before."""

    def pool(self, options: Mapping[str, Any]) -> str:
        """Which of the `pools` a game with these options belongs to."""
        return self.name

    def completed(self, game: Any) -> Any:
        """The game with a card dealt for each that its record left unknown, to be played on."""
        return game

    def gives_dice(self, move: str) -> bool:
        """Whether a move's text says what was rolled."""
        return False

    def places(self, game: Any) -> tuple[int | None, ...] | None:
        """By seat, in a game that is played for places."""
        return None

    def earlier_rounds(self, game: Any) -> tuple[View, ...]:
        """A spectator's last view of each round before this one."""
        return ()
