"""A race as SVG, for notebooks."""

from collections.abc import Iterator

from schotten.core.seats import seat_letter
from schotten.core.svg import FAINT, INK, SEAT_COLOURS, box, label, picture
from schotten.rennen.observation import Observation
from schotten.rennen.track import FINISH, Card

LEFT, COLUMN, CARD_WIDTH, LANE, FIRST_LANE = 76, 46, 42, 28, 112
WIDTH = LEFT + (FINISH + 1) * COLUMN + 10


def draw(view: Observation) -> str:
    """The track, and a lane for each seat: a filled marker, and an open Scotsman ahead of it."""
    shapes = [label(12, 18, _status(view), at="start"), label(_middle(0), 62, "start")]
    for position, card in enumerate(view.track, 1):
        shapes += _card(position, card)
    for seat in range(view.players):
        shapes += _lane(view, seat)
    height = FIRST_LANE + view.players * LANE
    return picture(WIDTH, height, f"Schotten Rennen. {_status(view)}", shapes)


def _middle(position: int) -> float:
    return LEFT + position * COLUMN + CARD_WIDTH / 2


def _card(position: int, card: Card) -> Iterator[str]:
    x = _middle(position)
    yield box(x - CARD_WIDTH / 2, 36, CARD_WIDTH, 52, "#f2a49b" if card.is_red else "#ffffff")
    numbers = "/".join(str(number) for number in (card.number, card.other) if number)
    name = card.kind if card.is_red else "finish" if position == FINISH else ""
    if name:
        yield label(x, 49 if numbers else 62, name, size=11)
    if numbers:
        yield label(x, 70 if name else 62, numbers, size=14 if card.other else 20)


def _lane(view: Observation, seat: int) -> Iterator[str]:
    y, colour, letter = FIRST_LANE + seat * LANE, SEAT_COLOURS[seat], seat_letter(seat)
    has_left = seat in view.left
    yield label(
        12,
        y,
        f"{letter} left" if has_left else f"{letter} risk {view.risk[seat]}",
        colour,
        at="start",
    )
    for position in range(FINISH + 1):
        x = _middle(position)
        if has_left or position not in (view.markers[seat], view.scotsmen[seat]):
            yield box(x - 2, y - 2, 4, 4, FAINT, FAINT)
            continue
        is_marker = position == view.markers[seat]
        yield box(x - 11, y - 11, 22, 22, colour if is_marker else "#ffffff", colour)
        yield label(x, y, letter, "#ffffff" if is_marker else INK)


def _status(view: Observation) -> str:
    if view.player is None:
        return "A draw." if view.winner is None else f"{seat_letter(view.winner)} wins."
    if short := view.pending:
        return f"{seat_letter(view.player)} rolled {short.total} and needs {short.needed}."
    return f"{seat_letter(view.player)} to move."
