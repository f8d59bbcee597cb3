"""Ways into a game for the rest of the project: its past, take-backs and named draws. Private."""

from dataclasses import replace
from typing import TypeVar

from schotten.core import records
from schotten.totten import history
from schotten.totten.cards import DECKS, Card, Deck
from schotten.totten.game import Game
from schotten.totten.match import Match
from schotten.totten.position import without
from schotten.totten.state import State

GameOrMatch = TypeVar("GameOrMatch", Game, Match)


def rounds(game: Game | Match) -> list[Game]:
    """The rounds begun, not copied. A match's have no `Seed`, so their records hide later deals."""
    return [game] if isinstance(game, Game) else list(game._games)


def move_lines(game: Game | Match) -> list[str]:
    """The moves and concessions as a record has them, through all rounds."""
    return [line for each in rounds(game) for line in history.move_lines(each._state.history)]


def open_hands(game: Game | Match) -> tuple[int, ...]:
    """The seats whose hand in this round is made up: its record had neither it nor a seed."""
    return rounds(game)[-1]._open_hands


def rewound(game: GameOrMatch, moves: int = 0) -> GameOrMatch:
    """A copy as it stood after `move_lines(game)[:moves]`, with the same cards to come."""
    if isinstance(game, Game):
        earlier = _restarted(game)
    else:
        earlier = game.copy()
        first, *later = map(_restarted, game._games)
        earlier._games, earlier._taken_back = [first], later + earlier._taken_back
        earlier._deal_if_due()
    lines = enumerate(move_lines(game)[:moves], 1)
    records.replay(earlier, (records.Line(number, text) for number, text in lines))
    return earlier


def _restarted(game: Game) -> Game:
    fresh = game.copy()
    fresh._state = State.start(game._state.opening, game._state.deal)
    return fresh


def possible_draws(game: Game | Match, deck: Deck) -> list[Card]:
    """The cards of a deck that chance still orders: all but those that Recruiter put under it."""
    state = rounds(game)[-1]._state
    returned = sum(event.kind == "return" and event.deck == deck for event in state.history)
    return state.decks[deck][: max(0, len(state.decks[deck]) - returned)]


def stack(game: Game | Match, *cards: Card) -> None:
    """Makes `cards` the next of their decks, in this order, as if they had been shuffled so."""
    state = rounds(game)[-1]._state
    orders = {}
    for deck in DECKS:
        top, pile = [card for card in cards if card.deck == deck], possible_draws(game, deck)
        orders[deck] = top + without(pile, top)
        if len(orders[deck]) != len(pile):
            raise ValueError(f"The {deck} deck can't start with {' '.join(top)}.")
    dealt = {"clan": state.deal.clan, "tactic": state.deal.tactic}
    for deck, order in orders.items():
        state.decks[deck][: len(order)] = order
        dealt[deck] = (*dealt[deck][: len(dealt[deck]) - len(order)], *order)
    state.deal = replace(state.deal, clan=dealt["clan"], tactic=dealt["tactic"])
