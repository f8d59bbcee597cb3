"""Words a message in English, from the page's catalogue. docs/languages.md explains the styles."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from schotten.core.errors import quote
from schotten.core.fluent import PREFIX, Select, entries, pattern

# What floating-point sums may leave a certainty short by.
ROUNDING = 1e-9

Wording = Callable[[Mapping[str, Any]], str]
# From an argument and a vocabulary to their English.
Writer = Callable[[Any, str], str]


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads as 100% or 0%."""
    if ROUNDING < chance < 1 - ROUNDING:
        step = 0.01 / 10**decimals
        chance = min(max(chance, step), 1 - step)
    return f"{abs(chance):.{decimals}%}"


def _listed(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def _one_sentence(sentences: Sequence[str]) -> str:
    first, *others = (each.removesuffix(".") for each in sentences)
    return "; ".join([first, *(each[0].lower() + each[1:] for each in others)]) + "."


def term(name: str, vocabulary: str = "") -> str:
    """What an edition calls a thing: `term("stone", "battle-line")` is "flag"."""
    return str(pattern(f"-{name}", vocabulary))


def card_name(card: Any, vocabulary: str = "") -> str:
    return term(card, vocabulary) if f"-{card}" in entries() else card.name


def _card(card: Any, vocabulary: str) -> str:
    """As it is typed. An edition's own name for a card may be typed too."""
    return card_name(card, vocabulary) if vocabulary and f"-{card}" in entries() else str(card)


def _card_title(card: Any, vocabulary: str) -> str:
    name = card_name(card, vocabulary)
    return name[0].upper() + name[1:]


def _card_names(cards: Sequence[Any], vocabulary: str) -> str:
    return _listed([card_name(card, vocabulary) for card in cards])


@cache
def formation_words(made: Any, vocabulary: str = "", form: str = "") -> str:
    """With its article and sum, or in the form `bare`, `kind` or `name`."""
    args = {"formation": made.name.replace(" ", "-"), "sum": made.total}
    return page_wording(f"made.{form}" if form else "made", vocabulary)(args)


def _plain(write: Callable[[Any], str]) -> Writer:
    return lambda value, _vocabulary: write(value)


# Each style's type of argument, and its English.
STYLES: dict[str, tuple[str, Writer]] = {
    "number": ("number", _plain(str)),
    "thousands": ("number", _plain("{:,}".format)),
    "chance": ("chance", _plain(percent)),
    "text": ("text", _plain(str)),
    "quoted": ("quoted", _plain(quote)),
    "seat": ("seat", _plain(lambda seat: chr(ord("A") + seat))),
    "player": ("seat", _plain(lambda seat: f"Player {chr(ord('A') + seat)}")),
    "stones": ("stones", _plain(_listed)),
    "card": ("card", _card),
    "card_name": ("card", card_name),
    "cards": ("cards", lambda cards, words: " ".join(_card(card, words) for card in cards)),
    "card_names": ("cards", _card_names),
    "formation": ("formation", formation_words),
    "message": ("message", _plain(str)),
    "messages": ("messages", _plain(" ".join)),
    "clauses": ("messages", _plain(_one_sentence)),
}
# The forms that may follow an argument's name, as in `$goal_kind`, besides a card's `_title`.
FORMS: dict[str, Writer] = {
    "points": _plain(lambda chance: f"{100 * chance:.3f}"),
    **{form: partial(formation_words, form=form) for form in ("bare", "kind", "name")},
}
PLACEABLE = re.compile(rf"\{{ (\$?)([\w.-]+?)(?:_(title|{'|'.join(FORMS)}))? \}}")


@cache
def wording(name: str, vocabulary: str = "") -> Wording:
    """The function from a message's arguments to its English."""
    return _compiled(pattern(PREFIX + name, vocabulary), _styles(name), vocabulary)


@cache
def page_wording(name: str, vocabulary: str = "") -> Wording:
    """The same for a text of the page, whose arguments are printed as they are."""
    return _compiled(pattern(name, vocabulary), {}, vocabulary)


def _compiled(part: str | Select, styles: Mapping[str, str], vocabulary: str) -> Wording:
    if isinstance(part, Select):
        variants = {
            {"0": 0, "one": 1}.get(key, key): _compiled(variant, styles, vocabulary)
            for key, variant in part.variants.items()
        }
        if not part.selector.startswith("$"):  # PERSON: no seat is the reader's here
            return variants["other"]
        selector = part.selector[1:]
        return lambda args: (variants.get(args[selector]) or variants["other"])(args)
    for word, style in styles.items():
        if style == "quoted":  # `quote` picks the marks that suit the text
            part = part.replace(f"'{{ ${word} }}'", f"{{ ${word} }}")
    part = re.sub(r"\{ -([\w-]+) \}", lambda found: term(found[1], vocabulary), part)
    fields = [
        _field(word, form, styles, vocabulary)
        if is_argument
        else _compiled(pattern(word, vocabulary), styles, vocabulary)
        for is_argument, word, form in PLACEABLE.findall(part)
    ]
    line = PLACEABLE.sub("{}", part)
    return lambda args: line.format(*[field(args) for field in fields])


def _field(word: str, form: str, styles: Mapping[str, str], vocabulary: str) -> Wording:
    style = styles.get(word, "number")
    write = FORMS.get(form, STYLES[style][1])
    if (style, form) == ("card_name", "title"):
        write = _card_title
    if style == "player":
        return lambda args: args["name"] or write(args[word], vocabulary)
    return lambda args: write(args[word], vocabulary)


@cache
def arguments(name: str) -> Mapping[str, str | tuple[str, ...]]:
    """The type of each argument. That of a choice is the tuple of what can be chosen."""
    read = list(_read(pattern(PREFIX + name)))
    choices = {word: keys for word, keys in read if {*keys} - {"one", "other"}}
    declared = {word: STYLES[style][0] for word, style in _styles(name).items()}
    return {**{word: "number" for word, _ in read}, **choices, **declared}


def _read(part: str | Select) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The arguments that a pattern reads, with the variants that it tells apart by each."""
    if isinstance(part, str):
        for is_argument, word, _ in PLACEABLE.findall(part):
            yield from [(word, ())] if is_argument else _read(pattern(word))
        return
    if part.selector[0] == "$":
        yield part.selector[1:], tuple(part.variants)
    for variant in part.variants.values():
        yield from _read(variant)


@cache
def _styles(name: str) -> dict[str, str]:
    return dict(re.findall(r"\$(\w+): (\w+)", entries()[PREFIX + name][0]))
