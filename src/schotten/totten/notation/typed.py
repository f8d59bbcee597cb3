"""The short ways to type a move, at a prompt or in a record. The text is tidied already."""

import re
from contextlib import suppress

from schotten.core.errors import NotationError
from schotten.core.messages import Message
from schotten.totten.cards import UNKNOWN, Card, parse_cards
from schotten.totten.moves import RETURNS, Drawing, Move
from schotten.totten.situation import Phase

LETTERS = {"c": "draw clan", "clan": "draw clan", "t": "draw tactic", "tactic": "draw tactic"}
LETTERS |= {"d": "done"}
# `3 r7`, `r7 3` and `r73` are `r7@3`. The order matters: `3 r` is a card too.
CARD_AND_STONE = (
    re.compile(r"(?P<stone>[1-9])[ ,]+(?P<card>[a-z]+(?:10|[1-9])?)"),
    re.compile(r"(?P<card>.*[a-z0-9])[ ,]*(?P<stone>[1-9])"),
)
NO_SUCH_STONE = re.compile(r"(?P<card>.+) (?P<stone>0|[0-9]{2,9})")
# `r5@2, drew g7` is `r5@2 = g7`. Only before a clan card does `draw` mean the same.
DREW = re.compile(r"(?:^|,? )(?:and )?(?:drew |draws? (?!clan|tactic)(?=[a-z]* ?[1-9]))")
UNKNOWN_RETURN = re.compile(r"return (?:\? ?)?(?:clan|(tactic)|\?)(?: card)?")


def interpret_line(typed: str, phase: Phase = "play") -> Move:
    """As `interpret`, and also what only a record may say: `= CARDS`, and a return's deck alone."""
    text, equals, named = (part.strip() for part in DREW.sub("=", typed).partition("="))
    if equals and not text:
        raise NotationError(Message("notation-drawn-form"))
    if found := UNKNOWN_RETURN.fullmatch(text):
        move = RETURNS[UNKNOWN["tactic" if found[1] else "clan"]]
    else:
        move = interpret(text, phase)
    if not equals:
        return move
    if not (drawn := parse_cards(named, unknown=True)):
        raise NotationError(Message("notation-drawn-form"))
    return Drawing.of(move, drawn)


def interpret(typed: str, phase: Phase = "play") -> Move:
    """The move that is meant at this step of a turn, legal or not. Raises `NotationError`."""
    try:
        return Move.parse(LETTERS.get(typed, typed))
    except NotationError:
        if phase == "claim" and typed.isdecimal():
            return Move.parse(f"claim {typed}")
        if phase == "return":
            with suppress(NotationError):
                return RETURNS[Card(typed)]
        if parts := NO_SUCH_STONE.fullmatch(typed):
            return Move.parse(f"{parts['card']}@{parts['stone']}")  # for its reason
        for form in CARD_AND_STONE:
            if parts := form.fullmatch(typed):
                with suppress(NotationError):
                    return Move.parse(f"{parts['card']}@{parts['stone']}")
        raise
