"""A game as one flat record, and the ways to deal it."""

from typing import Annotated

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.primitives.records import Record, new_record
from schotten.engine.rng import Rng, below
from schotten.engine.totten.rules.cards import JOKERS, TACTIC_CARDS, has
from schotten.engine.totten.rules.edition import EDITION
from schotten.totten.editions import EDITIONS, SCHOTTEN_TOTTEN, Edition

STONES = 9
ALL_STONES = (1 << STONES) - 1
CLAN_DECK, TACTIC_DECK = 0, 1
RING = 64
NOBODY = -1

# In DRAW the turn's card has been played; with no draw left, only the end of the turn remains.
PLAY, CLAIM, DRAW, RECRUIT, RETURN, OVER = range(6)

STATE = np.dtype(
    [
        # Sets of cards, as cards.py lays them out. Where there are two decks, clan comes first.
        ("sides", "i8", (2, STONES)),
        ("hands", "i8", (2, 2)),  # by seat, then by deck
        ("unplayed", "i8", (2,)),  # not face up
        ("returned", "i8", (2,)),  # put back with Recruiter: `recruiter` knows where they are
        # Sets of stones, by seat.
        ("complete", "i2", (2,)),
        ("first", "i2", (2,)),
        ("owned", "i2", (2,)),
        ("mud", "i2"),
        ("blind", "i2"),
        ("ranks", "i2", (2, STONES)),  # of complete sides
        ("touched", "i2", (2, STONES)),  # the turn in which a side last got a card
        ("turn", "i2"),
        # Each deck is a ring, drawn from `top` on, so cards can be returned at either end.
        ("decks", "i1", (2, RING)),
        ("top", "i1", (2,)),
        ("deck_sizes", "i1", (2,)),
        ("tactics_played", "i1", (2,)),
        ("jokers_played", "i1", (2,)),
        ("recruiter", "i1"),
        ("player", "i1"),
        ("phase", "i1"),
        ("draws_left", "i1"),
        ("returns_left", "i1"),
        ("passes", "i1"),
        ("winner", "i1"),
        # The variant.
        ("tactics", "i1"),
        ("expert", "i1"),
        ("manual", "i1"),
        ("edition", EDITION),
    ],
    align=True,
)
State = Annotated[Record, STATE]


def _fields_of(edition: Edition) -> tuple[int, ...]:
    return tuple(getattr(edition, name) for name in EDITION.names or ())


_EDITIONS = {_fields_of(edition): edition for edition in EDITIONS}


def edition_of(game: State) -> Edition:
    return _EDITIONS[game["edition"].item()]


def blank_state(
    *,
    tactics: bool = False,
    expert: bool = False,
    manual: bool = False,
    edition: Edition = SCHOTTEN_TOTTEN,
) -> State:
    """A game with every card still in its deck, in order: copy it and `deal`."""
    game = new_record(STATE)
    game["tactics"], game["expert"], game["manual"] = tactics, expert, manual
    game["winner"] = game["recruiter"] = NOBODY
    game["phase"] = CLAIM if expert and manual else PLAY
    game["edition"] = _fields_of(edition)
    numbers = [card.order for card in edition.clan_cards]
    game["unplayed"] = edition.clan_bits, TACTIC_CARDS * tactics
    game["deck_sizes"] = len(numbers), 10 * tactics
    game["decks"][CLAN_DECK, : len(numbers)] = numbers
    game["decks"][TACTIC_DECK, :10] = range(10)
    return game


@inlined
def unclaimed(game: State) -> int:
    return int(ALL_STONES & ~(game.owned[0] | game.owned[1]))


@inlined
def with_room(game: State, seat: int) -> int:
    return int(unclaimed(game) & ~game.complete[seat])


@inlined
def side_size(game: State, stone: int) -> int:
    return 3 + has(game.mud, stone)


@inlined
def is_bare(game: State, stone: int) -> bool:
    """Whether a stone is as it was at the start."""
    taken = game.mud | game.blind | game.owned[0] | game.owned[1]
    return not game.sides[0, stone] | game.sides[1, stone] | has(taken, stone)


@inlined
def unseen_by(game: State, seat: int, deck: int) -> int:
    return int(game.unplayed[deck] & ~game.hands[seat, deck])


@inlined
def playable_tactics(game: State, seat: int) -> int:
    """The tactic cards in hand that the counts of cards played allow."""
    if game.tactics_played[seat] > game.tactics_played[1 - seat]:
        return 0
    return int(game.hands[seat, TACTIC_DECK] & ~(JOKERS * game.jokers_played[seat]))


@inlined
def take_top(game: State, seat: int, deck: int) -> None:
    game.hands[seat, deck] |= 1 << game.decks[deck, game.top[deck]]
    game.top[deck] = game.top[deck] + 1 & RING - 1
    game.deck_sizes[deck] -= 1


@inlined
def return_place(game: State, deck: int, depth: int) -> int:
    """The place in a deck's ring that is `depth` cards in from the end at which cards return."""
    if not game.edition.returns_on_top:
        depth = game.deck_sizes[deck] - 1 - depth
    return int(game.top[deck] + depth & RING - 1)


@routine
def deal(game: State, rng: Rng) -> None:
    """Shuffles a blank state's decks and deals both hands."""
    for deck in range(2):
        cards = game.decks[deck]
        for place in range(1, game.deck_sizes[deck]):
            other = below(rng, place + 1)
            cards[place], cards[other] = cards[other], cards[place]
    for seat in range(2):
        for _ in range(6 + game.tactics):
            take_top(game, seat, CLAN_DECK)


@inlined
def hidden_from(game: State, seat: int, deck: int) -> int:
    """The cards of a deck whose place the seat doesn't know."""
    return unseen_by(game, seat, deck) & ~(game.returned[deck] if game.recruiter == seat else 0)


@routine
def restack(game: State, deck: int, hidden: int, cards: int, rng: Rng) -> None:
    """Shuffles `cards` into the places in a deck where `hidden` cards lie."""
    ring, top = game.decks[deck], game.top[deck]
    for depth in range(game.deck_sizes[deck]):
        place = top + depth & RING - 1
        if has(hidden, ring[place]):
            other = top + below(rng, depth + 1) & RING - 1
            while not has(hidden, ring[other]):
                other = top + below(rng, depth + 1) & RING - 1
            ring[place] = ring[other]
            ring[other] = lowest(cards)
            cards &= cards - 1


@routine
def redeal_deck(game: State, seat: int, deck: int, rng: Rng) -> None:
    """Deals anew, with equal chances, the cards of one deck that the seat can't place."""
    hidden = left = hidden_from(game, seat, deck)
    for _ in range(count(game.hands[1 - seat, deck] & hidden)):
        card = below(rng, 64)
        while not has(left, card):
            card = below(rng, 64)
        left ^= 1 << card
    game.hands[1 - seat, deck] = game.hands[1 - seat, deck] & ~hidden | hidden ^ left
    restack(game, deck, hidden, left, rng)


@inlined
def redeal(game: State, seat: int, rng: Rng) -> None:
    for deck in range(1 + game.tactics):
        redeal_deck(game, seat, deck, rng)
