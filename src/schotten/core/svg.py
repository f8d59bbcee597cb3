"""Just enough SVG for a notebook's picture of a game."""

from collections.abc import Iterable
from html import escape

PAPER, INK, FAINT = "#f6f1e4", "#26221c", "#b9b09b"
SEAT_COLOURS = ("#1c6e8c", "#a8326e", "#3f7d20", "#a35f00")


def picture(width: int, height: int, description: str, shapes: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" role="img">'
        f"<title>{escape(description)}</title>{box(0, 0, width, height, PAPER, PAPER)}"
        f"{''.join(shapes)}</svg>"
    )


def box(x: float, y: float, width: float, height: float, fill: str, edge: str = INK) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="5" '
        f'fill="{fill}" stroke="{edge}"/>'
    )


def label(
    x: float, y: float, text: str, colour: str = INK, size: int = 13, at: str = "middle"
) -> str:
    """`y` is the text's middle; `at` says whether `x` is its start, its middle or its end."""
    return (
        f'<text x="{x:g}" y="{y + size * 0.35:g}" fill="{colour}" font-size="{size}" '
        f'text-anchor="{at}">{escape(text)}</text>'
    )
