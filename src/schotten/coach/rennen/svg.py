"""A strategy sheet as a picture to print: a band for each topic, with a grid for each stage."""

import textwrap

from schotten.coach.rennen.sheet import Grid, Sheet, Topic, card_face, card_name
from schotten.core.svg import INK, box, label, line, picture
from schotten.rennen.track import FINISH, Card, Track

MARGIN, GAP, LINE = 28, 22, 18
CELL_WIDTH, CELL_HEIGHT, LABEL_WIDTH, CARD_HEIGHT = 34, 21, 44, 30
GRID_WIDTH = LABEL_WIDTH + FINISH * CELL_WIDTH
WIDTH = 2 * MARGIN + 3 * GRID_WIDTH + 2 * GAP
LETTER_WIDTH = 6.8

FAINT, RED = "#6b665c", "#a3261f"
# Fill and ink. They differ in lightness, so the sheet survives a black-and-white printer.
TONES = {"always": ("#1f4e6b", "white"), "sometimes": ("#f6d58a", INK), "never": ("#f1efe9", FAINT)}


def draw(sheet: Sheet) -> str:
    top, width = MARGIN + 10, WIDTH - 2 * MARGIN
    shapes = [label(MARGIN, top, sheet.title, size=24, at="start", bold=True)]
    top = _paragraphs(shapes, MARGIN, top + 12, sheet.introduction, width)
    for topic in sheet.topics:
        top += 2 * GAP
        shapes.append(label(MARGIN, top, topic.title, size=18, at="start", bold=True))
        top = _paragraphs(shapes, MARGIN, top + 4, [topic.legend], width) + GAP + 4
        top = max(
            _grid(shapes, MARGIN + stage * (GRID_WIDTH + GAP), top, sheet.track, topic, grid)
            for stage, grid in enumerate(topic.grids)
        )
    return picture(WIDTH, top + MARGIN, sheet.title, shapes, "white") + "\n"


def _grid(shapes: list[str], left: int, top: int, track: Track, topic: Topic, grid: Grid) -> int:
    """Returns where it ends."""
    shapes.append(label(left, top, grid.stage, size=14, at="start", bold=True))
    top += LINE
    columns = [left + LABEL_WIDTH + column * CELL_WIDTH for column in range(len(topic.cards))]
    shapes.append(label(left, top, "card", FAINT, 11, "start"))
    shapes.append(label(left, top + CARD_HEIGHT, "marker", FAINT, 11, "start"))
    for x, position in zip(columns, topic.cards, strict=True):
        shapes.append(label(x + CELL_WIDTH / 2, top, card_name(position), FAINT, 11))
        shapes += _card(x, top + 8, track[position - 1])
    top += CARD_HEIGHT + 10
    for marker, row in grid.rows.items():
        middle = top + CELL_HEIGHT / 2
        shapes.append(label(left + LABEL_WIDTH / 2 - 4, middle, card_name(marker)))
        shapes.append(line([(left, top), (columns[-1] + CELL_WIDTH - 1, top)], TONES["never"][0]))
        for x, cell in zip(columns, row, strict=True):
            if cell:
                fill, ink = TONES[cell.tone]
                shapes.append(_cell(x, top, CELL_HEIGHT, fill, "none"))
                shapes.append(label(x + CELL_WIDTH / 2, middle, cell.text, ink, 12))
        top += CELL_HEIGHT
    return _paragraphs(shapes, left, top - 4, grid.notes, GRID_WIDTH)


def _card(left: int, top: int, card: Card) -> list[str]:
    middle, (numbers, name) = left + CELL_WIDTH / 2, card_face(card)
    face = _cell(left, top, CARD_HEIGHT, RED if card.is_red else "white", INK)
    if not name:
        return [face, label(middle, top + 15, numbers, size=15, bold=True)]
    return [
        face,
        label(middle, top + 9, name, "white", 9),
        label(middle, top + 20, numbers, "white", 11),
    ]


def _paragraphs(shapes: list[str], left: int, top: int, paragraphs: list[str], width: int) -> int:
    for paragraph in paragraphs:
        for words in textwrap.wrap(paragraph, int(width / LETTER_WIDTH)):
            top += LINE
            shapes.append(label(left, top, words, at="start"))
    return top


def _cell(left: int, top: int, height: int, fill: str, edge: str) -> str:
    return box(left + 1, top + 1, CELL_WIDTH - 2, height - 2, fill, edge, corner=3)
