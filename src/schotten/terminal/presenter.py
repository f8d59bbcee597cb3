"""All that the terminal needs to know about a game. Each game's folder implements it."""

from collections.abc import Callable
from typing import Any, Protocol

from rich.text import Text

from schotten.core.protocols import AnyMove

# Asks the people at the keyboard a question, until the given function accepts the answer.
Ask = Callable[[str, Callable[[str], AnyMove]], AnyMove]


class Presenter(Protocol):
    """Draws and tells one game. It is handed views only, so it can't show what is hidden."""

    # Whether people who share a keyboard must take turns at the screen.
    has_secrets: bool

    def title(self, view: Any) -> str:
        """The game and its variant."""

    def board(self, view: Any, width: int) -> list[Text]:
        """The table as this seat sees it."""

    def story(self, before: Any, after: Any, width: int) -> list[Text]:
        """What happened between two views of one seat; from the start if `before` is None."""

    def choices(self, view: Any, width: int) -> list[Text]:
        """What is shown above the prompt: what the player to act can do now."""

    def listed_moves(self, view: Any) -> list[str]:
        """For `moves` and the tab key: the legal moves, giving nothing away."""

    def interpret(self, typed: str, view: Any) -> AnyMove:
        """The move that a person means, short forms included. Raises `NotationError`."""

    def with_real_dice(self, move: AnyMove, view: Any, ask: Ask) -> AnyMove:
        """The move with whatever dice it needs, as thrown on the table."""

    def has_dice(self, move: AnyMove) -> bool:
        """Whether the move comes with its dice given."""

    def typing_help(self, view: Any) -> list[tuple[str, str]]:
        """Each form of move, and what it does."""

    def rules(self, view: Any, width: int) -> list[Text]:
        """A reminder of the rules in force."""

    def result(self, view: Any) -> Text:
        """How the game ended."""

    def verdicts(self, view: Any, width: int) -> list[Text]:
        """What `show` says about a position, under its board."""

    def facts(self, view: Any) -> dict[str, Any]:
        """What `show --json` adds to the view."""
