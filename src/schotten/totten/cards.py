"""The clan cards of either edition and the ten tactic cards, and how people write them."""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Final, Literal, NoReturn

from schotten.core.errors import NotationError
from schotten.core.messages import Message, with_suggestion
from schotten.core.text import tidy
from schotten.totten.card_names import COLOUR, TACTIC, meaning
from schotten.totten.vocabulary import BATTLE_LINE_WORDS

Deck = Literal["clan", "tactic"]
DECKS: Final[tuple[Deck, Deck]] = ("clan", "tactic")
COLOURS: tuple[str, ...] = ("yellow", "blue", "green", "orange", "purple", "red")
STRENGTHS = tuple(range(1, 11))  # an edition may stop short of the last


class Card(str):
    """A card is its text, so `Card("red 7") == "r7"`, with its parts as attributes."""

    __slots__ = (
        "bit",
        "colour",
        "deck",
        "is_known",
        "joins_formation",
        "name",
        "order",
        "strength",
        "text",
    )

    text: str
    name: str  # "red 7", "Mud Fight"
    deck: Deck
    colour: str | None  # None for a tactic card, as is `strength`
    strength: int | None
    joins_formation: bool
    order: int  # 0 to 59 by colour, then strength; 60 to 68 for tactic cards
    bit: int  # a clan card's place in a set of cards; 0 for a tactic card
    is_known: bool  # False for a record's `?` and `?tactic`, which have only a deck

    def __new__(cls, text: str) -> "Card":
        if not isinstance(text, str):
            raise TypeError(f"A card is made from its text, not from {type(text).__name__}.")
        return BY_TEXT.get(text) or parse_card(text)

    def __reduce__(self) -> tuple[Callable[[Any], "Card"], tuple[str]]:
        return (Card, (self.text,)) if self.is_known else (_unknown, (self.deck,))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card can't be changed.")


BY_TEXT: dict[str, Card] = {}


def _define(text: str, name: str, **parts: object) -> Card:
    BY_TEXT[text] = card = _made(text, name=name, order=len(BY_TEXT), **parts)
    return card


def _made(text: str, **parts: object) -> Card:
    """Where `parts` don't say otherwise, a tactic card that joins no formation."""
    card = str.__new__(Card, text)
    usual = {"text": text, "deck": "tactic", "colour": None, "strength": None, "bit": 0}
    for part, value in (usual | {"joins_formation": False, "is_known": True} | parts).items():
        object.__setattr__(card, part, value)
    return card


def _clan_card(colour: str, strength: int) -> Card:
    parts = {"deck": "clan", "colour": colour, "strength": strength, "bit": 1 << len(BY_TEXT)}
    return _define(f"{colour[0]}{strength}", f"{colour} {strength}", joins_formation=True, **parts)


_CLAN = tuple(_clan_card(colour, strength) for colour in COLOURS for strength in STRENGTHS)
JOKER = _define("joker", "Joker", joins_formation=True)
SPY = _define("spy", "Spy", joins_formation=True)
SHIELD = _define("shield", "Shield-Bearer", joins_formation=True)
BLIND = _define("blind", "Blind-Man's Bluff")
MUD = _define("mud", "Mud Fight")
RECRUITER = _define("recruiter", "Recruiter")
STRATEGIST = _define("strategist", "Strategist")
BANSHEE = _define("banshee", "Banshee")
TRAITOR = _define("traitor", "Traitor")

WILDS = (JOKER, SPY, SHIELD)
MODES = (BLIND, MUD)
RUSES = (RECRUITER, STRATEGIST, BANSHEE, TRAITOR)
TACTIC_CARDS = (JOKER, *WILDS, *MODES, *RUSES)
EVERY_CARD = tuple(BY_TEXT.values())  # each once, in order
# By deck. They sort after all the others.
UNKNOWN = {
    deck: _made(text, name=f"an unknown {deck} card", deck=deck, order=order, is_known=False)
    for order, (deck, text) in enumerate(zip(DECKS, ("?", "?tactic"), strict=True), len(BY_TEXT))
}

by_number = attrgetter("order")


def _unknown(deck: Deck) -> Card:
    return UNKNOWN[deck]


def bits(cards: Iterable[Card]) -> int:
    """The clan cards among `cards`, as a set."""
    found = 0
    for card in cards:
        found |= card.bit
    return found


def count_tactics(cards: Iterable[Card]) -> int:
    return [card.deck for card in cards].count("tactic")


_CARD = re.compile(
    rf"(?:(?P<colour>{COLOUR}) ?(?P<strength>10|[1-9])"
    rf"|(?P<strength_first>10|[1-9]) ?(?P<colour_last>{COLOUR})"
    rf"|(?P<tactic>{TACTIC}))(?!\w)[ ,]*"
)
# A colour or a number on its own is half a card, so the fault is in the word after it.
_ATTEMPT = re.compile(rf"(?:(?:[0-9]+|{COLOUR}) )?[^ ,@]+")
_SHORT_FORMS = re.compile("[ybgopr](?:10|[1-9])"), re.compile("(?:10|[1-9])[ybgopr]")
_UNKNOWN = re.compile(r"\? ?(?:clan|(tactic))s?\b[ ,]*|\?[ ,]*")
NO_CARD = ("-", "--", "\u2013", "\u2014", "none", "empty")


def take_card(text: str) -> tuple[Card, str]:
    """The card that tidied text starts with, and what follows it."""
    found = _CARD.match(text)
    if found is None:
        BATTLE_LINE_WORDS.refuse(text)
        word = (_ATTEMPT.match(text) or [text])[0]
        fault, names = Message("notation-no-card", text=word), (*COLOURS, *TACTIC_CARDS)
        raise NotationError(with_suggestion(fault, word.strip("0123456789 "), names))
    name = meaning(found["tactic"] or found["colour"] or found["colour_last"])
    name += found["strength"] or found["strength_first"] or ""
    return BY_TEXT[name], text[found.end() :]


def parse_card(text: str) -> Card:
    card, rest = take_card(tidy(text))
    if rest:
        raise NotationError(Message("notation-more-than-one-card", text=text))
    return card


def parse_cards(text: str, unknown: bool = False) -> tuple[Card, ...]:
    """A list of cards, written with anything that parts a list, or run together.

    With `unknown`, `?` and `?tactic` may be among them.
    """
    cards: list[Card] = []
    items = re.sub(r"[,;\[\]]", " , ", tidy(text)).split()
    while items and items[-1] in (",", *NO_CARD):
        items.pop()
    rest = " ".join(map(_parted, items)).lstrip(", ")
    while rest:
        if len(cards) == len(_CLAN) + len(TACTIC_CARDS):
            raise NotationError(Message("notation-too-many-cards"))
        if unknown and (found := _UNKNOWN.match(rest)):
            card, rest = UNKNOWN["tactic" if found[1] else "clan"], rest[found.end() :]
        else:
            card, rest = take_card(rest)
        cards.append(card)
    return tuple(cards)


def _parted(word: str) -> str:
    """`r9r10` is `r9 r10`."""
    for form in _SHORT_FORMS:
        if "".join(cards := form.findall(word)) == word:
            return " ".join(cards)
    return word
