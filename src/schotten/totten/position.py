"""Where a round starts: what lies face up, and what the shuffle hid."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from schotten.core.chance import Chance
from schotten.totten.cards import TACTIC_CARDS, UNKNOWN, Card, Deck, by_number
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN, Edition
from schotten.totten.stones import STONE_NUMBERS, Stone, cards_at

Claims = Literal["auto", "manual"]
Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Rules:
    tactics: bool = False
    expert: bool = False
    claims: Claims = "auto"
    battle_line: bool = False  # which is always played with tactics

    def __post_init__(self) -> None:
        if self.claims not in ("auto", "manual"):
            raise ValueError(f"Claims are 'auto' or 'manual', not {self.claims!r}.")
        for name in ("tactics", "expert", "battle_line"):
            chosen = getattr(self, name)
            if chosen not in (False, True):
                raise ValueError(f"The option {name} is True or False, not {chosen!r}.")
            object.__setattr__(self, name, bool(chosen))
        object.__setattr__(self, "tactics", self.tactics or self.battle_line)

    @property
    def edition(self) -> Edition:
        return BATTLE_LINE if self.battle_line else SCHOTTEN_TOTTEN

    @property
    def hand_size(self) -> int:
        return 7 if self.tactics else 6


@dataclass(frozen=True, slots=True)
class Position:
    """What everybody sees at the start of a turn."""

    rules: Rules
    turn: int = 0
    stones: tuple[Stone, ...] = ()  # if none are given, nine empty ones
    discard: Pile = ()
    tactics_played: tuple[int, int] = (0, 0)
    jokers_played: tuple[bool, bool] = (False, False)
    passes: int = 0

    def __post_init__(self) -> None:
        if not self.stones:
            empty = Stone(edition=self.rules.edition)
            object.__setattr__(self, "stones", (empty,) * len(STONE_NUMBERS))


@dataclass(frozen=True, slots=True)
class Deal:
    """The place of every other card. All of a round's chance is in here."""

    hands: tuple[Pile, Pile]
    clan: Pile  # top card first, as is `tactic`
    tactic: Pile
    # The seats whose hand a record gave neither as cards nor by a seed.
    open_hands: tuple[int, ...] = field(default=(), compare=False)
    # How many cards at the top of each deck a record gave.
    stacked: tuple[int, int] = field(default=(0, 0), compare=False)
    has_unknown: bool = False  # whether any card is `?` or `?tactic`

    def pile(self, deck: Deck) -> Pile:
        return self.clan if deck == "clan" else self.tactic


@lru_cache(maxsize=256)
def deal_seen_by(seat: int | None, cards: Deal) -> Deal:
    """The seat's own hand, and the backs of all other cards."""
    a, b = (hand if each == seat else backs(hand) for each, hand in enumerate(cards.hands))
    clan, tactic = backs(cards.clan), backs(cards.tactic)
    has_unknown = not all(card.is_known for card in (*a, *b, *clan, *tactic))
    return Deal((a, b), clan, tactic, has_unknown=has_unknown)


def backs(cards: Iterable[Card]) -> Pile:
    return tuple(sorted([UNKNOWN[card.deck] for card in cards], key=by_number))


def deal(
    position: Position,
    chance: Chance,
    round_number: int = 1,
    hands: Sequence[Pile | None] = (None, None),
    tops: Mapping[Deck, Pile] | None = None,
) -> Deal:
    """Shuffles the cards that have no place yet, deals the hands not given, and stacks the rest.

    Each unknown card among those given takes one out of the shuffle.
    """
    clan_top, tactic_top = (tops.get("clan", ()), tops.get("tactic", ())) if tops else ((), ())
    placed = [*cards_at(position.stones), *position.discard, *clan_top, *tactic_top]
    placed += [card for hand in hands for card in hand or ()]
    clan_cards = position.rules.edition.clan_cards
    clan = without(chance.shuffled(f"clan {round_number}", clan_cards), placed)
    tactic: list[Card] = []
    if position.rules.tactics:
        tactic = without(chance.shuffled(f"tactic {round_number}", TACTIC_CARDS), placed)

    clan = clan[placed.count(UNKNOWN["clan"]) :]
    tactic = tactic[placed.count(UNKNOWN["tactic"]) :]

    sharing, left = hands.count(None), len(clan)
    dealt = []
    for seat, hand in enumerate(hands):
        if hand is None:
            share = left // sharing + (left % sharing if seat == position.turn else 0)
            size = min(share, position.rules.hand_size)
            hand, clan = tuple(clan[:size]), clan[size:]
        dealt.append(tuple(sorted(hand, key=by_number)))
    return Deal((dealt[0], dealt[1]), (*clan_top, *clan), (*tactic_top, *tactic))


def unplaced(rules: Rules, placed: Iterable[Card]) -> list[Card]:
    """The game's other cards, in order."""
    return without((*rules.edition.clan_cards, *(TACTIC_CARDS if rules.tactics else ())), placed)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """Each card taken removes one copy, since there are two Jokers."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left
