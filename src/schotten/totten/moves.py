"""Moves and their text."""

import re
from typing import Literal, NamedTuple

from schotten.core.errors import NotationError, quote
from schotten.core.messages import Message, with_suggestion
from schotten.core.text import parse_number, tidy
from schotten.totten.cards import (
    BANSHEE,
    DECKS,
    EVERY_CARD,
    MODES,
    RECRUITER,
    STRATEGIST,
    TACTIC_CARDS,
    TRAITOR,
    UNKNOWN,
    WILDS,
    Card,
    Deck,
    parse_card,
    take_card,
)
from schotten.totten.editions import BATTLE_LINE, Edition
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.vocabulary import BATTLE_LINE_WORDS

MoveKind = Literal[
    "play",
    "recruiter",
    "strategist",
    "banshee",
    "traitor",
    "return",
    "draw",
    "pass",
    "claim",
    "done",
]


class Move(NamedTuple):
    kind: MoveKind
    card: Card | None = None  # the card that leaves the hand
    stone: int | None = None  # 1 to 9: where a card goes, or the stone claimed
    target: Card | None = None  # the card that Strategist, Banshee or Traitor takes
    deck: Deck | None = None  # the deck drawn from

    def __str__(self) -> str:
        at = "" if self.stone is None else f"@{self.stone}"
        if self.kind == "play":
            return f"{self.card}{at}"
        if self.kind == "claim":
            return f"claim {self.stone}"
        what: str | None = self.target or self.deck
        if self.kind == "return" and self.card:
            what = self.card if self.card.is_known else self.card.deck
        return f"{self.kind} {what}{at}" if what else str(self.kind)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        """The move that `text` names, legal or not. Raises `NotationError`."""
        return BY_TEXT.get(text) or _parse(tidy(text))


class Drawing(Move):
    """A move with the cards that it drew, as in `r5@2 = g7`. It equals the plain move."""

    drawn: tuple[Card, ...]

    @classmethod
    def of(cls, move: Move, drawn: tuple[Card, ...]) -> "Drawing":
        drawing = cls(*move)
        drawing.drawn = drawn
        return drawing

    def __str__(self) -> str:
        return f"{Move(*self)} = {' '.join(self.drawn)}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS, DONE, RECRUIT = Move("pass"), Move("done"), Move("recruiter", RECRUITER)
DRAWS = tuple(Move("draw", deck=deck) for deck in DECKS)
CLAIMS = {number: Move("claim", stone=number) for number in STONE_NUMBERS}
RETURNS = {card: Move("return", card) for card in (*EVERY_CARD, *UNKNOWN.values())}
PLAYS = {
    card: {number: Move("play", card, number) for number in STONE_NUMBERS}
    for card in EVERY_CARD
    if card.joins_formation or card in MODES
}


def all_moves(edition: Edition) -> tuple[Move, ...]:
    """Every move that is legal in some game of an edition."""
    clan = edition.clan_cards
    return (
        *(move for card in (*clan, *WILDS, *MODES) for move in PLAYS[card].values()),
        PASS,
        *CLAIMS.values(),
        DONE,
        *DRAWS,
        RECRUIT,
        *(RETURNS[card] for card in edition.cards),
        *(
            Move("strategist", STRATEGIST, number, target)
            for target in (*clan, *WILDS)
            for number in (*STONE_NUMBERS, None)
        ),
        *(Move("banshee", BANSHEE, None, target) for target in (*clan, *WILDS)),
        *(Move("traitor", TRAITOR, n, target) for target in clan for n in STONE_NUMBERS),
    )


BY_TEXT = {str(move): move for move in all_moves(BATTLE_LINE)}  # which has every card
TEXTS = {move: text for text, move in BY_TEXT.items()}
TEXTS |= {move: str(move) for move in RETURNS.values()}
_KNOWN = {move: move for move in TEXTS}

_KEYWORDS = ("pass", "done", "claim", "draw", "return")
_PLACE = re.compile(r"(?:@|at |on |to ) ?(?:stone ?)?(.*)")


def as_move(move: object) -> Move:
    """A well-formed move from whatever a caller handed to `play`."""
    if isinstance(move, Move):
        try:
            return _KNOWN[move]
        except (KeyError, TypeError):
            if (parsed := Move.parse(str(move))) == move:
                return parsed
            raise NotationError(f"The fields of {quote(str(move))} don't fit its kind.") from None
    if isinstance(move, str):
        return Move.parse(move)
    raise NotationError(f"A move is a totten.Move or its text, not {type(move).__name__}.")


def _parse(text: str) -> Move:
    BATTLE_LINE_WORDS.refuse(text)
    word = re.split("[^a-z]", text, maxsplit=1)[0]
    rest = text[len(word) :].strip()
    match word:
        case "pass" | "done":
            return _alone(BY_TEXT[word], rest)
        case "claim":
            return CLAIMS[_stone_number(rest.removeprefix("stone").removeprefix("@"))]
        case "draw":
            deck = rest.removesuffix(" card").removesuffix("s")
            if deck not in DECKS:
                raise NotationError(Message("notation-draw-form"))
            return BY_TEXT[f"draw {deck}"]
        case "return":
            if not rest:
                raise NotationError(Message("notation-return-form"))
            return RETURNS[parse_card(rest)]
    try:
        card, rest = take_card(text)
    except NotationError:
        if "@" in text and not text.startswith("@") and ":" not in text:
            raise
        if ":" in text:
            raise NotationError(Message("notation-label-form", text=text)) from None
        raise NotationError(
            with_suggestion(
                Message("notation-no-move", text=text), word, (*_KEYWORDS, *TACTIC_CARDS)
            )
        ) from None
    return _parse_card_move(card, rest)


def _parse_card_move(card: Card, rest: str) -> Move:
    if card in PLAYS:
        return PLAYS[card][_place(rest, card)]
    if card == RECRUITER:
        return _alone(RECRUIT, rest)
    if not rest or rest.startswith("@"):
        example = f"{card} r7" if card == BANSHEE else f"{card} r7@5"
        raise NotationError(Message("notation-target-missing", card=card, example=example))
    target, rest = take_card(rest)
    if card == BANSHEE:
        return _alone(Move("banshee", card, None, target), rest)
    if card == TRAITOR:
        return Move("traitor", card, _place(rest, f"{card} {target}"), target)
    return Move("strategist", card, _place(rest, f"{card} {target}") if rest else None, target)


def _alone(move: Move, rest: str) -> Move:
    if rest:
        raise NotationError(Message("notation-nothing-follows", move=move, rest=rest))
    return move


def _place(text: str, start: str) -> int:
    found = _PLACE.fullmatch(text)
    if found is None:
        raise NotationError(Message("notation-stone-missing", start=start))
    return _stone_number(found[1])


def _stone_number(text: str) -> int:
    return parse_number(text.strip(), "stone", STONE_NUMBERS[0], STONE_NUMBERS[-1])
