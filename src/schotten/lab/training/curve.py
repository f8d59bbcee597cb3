"""A run's learning curve, as a table and as a picture."""

from collections.abc import Sequence

from schotten.lab.training.checkpoint import Point

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 640, 340, 56, 600, 48, 292
HIGHEST_SCORE = 0.6
COLOURS = ("#1f5fa8", "#b4471f")


def as_csv(points: Sequence[Point]) -> str:
    lines = [f"{p.stage},{p.games},{p.error:.5f},{p.score:.3f}\n" for p in points]
    return ",".join(Point._fields) + "\n" + "".join(lines)


def as_svg(points: Sequence[Point]) -> str:
    most_games = max(point.games for point in points)

    def x(games: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * games / most_games, 1)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * min(score / HIGHEST_SCORE, 1), 1)

    parts = [
        _text(LEFT, 26, "Share of points against the shipped network, with no search", "start")
    ]
    for percent in range(0, 61, 10):
        level, colour = y(percent / 100), "#555" if percent == 50 else "#ddd"
        parts.append(f'<path d="M{LEFT} {level}H{RIGHT}" stroke="{colour}"/>')
        parts.append(_text(LEFT - 8, level + 4, f"{percent}%", "end"))
    for games in (most_games * quarter // 4 for quarter in range(5)):
        parts.append(_text(x(games), BOTTOM + 18, f"{games:,}", "middle"))
    parts.append(_text(x(most_games / 2), BOTTOM + 38, "games of self-play", "middle"))
    for number, stage in enumerate(dict.fromkeys(point.stage for point in points)):
        line = " ".join(f"{x(p.games)},{y(p.score)}" for p in points if p.stage == stage)
        colour = COLOURS[number % len(COLOURS)]
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(_text(RIGHT, y(0.16 - 0.04 * number), stage, "end", colour))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        'font-family="sans-serif" font-size="13">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _text(x: float, y: float, words: str, anchor: str, colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'
