"""The two ways in which a move or a record can be wrong."""

import difflib
from collections.abc import Iterable

LONGEST_QUOTE = 40


class NotationError(ValueError):
    """Text that can't be read as a move, a card, a track or a record."""


class IllegalMove(ValueError):
    """A well-formed move that the rules don't allow here. The message says why."""


def quote(text: str) -> str:
    """A user's text for a one-line message: short, and with no control characters."""
    return repr(shortened(text))


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is most likely a misspelling of."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word[:LONGEST_QUOTE].lower(), by_lower_case, 1, likeness)
    return by_lower_case[close[0]] if close else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A question to append to a message, or nothing if no choice is close."""
    choice = nearest(word, choices)
    return f" Did you mean '{choice}'?" if choice else ""
