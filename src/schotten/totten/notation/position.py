"""Reads the headers that place the cards, and refuses a position that contradicts itself."""

import re
from dataclasses import replace

from schotten.core.chance import Chance
from schotten.core.errors import NotationError
from schotten.core.messages import Message, with_suggestion
from schotten.core.records import Line, Section
from schotten.core.seats import by_seat, parse_seat
from schotten.core.text import parse_number, words
from schotten.totten.card_names import TACTIC, meaning
from schotten.totten.cards import (
    JOKER,
    MODES,
    NO_CARD,
    UNKNOWN,
    Card,
    Deck,
    count_tactics,
    parse_cards,
    take_card,
)
from schotten.totten.position import Deal, Pile, Position, Rules, backs, deal, unplaced
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS, Stone, cards_at

POSITION_HEADERS = (
    *("Turn", "Hand A", "Hand B", "Deck", "Tactic deck"),
    *(f"Stone {number}" for number in STONE_NUMBERS),
    *("Discard", "Tactics played", "Jokers played", "Passes"),
)
_DECK_KEYS: dict[Deck, str] = {"clan": "deck", "tactic": "tactic deck"}
_BLANK = re.compile(r"[\[ ]*(?:\?|unknown)[\] ,;]*")
_TACTIC = re.compile(TACTIC)
_SEAT_NOTE = re.compile(r"(won|first)(?: by)? (\w+)[ ,]*")


class PositionReader:
    def __init__(self, section: Section, rules: Rules) -> None:
        self.headers = section.headers
        self.rules = rules
        self.places: dict[Card, list[int]] = {}  # the lines on which each card was met
        self.unknown: dict[Card, list[int]] = {}  # the same for `?` and `?tactic`

    def position(self, starter: int) -> Position:
        turn, passes = starter, 0
        if line := self.headers.get("turn"):
            with line.blamed() as text:
                turn = parse_seat(text, 2)
        if line := self.headers.get("passes"):
            with line.blamed() as text:
                passes = parse_number(text, "passes", 0, 1)
        stones = tuple(self._stone(number) for number in STONE_NUMBERS)
        if victory(stones, 0) and victory(stones, 1):
            last = max(n for n, stone in enumerate(stones, 1) if stone.owner is not None)
            raise self.headers[f"stone {last}"].fault(Message("notation-two-winners"))
        discard = self._pile("discard")
        jokers = self._jokers_played(stones, discard)
        tactics = self._tactics_played(stones, discard, jokers, turn)
        return Position(self.rules, turn, stones, discard, tactics, jokers, passes)

    def cards(self, opening: Position, seed: int | None, round_number: int) -> Deal:
        """With any unknown card, what isn't given of the decks is unknown too."""
        keys = ("hand a", "hand b")
        blank = [key in self.headers and _BLANK.fullmatch(self.headers[key].text) for key in keys]
        hands = [
            self._hand(key) if key in self.headers and not is_blank else None
            for key, is_blank in zip(keys, blank, strict=True)
        ]
        tops = {deck: self._top(key, deck) for deck, key in _DECK_KEYS.items()}
        self._check_unknown_fit()
        dealt = deal(opening, Chance(seed or 0), round_number, hands, tops)
        is_open = [key not in self.headers and seed is None for key in keys]
        dealt = replace(
            dealt,
            open_hands=tuple(seat for seat in (0, 1) if is_open[seat]),
            stacked=(len(tops["clan"]), len(tops["tactic"])),
        )
        if not (any(blank) or self.unknown):
            return dealt
        a, b = (backs(hand) if blank[seat] else hand for seat, hand in enumerate(dealt.hands))
        clan, tactic = (top + backs(dealt.pile(deck)[len(top) :]) for deck, top in tops.items())
        has_unknown = not all(card.is_known for card in (*a, *b, *clan, *tactic))
        return replace(dealt, hands=(a, b), clan=clan, tactic=tactic, has_unknown=has_unknown)

    def _check_unknown_fit(self) -> None:
        placed = [card for card, lines in self.places.items() for _ in lines]
        left = [card.deck for card in unplaced(self.rules, placed)]
        for card, lines in self.unknown.items():
            if len(lines) > (most := left.count(card.deck)):
                fault = Message("notation-too-many-unknown", deck=card.deck, most=most)
                raise Line(lines[most], "").fault(fault)

    def _hand(self, key: str) -> Pile:
        hand, most = self._pile(key, "clan"), self.rules.hand_size
        if len(hand) > most:
            raise self.headers[key].fault(
                Message("notation-hand-too-large", most=most, count=len(hand))
            )
        return hand

    def _top(self, key: str, deck: Deck) -> Pile:
        cards = self._pile(key, deck)
        for card in cards:
            if card.deck != deck:
                raise self.headers[key].fault(Message("notation-wrong-deck", card=card, deck=deck))
        return cards

    def _pile(self, key: str, unknown: Deck | None = None) -> Pile:
        """`unknown` is the deck of a plain `?`, where the pile may have one."""
        line = self.headers.get(key)
        if line is None:
            return ()
        with line.blamed() as text:
            cards = parse_cards(text, unknown is not None)
            if unknown == "tactic":
                cards = tuple(card if card.is_known else UNKNOWN[unknown] for card in cards)
            return self._place(cards, line.number)

    def _place(self, cards: Pile, line_number: int) -> Pile:
        for card in cards:
            if card.deck == "tactic" and not self.rules.tactics:
                raise NotationError(Message("notation-needs-tactics", card=card))
            if not card.is_known:
                self.unknown.setdefault(card, []).append(line_number)
                continue
            self.rules.edition.check_has(card)
            lines = self.places.setdefault(card, [])
            if card == JOKER and len(lines) == 2:
                raise NotationError(Message("notation-third-joker"))
            if card != JOKER and lines:
                if lines[0] == line_number:
                    raise NotationError(Message("notation-card-twice-here", card=card))
                raise NotationError(Message("notation-card-twice", card=card, line=lines[0]))
            lines.append(line_number)
        return cards

    def _stone(self, number: int) -> Stone:
        line = self.headers.get(f"stone {number}")
        if line is None or line.text in ("", *NO_CARD):
            return Stone(edition=self.rules.edition)
        with line.blamed() as text:
            stone = _parse_stone(text)._replace(edition=self.rules.edition)
            self._place(tuple(cards_at([stone])), line.number)
            _check_sides(stone)
            return stone._replace(first=_first_complete(stone))

    def _jokers_played(self, stones: tuple[Stone, ...], discard: Pile) -> tuple[bool, bool]:
        shown: set[int] = set()
        for number, stone in enumerate(stones, 1):
            for seat in [side for side in (0, 1) for card in stone.cards[side] if card == JOKER]:
                if seat in shown:
                    raise self.headers[f"stone {number}"].fault(
                        Message("notation-two-jokers", seat=seat)
                    )
                shown.add(seat)
        face_up = len(shown) + discard.count(JOKER)
        if line := self.headers.get("jokers played"):
            with line.blamed() as text:
                seats = [parse_seat(letter, 2) for letter in words(text)]
            if not (len(seats) == len(set(seats)) == face_up and shown.issubset(seats)):
                raise line.fault(Message("notation-jokers-contradict", count=face_up))
            return 0 in seats, 1 in seats
        if face_up == 1 and not shown:
            raise self.headers["discard"].fault(Message("notation-whose-joker"))
        return face_up == 2 or 0 in shown, face_up == 2 or 1 in shown

    def _tactics_played(
        self, stones: tuple[Stone, ...], discard: Pile, jokers: tuple[bool, bool], turn: int
    ) -> tuple[int, int]:
        total = count_tactics([*cards_at(stones), *discard])
        counts = [  # what the cards prove: a wild card never changes sides
            jokers[seat]
            + count_tactics(card for stone in stones for card in stone.cards[seat] if card != JOKER)
            for seat in (0, 1)
        ]
        line = self.headers.get("tactics played")
        if line is None:
            while sum(counts) < total:
                counts[turn if counts[turn] < counts[1 - turn] else 1 - turn] += 1
            return counts[0], counts[1]
        with line.blamed() as text:
            if len(numbers := by_seat(text)) != 2:
                raise NotationError(Message("notation-tactics-form"))
            a, b = (parse_number(word, "tactics", 0, 10) for word in numbers)
        if a + b != total or a < counts[0] or b < counts[1]:
            raise line.fault(
                Message("notation-tactics-contradict", total=total, a=counts[0], b=counts[1])
            )
        return a, b


