"""A track's strategy sheet as text."""

from rich.text import Text

from schotten.coach.rennen.sheet import Grid, Sheet, Topic, card_face, card_name
from schotten.terminal.screen import centred, grid, new_console, say

NARROWEST_COLUMN = 5
TONES = {"always": "bold cyan", "sometimes": "yellow", "never": "dim"}


def draw(sheet: Sheet) -> None:
    console = new_console()
    say(console, Text(sheet.title, "bold"), *sheet.introduction)
    for topic in sheet.topics:
        say(console, "", Text(topic.title.upper(), "bold"), topic.legend)
        for one in topic.grids:
            say(console, "", Text(one.stage, "bold"), *_lines(sheet, topic, one, console.width))
            say(console, *one.notes)


def _lines(sheet: Sheet, topic: Topic, one: Grid, width: int) -> list[Text]:
    labels = [Text("card", "dim"), Text("needs", "dim"), Text("marker", "dim")]
    labels += [Text(card_name(marker).rjust(6)) for marker in one.rows]
    columns = []
    for column, position in enumerate(topic.cards):
        cells = (row[column] for row in one.rows.values())
        card = sheet.track[position - 1]
        texts = [Text(card_name(position), "dim")]
        texts += [Text(line, "bold red" if card.is_red else "bold") for line in card_face(card)]
        texts += [Text(cell.text, TONES[cell.tone]) if cell else Text() for cell in cells]
        cell_width = max(NARROWEST_COLUMN, *(len(text) + 1 for text in texts))
        columns.append([centred(text, cell_width) for text in texts])
    return grid(labels, columns, width)
