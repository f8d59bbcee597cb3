"""The matches behind the figures in docs/figures.md. They take about an hour on one core.

Run it with no arguments for all of them, or with words from the titles of those that you want.
"""

import secrets
import sys
from dataclasses import dataclass
from pathlib import Path

from schotten import Bot, totten
from schotten.bots.ratings import RATED_EFFORT
from schotten.lab.arenas.plan import ArenaPlan
from schotten.lab.arenas.running import run
from schotten.lab.arenas.standings import Standings
from schotten.lab.entrants import Entrant, parse_argument, parse_entrant
from schotten.lab.variants import Variant

DRAW_CLAN = totten.Move.parse("draw clan")


@dataclass
class ClanDrawer:
    """A bot that never draws a tactic card while it has the choice."""

    bot: Bot

    def choose(self, view):
        return DRAW_CLAN if DRAW_CLAN in view.legal_moves() else self.bot.choose(view)


class ClanDrawing(Entrant):
    def load(self, seed):
        return ClanDrawer(super().load(seed))


CHAMPION, MCTS = parse_entrant("champion:0.01s"), parse_entrant("mcts:0.05s")
BEGINNER, CLUB, EXPERT = (parse_entrant(f"{name}:0.01s") for name in ("beginner", "club", "expert"))
NOVICE, RANDOM = parse_entrant("novice:0.01s"), parse_entrant("random")
JAVASCRIPT = parse_argument(f"exec:node '{Path(__file__).parents[1] / 'examples/bot.mjs'}'")
RATED = parse_entrant("champion", effort=RATED_EFFORT)
HASTY, INSTANT = parse_entrant("champion", effort=20), parse_entrant("champion:0.001s")
BRISK = parse_entrant("champion:0.005s")
QUICK, SLOW = parse_entrant("champion:0.002s"), parse_entrant("champion:0.02s")

# Each title's two bots, option of the game, and number of games.
MATCHES = {
    "ladder: novice against examples/bot.mjs": (NOVICE, JAVASCRIPT, None, 1000),
    "ladder: beginner against novice": (BEGINNER, NOVICE, None, 600),
    "ladder: club against beginner": (CLUB, BEGINNER, None, 1000),
    "ladder: expert against club": (EXPERT, CLUB, None, 1000),
    "ladder: rated champion against expert": (RATED, EXPERT, None, 1000),
    "ten times the time": (SLOW, QUICK, None, 1000),
    "against itself drawing only clan cards": (
        CHAMPION,
        ClanDrawing("champion", 0.01),
        "tactics",
        1000,
    ),
    "against mcts, base game": (BRISK, MCTS, None, 200),
    "against mcts, expert variant": (BRISK, MCTS, "expert", 200),
    "against mcts, tactic variant": (BRISK, MCTS, "tactics", 200),
    "Battle Line: novice against random": (NOVICE, RANDOM, "battle_line", 1000),
    "Battle Line: beginner against novice": (BEGINNER, NOVICE, "battle_line", 1000),
    "Battle Line: club against beginner": (CLUB, BEGINNER, "battle_line", 1000),
    "Battle Line: expert against club": (EXPERT, CLUB, "battle_line", 1000),
    "Battle Line: hasty champion against expert": (HASTY, EXPERT, "battle_line", 1000),
    "Battle Line: rated champion against expert": (RATED, EXPERT, "battle_line", 200),
    "Battle Line: against mcts": (INSTANT, parse_entrant("mcts:0.01s"), "battle_line", 1000),
}


def play(title: str, first: Entrant, second: Entrant, option: str | None, games: int) -> None:
    variant = Variant("totten", ((option, True),) if option else ())
    plan = ArenaPlan(variant, (first, second), 2, games, secrets.randbelow(10**9))
    standings = Standings(plan)
    for deal in run(plan):
        standings.add(deal)
    assert not standings.forfeits, standings.forfeits
    bots = standings.to_dict()["bots"]
    low, high = bots[0]["win_rate_interval"]
    print(
        f"{title}: {bots[0]['win_rate']:.1%} ({low:.1%} to {high:.1%}) of {games}, seed {plan.seed}"
    )
    for bot in bots:
        mean, slowest = 1000 * bot["mean_seconds"], 1000 * bot["p99_seconds"]
        print(
            f"    {bot['name']}: {mean:.2f} ms a move, {slowest:.2f} at the 99th percentile",
            flush=True,
        )


if __name__ == "__main__":
    for title, match in MATCHES.items():
        if not sys.argv[1:] or any(words in title for words in sys.argv[1:]):
            play(title, *match)
