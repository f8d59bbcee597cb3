"""A run's learning curve, as a table and as a picture."""

import math
from collections.abc import Sequence

from schotten.core.svg import label, line, picture
from schotten.lab.training.checkpoint import Point

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 640, 340, 56, 600, 48, 292
LEAST_TOP_PERCENT = 60
COLOURS = ("#1f5fa8", "#b4471f", "#2f7d4f")


def as_csv(points: Sequence[Point]) -> str:
    lines = [f"{p.stage},{p.games},{p.error:.5f},{p.score:.3f}\n" for p in points]
    return ",".join(Point._fields) + "\n" + "".join(lines)


def as_svg(points: Sequence[Point], rival: str) -> str:
    title = f"Share of points against {rival}, with no search"
    most_games = max(point.games for point in points)
    top = max(LEAST_TOP_PERCENT, *(10 * math.ceil(10 * point.score) for point in points))

    def x(games: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * games / most_games, 1)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * 100 * score / top, 1)

    shapes = [label(LEFT, 22, title, at="start")]
    for percent in range(0, top + 1, 10):
        level, colour = y(percent / 100), "#555" if percent == 50 else "#ddd"
        shapes.append(line([(LEFT, level), (RIGHT, level)], colour))
        shapes.append(label(LEFT - 8, level, f"{percent}%", at="end"))
    for games in (most_games * quarter // 4 for quarter in range(5)):
        shapes.append(label(x(games), BOTTOM + 14, f"{games:,}"))
    shapes.append(label(x(most_games / 2), BOTTOM + 34, "games of self-play"))
    for number, stage in enumerate(dict.fromkeys(point.stage for point in points)):
        colour = COLOURS[number % len(COLOURS)]
        shapes.append(
            line([(x(p.games), y(p.score)) for p in points if p.stage == stage], colour, 2)
        )
        shapes.append(label(RIGHT, y(0.16 - 0.04 * number), stage, colour, at="end"))
    return picture(WIDTH, HEIGHT, title, shapes, "white") + "\n"
