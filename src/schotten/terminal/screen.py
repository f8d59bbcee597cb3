"""The console, and laying out text on one that is narrow or has no symbols."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

# Every symbol that a board uses, and what stands for it in a terminal without Unicode.
PLAIN_SYMBOLS = str.maketrans("·─●▲▼◆◇", ".-O^v*.")
SEAT_STYLES = ("bold cyan", "bold magenta", "bold green", "bold yellow")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, and a game has to be saved first."""
        raise BrokenPipeError


def new_console(*, stderr: bool = False) -> Console:
    """Text is printed as it is, never read as markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(console: Console, *lines: Text | str) -> None:
    for line in lines:
        text = Text(line) if isinstance(line, str) else line.copy()
        if console.options.ascii_only:
            text.plain = text.plain.translate(PLAIN_SYMBOLS)
        text.rstrip()
        console.print(text)


def grid(labels: Sequence[Text], columns: Sequence[Sequence[Text]], width: int) -> list[Text]:
    """Labelled rows of cells. Columns that don't fit go on in another band below."""
    margin = max(map(len, labels))
    bands: list[list[Sequence[Text]]] = [[]]
    used = margin
    for column in columns:
        if bands[-1] and used + len(column[0]) > width:
            bands.append([])
            used = margin
        bands[-1].append(column)
        used += len(column[0])
    lines = []
    for band in bands:
        for row, label in enumerate(labels):
            padding = " " * (margin - len(label))
            line = Text.assemble(label, padding, *(column[row] for column in band))
            if line.plain.strip():
                lines.append(line)
        lines.append(Text())
    return lines[:-1]


def centred(cell: Text, width: int, left: Text | str = " ", right: Text | str = " ") -> Text:
    """`left` and `right` are the characters that fill each side."""
    spare = width - len(cell)
    return Text.assemble(*[left] * (spare - spare // 2), cell, *[right] * (spare // 2))


def glossary(entries: Iterable[tuple[Text | str, str]], width: int) -> list[Text]:
    """Terms on the left, with their meanings wrapped on the right."""
    rows = [(Text(term, "bold") if isinstance(term, str) else term, text) for term, text in entries]
    margin = max((len(term) for term, _ in rows), default=0) + 2
    lines = []
    for term, meaning in rows:
        for number, part in enumerate(textwrap.wrap(meaning, max(20, width - margin - 2))):
            head = Text() if number else term
            lines.append(Text.assemble("  ", head, " " * (margin - len(head)), part))
    return lines


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
