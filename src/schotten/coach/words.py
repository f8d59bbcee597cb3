"""Small pieces of English for the coach's reasons."""

from collections.abc import Sequence

# What floating-point sums may leave a certainty short by.
ROUNDING = 1e-9


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads as 100% or 0%."""
    if ROUNDING < chance < 1 - ROUNDING:
        step = 0.01 / 10**decimals
        chance = min(max(chance, step), 1 - step)
    return f"{abs(chance):.{decimals}%}"


def listed(items: Sequence[str]) -> str:
    """As in `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."
