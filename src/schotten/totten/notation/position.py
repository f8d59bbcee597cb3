"""Reads the headers that place the cards, and refuses a position that contradicts itself."""

import re

from schotten.core.errors import NotationError, quote, suggestion
from schotten.core.records import Section
from schotten.core.seats import by_seat, parse_seat, seat_letter
from schotten.core.text import parse_number, words
from schotten.totten.cards import (
    JOKER,
    MODES,
    NO_CARD,
    Card,
    Deck,
    count_tactics,
    parse_cards,
    take_card,
)
from schotten.totten.position import Pile, Position, Rules
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS, Stone, cards_at

POSITION_HEADERS = (
    *("Turn", "Hand A", "Hand B", "Deck", "Tactic deck"),
    *(f"Stone {number}" for number in STONE_NUMBERS),
    *("Discard", "Tactics played", "Jokers played", "Passes"),
)
_SEAT_NOTE = re.compile(r"(won|first)(?: by)? (\w+)[ ,]*")


class PositionReader:
    def __init__(self, section: Section, rules: Rules) -> None:
        self.headers = section.headers
        self.rules = rules
        self.places: dict[Card, list[int]] = {}  # the lines on which each card was met

    def position(self, starter: int) -> Position:
        turn, passes = starter, 0
        if line := self.headers.get("turn"):
            with line.blamed() as text:
                turn = parse_seat(text, 2)
        if line := self.headers.get("passes"):
            with line.blamed() as text:
                passes = parse_number(text, "The number of passes", 0, 1)
        stones = tuple(self._stone(number) for number in STONE_NUMBERS)
        if victory(stones, 0) and victory(stones, 1):
            last = max(n for n, stone in enumerate(stones, 1) if stone.owner is not None)
            raise self.headers[f"stone {last}"].fault("These stones make both players the winner.")
        discard = self._pile("discard")
        jokers = self._jokers_played(stones, discard)
        tactics = self._tactics_played(stones, discard, jokers, turn)
        return Position(self.rules, turn, stones, discard, tactics, jokers, passes)

    def hands(self) -> list[Pile | None]:
        """None for a hand that isn't given."""
        return [self._hand(key) if key in self.headers else None for key in ("hand a", "hand b")]

    def tops(self) -> dict[Deck, Pile]:
        return {"clan": self._top("deck", "clan"), "tactic": self._top("tactic deck", "tactic")}

    def _hand(self, key: str) -> Pile:
        hand, most = self._pile(key), self.rules.hand_size
        if len(hand) > most:
            raise self.headers[key].fault(f"A hand has at most {most} cards, not {len(hand)}.")
        return hand

    def _top(self, key: str, deck: Deck) -> Pile:
        cards = self._pile(key)
        for card in cards:
            if card.deck != deck:
                raise self.headers[key].fault(f"{card} doesn't belong in the {deck} deck.")
        return cards

    def _pile(self, key: str) -> Pile:
        line = self.headers.get(key)
        if line is None:
            return ()
        with line.blamed() as text:
            return self._place(parse_cards(text), line.number)

    def _place(self, cards: Pile, line_number: int) -> Pile:
        for card in cards:
            if card.deck == "tactic" and not self.rules.tactics:
                raise NotationError(f"{card.name} is a tactic card, which needs 'Rules: tactics'.")
            lines = self.places.setdefault(card, [])
            if card == JOKER and len(lines) == 2:
                raise NotationError("This is a third Joker, and there are only two.")
            if card != JOKER and lines:
                where = (
                    "on this line" if lines[0] == line_number else f"here and on line {lines[0]}"
                )
                raise NotationError(f"{card} is given twice, {where}.")
            lines.append(line_number)
        return cards

    def _stone(self, number: int) -> Stone:
        line = self.headers.get(f"stone {number}")
        if line is None or line.text in ("", *NO_CARD):
            return Stone()
        with line.blamed() as text:
            stone = _parse_stone(text)
            self._place(tuple(cards_at([stone])), line.number)
            _check_sides(stone)
            return stone._replace(first=_first_complete(stone))

    def _jokers_played(self, stones: tuple[Stone, ...], discard: Pile) -> tuple[bool, bool]:
        shown: set[int] = set()
        for number, stone in enumerate(stones, 1):
            for seat in [side for side in (0, 1) for card in stone.cards[side] if card == JOKER]:
                if seat in shown:
                    raise self.headers[f"stone {number}"].fault(
                        f"{seat_letter(seat)} has two Jokers, but each player may play only one."
                    )
                shown.add(seat)
        face_up = len(shown) + discard.count(JOKER)
        if line := self.headers.get("jokers played"):
            with line.blamed() as text:
                seats = [parse_seat(letter, 2) for letter in words(text)]
            if not (len(seats) == len(set(seats)) == face_up and shown.issubset(seats)):
                raise line.fault(
                    "This contradicts the cards: name one player for each Joker that is face up "
                    f"(here {face_up}), and for one at a stone the player on whose side it lies."
                )
            return 0 in seats, 1 in seats
        if face_up == 1 and not shown:
            raise self.headers["discard"].fault(
                "Say who played the discarded Joker, as in 'Jokers played: A'."
            )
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
                raise NotationError("Give A's count and B's, as in 'Tactics played: 1 0'.")
            a, b = (parse_number(word, "A count of tactic cards", 0, 10) for word in numbers)
        if a + b != total or a < counts[0] or b < counts[1]:
            raise line.fault(
                f"This contradicts the cards: the tactic cards at stones and in the discard pile "
                f"number {total}, with at least {counts[0]} of A's and {counts[1]} of B's."
            )
        return a, b


