"""Small pieces of English for the coach's reasons."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """As in `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."
