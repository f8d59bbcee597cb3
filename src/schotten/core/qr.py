"""QR codes, for the page and for the terminal."""

import itertools

import segno

QUIET_ZONE = 4


def _rows(text: str, border: int) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(text).matrix_iter(border=border)]


def svg_path(text: str) -> tuple[int, str]:
    """The side of the square, and the outline of its dark modules."""
    rows, runs = _rows(text, QUIET_ZONE), []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in itertools.groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return len(rows), "".join(runs)


def for_terminal(text: str, coloured: bool) -> str:
    """Two modules to a character, black on white whatever the terminal's own colours."""
    rows = _rows(text, 2)
    rows.append([0] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if coloured else line for line in lines)
