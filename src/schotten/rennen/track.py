"""The cards, and a track of them as text."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from schotten.core.errors import NotationError, quote, suggestion
from schotten.core.text import parse_number, tidy, words

START = 0
FINISH = 13
# The lowest and the highest on a card.
NUMBERS = (2, 12)

JUMPS = {"jump1": 1, "jump2": 2, "jump3": 3}
CHOICE_KINDS = ("back", *JUMPS, "refund")
NUMBERLESS_KINDS = ("duel", "place", "risk")
RED_KINDS = (*NUMBERLESS_KINDS, "busy", *CHOICE_KINDS)

FIRST_PLACE_NEEDS = 8
RISK_CARD_NEEDS = 4
SETBACK = 2

Cards = str | Iterable[object]


class Card(NamedTuple):
    """`kind` is `plain` or a red card's name.

    `number` is the plain or red number. `other` is a choice card's yellow number, or what a busy
    card needs while a marker lies on it. Each is 0 on a card that has none.
    """

    kind: str
    number: int = 0
    other: int = 0

    def __str__(self) -> str:
        if self.kind == "plain":
            return str(self.number)
        return f"{self.kind}:{self.number}:{self.other}" if self.number else self.kind

    @property
    def is_red(self) -> bool:
        return self.kind != "plain"

    @property
    def is_hard(self) -> bool:
        """A plain 10 or 11: any doublet passes it, and rolling on from it takes courage."""
        return self.kind == "plain" and self.number in (10, 11)

    @property
    def has_choice(self) -> bool:
        return self.kind in CHOICE_KINDS

    @property
    def jump(self) -> int:
        """How many cards further the yellow number takes a Scotsman."""
        return JUMPS.get(self.kind, 0)

    @functools.cache  # noqa: B019 (there are few cards)
    def explain(self) -> str:
        """The card's rule in one sentence."""
        if self.is_hard:
            return (
                f"Roll {self.number} or more, or any doublet; roll on from here and pass the next "
                "card to get a risk marker back."
            )
        cards = "1 card" if self.jump == 1 else f"{self.jump} cards"
        sentence = EXPLANATIONS["jump" if self.jump else self.kind]
        return sentence.format(number=self.number, other=self.other, cards=cards)


Track = tuple[Card, ...]

EXPLANATIONS = {
    "plain": "Roll {number} or more.",
    "duel": "Name an opponent, who rolls first, then roll more than they did.",
    "place": "Roll 8 or more, less one for each marker ahead of yours.",
    "risk": "Roll 4 or more, plus one for each risk marker that you hold.",
    "busy": "Roll {number} or more, or {other} or more while a marker lies on this card.",
    "back": "Try for red {number}, where failing sets your marker back two cards, "
    "or for yellow {other}, where it doesn't.",
    "jump": "Try for red {number}, or for yellow {other} to jump {cards} further.",
    "refund": "Try for red {number}, or for yellow {other} to get a risk marker back.",
}


def parse_card(text: str) -> Card:
    kind, *numbers = tidy(text).split(":")
    if re.fullmatch(r"[+-]?[0-9]+", kind) and not numbers:
        return Card("plain", _card_number(kind))
    if kind not in RED_KINDS:
        advice = suggestion(kind, RED_KINDS) or f" The red cards are {', '.join(RED_KINDS)}."
        raise NotationError(f"{quote(text)} is neither a number nor a red card.{advice}")
    if kind in NUMBERLESS_KINDS:
        if numbers:
            raise NotationError(f"The card '{kind}' takes no numbers, unlike {quote(text)}.")
        return Card(kind)
    if len(numbers) != 2:
        raise NotationError(f"The card {quote(text)} needs two numbers, as in '{kind}:6:8'.")
    return Card(kind, _card_number(numbers[0]), _card_number(numbers[1]))


def _card_number(text: str) -> int:
    return parse_number(text, "A card's number", *NUMBERS)


def card_texts(cards: Cards) -> list[str]:
    """Each card's text, from one string of them or from a list."""
    text = tidy(cards if isinstance(cards, str) else " ".join(map(str, cards)))
    text = re.sub(r"\bjump (?=[0-9] ?:)", "jump", text)
    return words(re.sub(r" ?: ?", ":", text))


def parse_track(cards: Cards) -> Track:
    texts = card_texts(cards)
    if len(texts) != FINISH:
        raise NotationError(f"A track has {FINISH} cards, the finish last, not {len(texts)}.")
    track = tuple(map(parse_card, texts))
    if track[-1].is_red:
        raise NotationError(f"The finish card is a plain number, not '{track[-1]}'.")
    return track


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
