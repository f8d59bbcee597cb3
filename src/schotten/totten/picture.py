"""A round as SVG, for notebooks. It is drawn from views, so it shows no more than they know."""

from collections.abc import Iterator

from schotten.core.english import term
from schotten.core.seats import seat_letter
from schotten.core.svg import FAINT, INK, SEAT_COLOURS, box, label, picture
from schotten.totten.cards import COLOURS, Card
from schotten.totten.observation import Observation
from schotten.totten.stones import Stone
from schotten.totten.vocabulary import Words

FILLS = dict(
    zip(COLOURS, ("#f5d949", "#8fbcf0", "#8ed08a", "#f7ab5e", "#c7a3e8", "#f28b82"), strict=True)
)
MARGIN, COLUMN, ROW = 32, 68, 28
CARD_WIDTH, CARD_HEIGHT = 62, 24
WIDTH, HEIGHT, MIDDLE = 2 * MARGIN + 9 * COLUMN, 440, 220


def draw(*views: Observation) -> str:
    """The table from the first view's side, with the hand of every view's seat face up."""
    view, hands = views[0], {each.seat: each.hand for each in views}
    near, words = view.seat or 0, view.rules.edition.words
    shapes = [label(MARGIN, 18, _status(view), at="start")]
    for seat in (near, 1 - near):
        down = 1 if seat == near else -1
        y = MIDDLE + down * (6 * ROW - 4)
        shapes.append(label(MARGIN / 2, y, seat_letter(seat), SEAT_COLOURS[seat], 16))
        tactics = view.tactics_held[seat]
        backs = ["clan"] * (view.hand_sizes[seat] - tactics) + ["tactic"] * tactics
        for place, card in enumerate(hands.get(seat, backs)):
            shapes += _card(place, y, card, words)
        for place, stone in enumerate(view.stones):
            for depth, card in enumerate(stone.cards[seat]):
                shapes += _card(place, MIDDLE + down * (38 + depth * ROW), card, words)
    for place, stone in enumerate(view.stones):
        shapes += _stone(place, stone)
    shapes.append(label(MARGIN, HEIGHT - 18, _piles(view), at="start"))
    return picture(WIDTH, HEIGHT, f"{view.rules.edition.title}. {_status(view)}", shapes)


def _card(place: int, y: float, card: str, words: Words) -> Iterator[str]:
    """Face up for a card; face down for the name of a deck."""
    x, fill, ink = MARGIN + place * COLUMN, "#5c564b", "#ffffff"
    if isinstance(card, Card):
        fill, ink = FILLS[card.colour] if card.colour else "#ffffff", INK
    yield box(x, y - CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT, fill)
    yield label(x + CARD_WIDTH / 2, y, words.written(card), ink, 15 if card[-1].isdigit() else 12)


def _stone(place: int, stone: Stone) -> Iterator[str]:
    x, owner = MARGIN + place * COLUMN, stone.owner
    fill, ink = (FAINT, INK) if owner is None else (SEAT_COLOURS[owner], "#ffffff")
    name = f"{place + 1}" if owner is None else f"{place + 1}: {seat_letter(owner)}"
    yield box(x, MIDDLE - 19, CARD_WIDTH, 38, fill, fill)
    yield label(x + CARD_WIDTH / 2, MIDDLE - 7 * bool(stone.modes), name, ink, 15)
    if stone.modes:
        modes = stone.edition.words.written(" ".join(stone.modes))
        yield label(x + CARD_WIDTH / 2, MIDDLE + 9, modes, ink, 11)


def _status(view: Observation) -> str:
    if view.player is not None:
        status = f"{seat_letter(view.player)} to {view.phase}."
    else:
        status = "A draw." if view.winner is None else f"{seat_letter(view.winner)} wins."
    if view.rounds:
        status += f" Round {view.round} of {view.rounds}: A {view.scores[0]}, B {view.scores[1]}."
    return status


def _piles(view: Observation) -> str:
    clan, tactic = view.deck_sizes
    edition = view.rules.edition
    piles = f"{term('Clan', edition.vocabulary)} deck {clan}."
    piles += f" Tactic deck {tactic}." if view.rules.tactics else ""
    discard = edition.words.written(" ".join(view.discard))
    return piles + (f" Discard: {discard}." if discard else "")
