"""The built-in levels' fixed ratings, on a scale where 400 points are odds of ten to one."""

import math

# Where `club` stands in every pool, and where a new player starts.
MIDDLE = 1500
# A rating holds for one budget, so rated games and the matches below have this one. It takes about
# as long as a crowded server can spare for a move.
RATED_EFFORT = 300

# Each line is a bot, a bot of an earlier line, and the first one's share of the wins between them.
# docs/figures.md has the matches. `mcts` is left out: its strength is a matter of its time.
MATCHES = {
    "totten": [
        ("beginner", "club", 1 - 0.714),
        ("expert", "club", 0.642),
        ("champion", "expert", 0.676),
        ("novice", "beginner", 0.197),
        ("random", "beginner", 0.004),  # it won none, and this is the most that that allows
    ],
    "battle_line": [
        ("beginner", "club", 1 - 0.817),
        ("expert", "club", 0.727),
        ("champion", "expert", 0.82),
        ("novice", "beginner", 0.099),
        ("random", "novice", 0.008),
    ],
    "rennen": [
        ("champion", "club", 0.5 + 0.185),
        ("expert", "champion", 0.5 - 0.031),
        ("beginner", "champion", 0.5 - 0.339),
        ("novice", "beginner", 0.267),
        ("random", "beginner", 0.463),
    ],
}


def _ratings(matches: list[tuple[str, str, float]]) -> dict[str, int]:
    ratings = {"club": MIDDLE}
    for bot, opponent, share in matches:
        ratings[bot] = ratings[opponent] + round(400 * math.log10(share / (1 - share)))
    return ratings


RATINGS = {pool: _ratings(matches) for pool, matches in MATCHES.items()}
