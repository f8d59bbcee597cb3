"""The cards, and a track of them as text."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from schotten.core.errors import NotationError
from schotten.core.messages import Message, with_suggestion
from schotten.core.text import meanings, parse_number, tidy, words

START = 0
FINISH = 13
# The lowest and the highest on a card.
NUMBERS = (2, 12)

JUMPS = {"jump1": 1, "jump2": 2, "jump3": 3}
CHOICE_KINDS = ("back", *JUMPS, "refund")
NUMBERLESS_KINDS = ("duel", "place", "risk")
RED_KINDS = (*NUMBERLESS_KINDS, "busy", *CHOICE_KINDS)
# What the page calls the red cards in English, German and French.
TYPED_KINDS = meanings(
    {
        "duel": "duell",
        "place": "platz, rang",
        "risk": "risiko, risque",
        "busy": "besetzt, occupé",
        "back": "setback, rückfall, recul",
        "jump": "sprung, saut",
        "refund": "bonus",
    }
)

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
    def explain(self) -> Message:
        """The card's rule in one sentence."""
        number, other = self.number, self.other
        match self.kind:
            case "plain" if self.is_hard:
                return Message("rennen-card-hard", number=number)
            case "plain":
                return Message("rennen-card-plain", number=number)
            case "duel":
                return Message("rennen-card-duel")
            case "place":
                return Message("rennen-card-place")
            case "risk":
                return Message("rennen-card-risk")
            case "busy":
                return Message("rennen-card-busy", number=number, other=other)
            case "back":
                return Message("rennen-card-back", red=number, yellow=other)
            case "refund":
                return Message("rennen-card-refund", red=number, yellow=other)
        return Message("rennen-card-jump", red=number, yellow=other, count=self.jump)


Track = tuple[Card, ...]


def parse_card(text: str) -> Card:
    kind, *numbers = tidy(text).split(":")
    if re.fullmatch(r"[+-]?[0-9]+", kind) and not numbers:
        return Card("plain", _card_number(kind))
    if kind not in RED_KINDS:
        fault = Message("notation-no-track-card", text=text)
        known = Message("notation-red-cards-are", kinds=", ".join(RED_KINDS))
        raise NotationError(with_suggestion(fault, kind, RED_KINDS, known))
    if kind in NUMBERLESS_KINDS:
        if numbers:
            raise NotationError(Message("notation-takes-no-numbers", kind=kind, text=text))
        return Card(kind)
    if len(numbers) != 2:
        raise NotationError(Message("notation-takes-two-numbers", text=text, kind=kind))
    return Card(kind, _card_number(numbers[0]), _card_number(numbers[1]))


def _card_number(text: str) -> int:
    return parse_number(text, "card", *NUMBERS)


def card_texts(cards: Cards) -> list[str]:
    """Each card's text, from one string of them or from a list."""
    text = tidy(cards if isinstance(cards, str) else " ".join(map(str, cards)))
    text = re.sub(r"[^\W\d]+", lambda name: TYPED_KINDS.get(name[0], name[0]), text)
    text = re.sub(r"\bjump (?=[0-9] ?:)", "jump", text)
    return words(re.sub(r" ?: ?", ":", text))


def parse_track(cards: Cards) -> Track:
    texts = card_texts(cards)
    if len(texts) != FINISH:
        raise NotationError(Message("notation-track-length", length=FINISH, count=len(texts)))
    track = tuple(map(parse_card, texts))
    if track[-1].is_red:
        raise NotationError(Message("notation-finish-is-red", card=track[-1]))
    return track


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
