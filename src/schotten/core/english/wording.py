"""Fills in a template, in which each argument is written with its style: `{stone:number}`.

Three styles take variants after bars:

    {count:number|# card|# cards}    for one, and for any other number
    {deck:choice|clan=...|tactic=...}
    {name:text|...}                  for an empty text; it may hold arguments
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any

from schotten.core.errors import quote

# What floating-point sums may leave a certainty short by.
ROUNDING = 1e-9


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads as 100% or 0%."""
    if ROUNDING < chance < 1 - ROUNDING:
        step = 0.01 / 10**decimals
        chance = min(max(chance, step), 1 - step)
    return f"{abs(chance):.{decimals}%}"


def _listed(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def _sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."


# Each style's type of argument, and its English.
STYLES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "number": ("number", str),
    "thousands": ("number", "{:,}".format),
    "chance": ("chance", percent),
    "points": ("chance", lambda chance: f"{100 * chance:.3f}"),
    "text": ("text", str),
    "quoted": ("quoted", quote),
    "seat": ("seat", lambda seat: chr(ord("A") + seat)),
    "stones": ("stones", _listed),
    "card": ("card", str),
    "card_name": ("card", lambda card: card.name),
    "cards": ("cards", " ".join),
    "card_names": ("cards", lambda cards: _listed([card.name for card in cards])),
    "formation": ("formation", str),
    "bare_formation": ("formation", lambda made: str(made).removeprefix("a ")),
    "class": ("formation", lambda made: made.name),
    "a_class": ("formation", lambda made: str(made).partition(" (")[0]),
    "message": ("message", str),
    "messages": ("messages", " ".join),
    "clauses": ("messages", _sentence),
}


def worded(template: str, args: Mapping[str, Any]) -> str:
    words = []
    for literal, name, style, variants in _parsed(template):
        words.append(literal)
        if not name:
            continue
        if style == "choice":
            words.append(_choices(variants)[args[name]])
            continue
        text = STYLES[style][1](args[name])
        if variants and style == "text":
            text = text or worded(variants[0], args)
        elif variants:
            text = variants[args[name] != 1].replace("#", text)
        words.append(text)
    return "".join(words)


@cache
def arguments(template: str) -> Mapping[str, str | tuple[str, ...]]:
    """The type of each argument. That of a choice is the tuple of what can be chosen."""
    types: dict[str, str | tuple[str, ...]] = {}
    for _, name, style, variants in _parsed(template):
        if name:
            types[name] = tuple(_choices(variants)) if style == "choice" else STYLES[style][0]
            types |= arguments("".join(variants))
    return types


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str, tuple[str, ...]]]:
    """Each stretch of words, with the name, style and variants of the argument after it."""
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        style, *variants = (spec or "").split("|")
        parts.append((literal, name, style, tuple(variants)))
    return parts


@cache
def _choices(variants: tuple[str, ...]) -> dict[str, str]:
    return {key: words for key, _, words in (variant.partition("=") for variant in variants)}
