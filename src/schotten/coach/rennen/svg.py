"""A strategy sheet as a picture to print: a band for each topic, with a grid for each stage."""

import textwrap
from xml.etree.ElementTree import Element, SubElement, tostring

from schotten.coach.rennen.sheet import Grid, Sheet, Topic, card_face, card_name
from schotten.rennen.track import FINISH, Card, Track

MARGIN, GAP, LINE = 28, 22, 18
CELL_WIDTH, CELL_HEIGHT, LABEL_WIDTH, CARD_HEIGHT = 34, 21, 44, 30
GRID_WIDTH = LABEL_WIDTH + FINISH * CELL_WIDTH
WIDTH = 2 * MARGIN + 3 * GRID_WIDTH + 2 * GAP
LETTER_WIDTH = 6.8

INK, FAINT, RED = "#22201c", "#6b665c", "#a3261f"
# Fill and ink. They differ in lightness, so the sheet survives a black-and-white printer.
TONES = {"always": ("#1f4e6b", "white"), "sometimes": ("#f6d58a", INK), "never": ("#f1efe9", FAINT)}


def draw(sheet: Sheet) -> str:
    picture = Element("svg", {"font-family": "Helvetica, Arial, sans-serif", "font-size": "13"})
    SubElement(picture, "title").text = sheet.title
    SubElement(picture, "rect", width="100%", height="100%", fill="white")
    top = MARGIN + LINE
    _text(picture, MARGIN, top, sheet.title, size=24, bold=True)
    top = _paragraphs(picture, MARGIN, top + 8, sheet.introduction, WIDTH - 2 * MARGIN)
    for topic in sheet.topics:
        top += 2 * GAP
        _text(picture, MARGIN, top, topic.title, size=18, bold=True)
        top = _paragraphs(picture, MARGIN, top + 2, [topic.legend], WIDTH - 2 * MARGIN) + GAP + 4
        top = max(
            _grid(picture, MARGIN + stage * (GRID_WIDTH + GAP), top, sheet.track, topic, grid)
            for stage, grid in enumerate(topic.grids)
        )
    picture.set("xmlns", "http://www.w3.org/2000/svg")
    picture.set("viewBox", f"0 0 {WIDTH} {top + MARGIN}")
    return tostring(picture, "unicode") + "\n"


def _grid(picture: Element, left: int, top: int, track: Track, topic: Topic, grid: Grid) -> int:
    """Returns where it ends."""
    _text(picture, left, top, grid.stage, size=14, bold=True)
    top += LINE
    columns = [left + LABEL_WIDTH + column * CELL_WIDTH for column in range(len(topic.cards))]
    _text(picture, left, top, "card", size=11, ink=FAINT)
    _text(picture, left, top + CARD_HEIGHT, "marker", size=11, ink=FAINT)
    for x, position in zip(columns, topic.cards, strict=True):
        _text(
            picture, x + CELL_WIDTH // 2, top, card_name(position), size=11, ink=FAINT, centred=True
        )
        _card(picture, x, top + 4, track[position - 1])
    top += CARD_HEIGHT + 6
    for marker, row in grid.rows.items():
        _text(picture, left + LABEL_WIDTH // 2 - 4, top + 15, card_name(marker), centred=True)
        _rule(picture, left, columns[-1] + CELL_WIDTH - 1, top)
        for x, cell in zip(columns, row, strict=True):
            if cell:
                fill, ink = TONES[cell.tone]
                _box(picture, x, top, CELL_HEIGHT, fill)
                _text(picture, x + CELL_WIDTH // 2, top + 15, cell.text, 12, ink, centred=True)
        top += CELL_HEIGHT
    return _paragraphs(picture, left, top, grid.notes, GRID_WIDTH)


def _card(picture: Element, left: int, top: int, card: Card) -> None:
    middle = left + CELL_WIDTH // 2
    _box(picture, left, top, CARD_HEIGHT, RED if card.is_red else "white").set("stroke", INK)
    numbers, name = card_face(card)
    if name:
        _text(picture, middle, top + 12, name, 9, "white", centred=True)
        _text(picture, middle, top + 24, numbers, 11, "white", centred=True)
    else:
        _text(picture, middle, top + 20, numbers, 15, bold=True, centred=True)


def _paragraphs(picture: Element, left: int, top: int, paragraphs: list[str], width: int) -> int:
    for paragraph in paragraphs:
        for line in textwrap.wrap(paragraph, int(width / LETTER_WIDTH)):
            top += LINE
            _text(picture, left, top, line)
    return top


def _rule(picture: Element, left: int, right: int, y: int) -> None:
    SubElement(picture, "path", d=f"M{left} {y}H{right}", stroke=TONES["never"][0])


def _box(picture: Element, left: int, top: int, height: int, fill: str) -> Element:
    frame = {"x": left + 1, "y": top + 1, "width": CELL_WIDTH - 2, "height": height - 2, "rx": 3}
    return SubElement(picture, "rect", {key: str(frame[key]) for key in frame}, fill=fill)


def _text(
    picture: Element,
    x: int,
    y: int,
    words: str,
    size: int = 13,
    ink: str = INK,
    *,
    bold: bool = False,
    centred: bool = False,
) -> None:
    text = SubElement(picture, "text", {"font-size": str(size)}, x=str(x), y=str(y), fill=ink)
    text.text = words
    if bold:
        text.set("font-weight", "bold")
    if centred:
        text.set("text-anchor", "middle")