def _parse_stone(text: str) -> Stone:
    parts = text.split("|", 2)
    if len(parts) < 2:
        raise NotationError("A stone is A's cards, a bar and B's cards, as in 'r7 r8 | b2'.")
    modes: list[Card] = []
    seats: dict[str, int] = {}
    notes = " ".join(words(parts[2].replace("|", " "))).strip("- ") if len(parts) == 3 else ""
    while notes:
        if found := _SEAT_NOTE.match(notes):
            if found[1] in seats:
                raise NotationError(f"This stone says '{found[1]}' twice.")
            seats[found[1]], notes = parse_seat(found[2], 2), notes[found.end() :]
        elif notes.startswith(MODES) and len(modes) < len(MODES):
            mode, notes = take_card(notes)
            modes.append(mode)
        else:
            word = notes.partition(" ")[0]
            raise NotationError(
                "After a stone's second bar come 'won A', 'first B', 'mud' or 'blind', each once, "
                f"not {quote(word)}.{suggestion(word, ('won A', 'first A', *MODES))}"
            )
    cards = parse_cards(parts[0]), parse_cards(parts[1])
    return Stone(cards, tuple(modes), seats.get("first"), seats.get("won"))


def _check_sides(stone: Stone) -> None:
    for seat, side in enumerate(stone.cards):
        for card in side:
            if not card.strengths:
                place = "after a second bar" if card in MODES else "in the discard pile once used"
                raise NotationError(f"{card.name} joins no formation: it goes {place}.")
        if len(side) > stone.size:
            raise NotationError(
                f"{seat_letter(seat)} has {len(side)} cards here, but a side holds {stone.size}."
            )


def _first_complete(stone: Stone) -> int | None:
    complete = [seat for seat in (0, 1) if stone.is_complete(seat)]
    if stone.first is not None:
        if stone.first not in complete:
            raise NotationError(f"{seat_letter(stone.first)}'s side isn't complete, so not first.")
        return stone.first
    if len(complete) == 2 and stone.owner is None and stone.formation(0) == stone.formation(1):
        raise NotationError(
            "These sides tie, so say which was complete first: add '| first A' or '| first B'."
        )
    return complete[0] if complete else None
