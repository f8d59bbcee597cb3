"""How much better than average the cards were that a player drew.

The cards are judged at the player's next decision, against the same position with any others that
the deck really held in their place. All were equally likely, so luck averages exactly zero,
however good or bad the judge. Where the deck is unknown, they are judged against all unknown cards.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from schotten.coach.totten.judging import static_chance
from schotten.core.chance import Chance
from schotten.engine.totten.bridge import encode_hands
from schotten.totten import Card, Game, Move, View, replay
from schotten.totten.cards import DECKS, Deck
from schotten.totten.position import Position, without

# Several cards at once, as in a deal, are compared with this many other handfuls.
HANDFULS = 80


class Draw(NamedTuple):
    """Cards that came from one deck by chance, and all that could have come."""

    cards: list[Card]
    pool: list[Card]


def dealt(game: Game, seat: int) -> list[Draw]:
    """The seat's first hand; nothing if the game starts from a position, where it is given."""
    view = game.view(seat)
    is_fresh = view.opening == Position(view.rules, view.opening.turn)
    if not is_fresh or any(view.tactics_held):
        return []
    return [Draw(list(view.hand), [*view.hand, *_pool(game, "clan")])]


def drawn(game: Game, move: Move) -> list[Draw]:
    cards = replay.cards_by_chance(game, move)
    by_deck = {deck: [card for card in cards if card.deck == deck] for deck in DECKS}
    return [Draw(found, _pool(game, deck)) for deck, found in by_deck.items() if found]


def _pool(game: Game, deck: Deck) -> list[Card]:
    pile = replay.possible_draws(game, deck)
    known = [card for card in pile if card.is_known]
    if known == pile:
        return pile
    return known + [card for card in replay.nameless(game) if card.deck == deck]


def luck(view: View, draws: Sequence[Draw]) -> float:
    """For the view's seat, which is to act and still holds the cards."""
    return sum(_worth(view, draw, [draw.cards]) - average(view, draw) for draw in draws)


def average(view: View, draw: Draw) -> float:
    pool, size = sorted(draw.pool), len(draw.cards)
    if size == 1:
        handfuls = [[card] for card in pool]
    else:
        handfuls = [Chance(0).shuffled(f"handful {n}", pool)[:size] for n in range(HANDFULS)]
    return _worth(view, draw, handfuls)


def _worth(view: View, draw: Draw, handfuls: list[list[Card]]) -> float:
    """The mean chance with each of these in place of the drawn cards."""
    kept = without(view.hand, draw.cards)
    return fmean(map(static_chance, encode_hands(view, ((*kept, *cards) for cards in handfuls))))
