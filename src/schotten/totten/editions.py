"""All that differs between Schotten Totten and Battle Line, as data that the rules are given."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from schotten.core.errors import NotationError
from schotten.core.messages import Message, faults_in
from schotten.totten.cards import EVERY_CARD, JOKER, SHIELD, SPY, Card, bits
from schotten.totten.vocabulary import BATTLE_LINE_WORDS, Words

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Edition:
    name: str  # also that of its rating pool and its environment
    title: str
    strongest: int  # each colour has the strengths from 1 to this
    spy: int  # the Spy's strength
    returns_on_top: bool  # whether Recruiter puts cards on their decks, and not under them
    winner_starts: bool  # a match's next round; otherwise the players start in turn
    vocabulary: str = ""  # the catalogue that has its names, for messages
    words: Words = Words({})  # noqa: RUF009 (it never changes)

    @cached_property
    def strengths(self) -> tuple[int, ...]:
        return tuple(range(1, self.strongest + 1))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each once: the clan cards by colour and strength, then the tactic cards."""
        return tuple(card for card in EVERY_CARD if (card.strength or 0) <= self.strongest)

    @cached_property
    def numbers(self) -> dict[Card, int]:
        """Each card's place in `cards`."""
        return {card: number for number, card in enumerate(self.cards)}

    @cached_property
    def clan_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.colour)

    @cached_property
    def clan_bits(self) -> int:
        return bits(self.clan_cards)

    @cached_property
    def counts_as(self) -> dict[Card, tuple[int, ...]]:
        """The strengths that each card can have in a formation."""
        clan = {card: (card.strength,) for card in self.cards if card.strength}
        return clan | {JOKER: self.strengths, SPY: (self.spy,), SHIELD: (1, 2, 3)}

    def check_has(self, card: Card) -> None:
        if card.is_known and card not in self.numbers:
            raise NotationError(Message("notation-battle-line-ten", text=card))

    def wording_faults(self) -> AbstractContextManager[None]:
        """Puts an error that is raised inside into its words."""
        return faults_in(self.vocabulary, self.words.written)

    @property
    def return_end(self) -> int:
        """The index, in a deck listed from the top, of the card that has just been returned."""
        return 0 if self.returns_on_top else -1

    def put_back(self, deck: list[Item], card: Item) -> None:
        deck.insert(0 if self.returns_on_top else len(deck), card)

    def next_starter(self, starter: int, winner: int | None) -> int:
        return winner if self.winner_starts and winner is not None else 1 - starter

    def __repr__(self) -> str:
        return self.title.upper().replace(" ", "_")

    def __reduce__(self) -> str:
        """There is one of each, which a copy or a pickle finds by its name in this module."""
        return repr(self)


SCHOTTEN_TOTTEN = Edition(
    "totten", "Schotten Totten", strongest=9, spy=7, returns_on_top=False, winner_starts=False
)
BATTLE_LINE = Edition(
    "battle_line",
    "Battle Line",
    strongest=10,
    spy=8,
    returns_on_top=True,
    winner_starts=True,
    vocabulary="battle-line",
    words=BATTLE_LINE_WORDS,
)
EDITIONS = (SCHOTTEN_TOTTEN, BATTLE_LINE)
