"""Just enough SVG for a game in a notebook, a strategy sheet and a graph."""

from collections.abc import Iterable
from html import escape

PAPER, INK, FAINT = "#f6f1e4", "#26221c", "#b9b09b"
SEAT_COLOURS = ("#1c6e8c", "#a8326e", "#3f7d20", "#a35f00")


def picture(
    width: int, height: int, description: str, shapes: Iterable[str], paper: str = PAPER
) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%;height:auto" font-family="sans-serif" role="img">'
        f"<title>{escape(description)}</title>{box(0, 0, width, height, paper, paper)}"
        f"{''.join(shapes)}</svg>"
    )


def box(
    x: float, y: float, width: float, height: float, fill: str, edge: str = INK, corner: int = 5
) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{corner}" '
        f'fill="{fill}" stroke="{edge}"/>'
    )


def line(points: Iterable[tuple[float, float]], colour: str, width: int = 1) -> str:
    corners = " ".join(f"{x:g},{y:g}" for x, y in points)
    return f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def label(
    x: float,
    y: float,
    text: str,
    colour: str = INK,
    size: int = 13,
    at: str = "middle",
    bold: bool = False,
) -> str:
    """`y` is the text's middle; `at` says whether `x` is its start, its middle or its end."""
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y + size * 0.35:g}" fill="{colour}" font-size="{size}" '
        f'text-anchor="{at}"{weight}>{escape(text)}</text>'
    )
