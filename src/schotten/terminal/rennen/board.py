"""The track, with a lane for each player.

start   1   2     3    4
        7   5  duel jump2
                     7/10
A ◆◆◇ ───────●────────▲    ·      ● is the marker, ▲ the Scotsman who has run ahead of it
"""

from rich.text import Text

from schotten.rennen import View
from schotten.rennen.opening import MOST_RISK
from schotten.rennen.track import FINISH, START, Card
from schotten.terminal.names import Names
from schotten.terminal.screen import SEAT_STYLES, centred, grid

NARROWEST_COLUMN = 4
ORDINALS = ("1st", "2nd", "3rd", "4th")


def draw(view: View, names: Names, width: int) -> list[Text]:
    labels = [names.label(seat) for seat in range(view.players)]
    longest = max(map(len, labels))
    lanes = [
        Text.assemble(label, " " * (longest - len(label) + 1), _standing(view, seat))
        for seat, label in enumerate(labels)
    ]
    columns = [_column(view, position) for position in range(FINISH + 1)]
    return grid([Text("card", "dim"), Text("needs", "dim"), Text(), *lanes], columns, width)


def _standing(view: View, seat: int) -> Text:
    if seat in view.ranking:
        return Text(ORDINALS[view.ranking.index(seat)], "bold")
    if seat in view.left:
        return Text("out", "dim")
    return Text.assemble(
        ("◆" * view.risk[seat], "red"), ("◇" * (MOST_RISK - view.risk[seat]), "dim")
    )


def _column(view: View, position: int) -> list[Text]:
    place = Text({START: "go", FINISH: "end"}.get(position, str(position)), "dim")
    heading = [place, *(_face(view.track[position - 1]) if position else (Text(), Text()))]
    width = max(NARROWEST_COLUMN, *(len(cell) + 1 for cell in heading))
    lanes = [_lane(view, seat, position, width) for seat in range(view.players)]
    return [*(centred(cell, width) for cell in heading), *lanes]


def _face(card: Card) -> tuple[Text, Text]:
    """A card's two lines: its numbers, and a red card's name."""
    if not card.is_red:
        return Text(f"{card.number}*" if card.is_hard else str(card.number), "bold"), Text()
    other = (str(card.other), "bold yellow" if card.has_choice else "bold red")
    numbers = Text.assemble((str(card.number), "bold red"), "/", other)
    return numbers if card.number else Text("?", "bold red"), Text(card.kind, "red")


def _lane(view: View, seat: int, position: int, width: int) -> Text:
    marker, scotsman, style = view.markers[seat], view.scotsmen[seat], SEAT_STYLES[seat]
    if seat in view.left or not marker <= position <= scotsman:
        return centred(Text("·", "dim"), width)
    trail = Text("─", style)
    piece = Text("●" if position == marker else "▲" if position == scotsman else "─", style)
    return centred(
        piece, width, trail if position > marker else " ", trail if position < scotsman else " "
    )
