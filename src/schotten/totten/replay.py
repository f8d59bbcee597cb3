"""Ways into a game for the rest of the project: its past, take-backs and named draws. Private."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from schotten.core import records
from schotten.core.chance import Chance
from schotten.totten import unknown
from schotten.totten.cards import DECKS, Card, Deck
from schotten.totten.game import Game, Match
from schotten.totten.history import Event
from schotten.totten.moves import Move
from schotten.totten.notation.writing import Round
from schotten.totten.position import Pile, Position, Rules, deal, without
from schotten.totten.series import Series
from schotten.totten.state import State

GameOrMatch = TypeVar("GameOrMatch", Game, Match)


def rounds(game: Game | Match) -> list[Game]:
    """The rounds begun, not copied. A match's have no `Seed`, so their records hide later deals."""
    if isinstance(game, Game):
        return [game]
    states, tags = enumerate(game._series.states, 1), game._series.tags
    return [Game._of(Series(state, tags={1: tags.get(number, {})})) for number, state in states]


def move_lines(game: Game | Match) -> list[str]:
    """The moves and concessions as a record has them, through all rounds."""
    played = [Round(state.opening, state.deal, state.history) for state in game._series.states]
    return [line for each in played for line in each.lines()]


def known_seats(game: Game | Match) -> tuple[int, ...]:
    """Those whose first hand of this round has no unknown card."""
    hands = game._state.deal.hands
    return tuple(seat for seat in (0, 1) if all(card.is_known for card in hands[seat]))


def lines_with_hindsight(game: Game) -> list[str]:
    """As `move_lines`, but naming each draw that a later move gave away."""
    state = game._state
    return Round(state.opening, state.deal, _hindsight(game)).lines()


def unnamed_draw(game: Game) -> int | None:
    """The index of the first line by which a known hand drew a card that hindsight can't name."""
    line, known = -1, known_seats(game)
    for event in _hindsight(game):
        line += not event.automatic
        if event.kind == "draw" and event.seat in known and event.card and not event.card.is_known:
            return line
    return None


def _hindsight(game: Game) -> list[Event]:
    history = game._state.history
    for seat in known_seats(game):
        history = unknown.with_hindsight(game._state.deal.hands[seat], seat, history)
    return history


def nameless(game: Game | Match) -> list[Card]:
    """The cards that this round's unknown ones are."""
    return unknown.nameless(game._state)


def completed(game: GameOrMatch) -> GameOrMatch:
    """The game, or if it has unknown cards, a copy in which those are dealt as by its seed."""
    if not any(state.deal.has_unknown for state in game._series.states):
        return game
    series = game._series.copy()
    chance = Chance(series.seed or 0)
    *earlier, series.state = (
        unknown.completed(state.opening, state.deal, state.history, Chance(chance.seed_for(f"{n}")))
        for n, state in enumerate(series.states, 1)
    )
    series.earlier = tuple(earlier)
    return game._of(series)


def open_hands(game: Game | Match) -> tuple[int, ...]:
    """The seats whose hand in this round is made up: its record had neither it nor a seed."""
    return game._state.deal.open_hands


def rewound(game: GameOrMatch, moves: int = 0) -> GameOrMatch:
    """A copy as it stood after `move_lines(game)[:moves]`, with the same cards to come."""
    earlier = game._of(game._series.restarted())
    lines = enumerate(move_lines(game)[:moves], 1)
    records.replay(earlier, (records.Line(number, text) for number, text in lines))
    return earlier


def steps(game: GameOrMatch) -> Iterator[tuple[GameOrMatch, str]]:
    """Each of `move_lines(game)`, with a copy of the game as it stood just before."""
    earlier = rewound(game)
    for number, text in enumerate(move_lines(game), 1):
        yield earlier.copy(), text
        records.replay(earlier, [records.Line(number, text)])


def dealt(hands: Sequence[Pile], rules: Rules, starter: int = 0) -> Game:
    """A new game with these two hands, for a caller who names every draw with `stack`."""
    opening = Position(rules, starter)
    return Game._of(Series(State.start(opening, deal(opening, Chance(0), hands=hands))))


def cards_drawn(game: Game | Match, move: Move | str) -> list[Card]:
    trial = rounds(game)[-1].copy()
    events = trial._state.history
    before = len(events)
    trial.play(move)
    return [event.card for event in events[before:] if event.kind == "draw" and event.card]


def cards_by_chance(game: Game | Match, move: Move | str) -> list[Card]:
    """Those of `cards_drawn` that nobody had put back with Recruiter, clan cards first."""
    drawn, cards = cards_drawn(game, move), []
    for deck in DECKS:
        if from_deck := [card for card in drawn if card.deck == deck]:
            places = game._state.as_dealt(deck)
            cards += from_deck[places.start : places.stop]
    return cards


def chance_draws(game: Game | Match, move: Move | str) -> list[Deck]:
    """The deck of each card that `move` would draw and that `stack` can still name, clan first."""
    return [card.deck for card in cards_by_chance(game, move)]


def possible_draws(game: Game | Match, deck: Deck) -> list[Card]:
    """The cards of a deck that chance still orders: all but those that Recruiter put back."""
    places = game._state.as_dealt(deck)
    return game._state.decks[deck][places.start : places.stop]


def stack(game: Game | Match, *cards: Card) -> None:
    """Makes `cards` the next that chance gives, in this order, as if they had been shuffled so."""
    orders = {}
    for deck in {card.deck for card in cards}:
        top, pile = [card for card in cards if card.deck == deck], possible_draws(game, deck)
        orders[deck] = top + without(pile, top)
        if len(orders[deck]) != len(pile):
            raise ValueError(f"The {deck} deck can't start with {' '.join(top)}.")
    for deck, order in orders.items():
        game._state.restack(deck, order)