def _parse_stone(text: str) -> Stone:
    parts = text.split("|", 2)
    if len(parts) < 2:
        raise NotationError(Message("notation-stone-form"))
    modes: list[Card] = []
    seats: dict[str, int] = {}
    notes = " ".join(words(parts[2].replace("|", " "))).strip("- ") if len(parts) == 3 else ""
    while notes:
        if found := _SEAT_NOTE.match(notes):
            if found[1] in seats:
                raise NotationError(Message("notation-note-twice", word=found[1]))
            seats[found[1]], notes = parse_seat(found[2], 2), notes[found.end() :]
        elif (
            (named := _TACTIC.match(notes))
            and meaning(named[0]) in MODES
            and len(modes) < len(MODES)
        ):
            mode, notes = take_card(notes)
            modes.append(mode)
        else:
            word = notes.partition(" ")[0]
            raise NotationError(
                with_suggestion(
                    Message("notation-no-such-note", text=word), word, ("won A", "first A", *MODES)
                )
            )
    cards = parse_cards(parts[0]), parse_cards(parts[1])
    return Stone(cards, tuple(modes), seats.get("first"), seats.get("won"))


def _check_sides(stone: Stone) -> None:
    for seat, side in enumerate(stone.cards):
        for card in side:
            if not card.joins_formation:
                place = "stone" if card in MODES else "discard"
                raise NotationError(Message("notation-joins-no-formation", card=card, place=place))
        if len(side) > stone.size:
            raise NotationError(
                Message("notation-side-too-large", seat=seat, count=len(side), size=stone.size)
            )


def _first_complete(stone: Stone) -> int | None:
    complete = [seat for seat in (0, 1) if stone.is_complete(seat)]
    if stone.first is not None:
        if stone.first not in complete:
            raise NotationError(Message("notation-not-first", seat=stone.first))
        return stone.first
    if len(complete) == 2 and stone.owner is None and stone.formation(0) == stone.formation(1):
        raise NotationError(Message("notation-tie-needs-first"))
    return complete[0] if complete else None
