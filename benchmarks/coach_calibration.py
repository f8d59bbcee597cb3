"""Whether the Totten coach's win chances come true, over positions from separate games.

The network plays both seats. Each game's position is picked by its turn number before the game is
played, so that the choice can't depend on how it ends. The baseline always says 50%.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from schotten.coach.totten.judging import judge
from schotten.core import svg
from schotten.engine.primitives.records import new_record
from schotten.engine.totten.bridge import blank_for
from schotten.engine.totten.network.weights import weights_for
from schotten.engine.totten.rules.moves import MOVE_LIST
from schotten.engine.totten.rules.playout import step
from schotten.engine.totten.rules.state import CLAN_DECK, NOBODY, OVER, PLAY
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import evaluate
from schotten.totten.position import Rules

LATEST_TURN = 52
SIDE, MARGIN = 260, 56
VARIANTS = {"base": Rules(), "tactics": Rules(tactics=True), "battle_line": Rules(battle_line=True)}


def dealt(rules, generator):
    game, held = blank_for(rules), rules.hand_size
    for deck, size in enumerate(game["deck_sizes"].tolist()):
        generator.shuffle(game["decks"][deck, :size])
    for seat in (0, 1):
        cards = game["decks"][CLAN_DECK, seat * held :][:held].tolist()
        game["hands"][seat, CLAN_DECK] = sum(1 << card for card in cards)
    game["top"][CLAN_DECK] = 2 * held
    game["deck_sizes"][CLAN_DECK] -= 2 * held
    return game


def forecasts(rules, positions, effort, seed):
    """Rows of the coach's chance for the player to act, and that player's result."""
    generator, listed, rows = np.random.default_rng(seed), new_record(MOVE_LIST), []
    while len(rows) < positions:
        game, turn, position = dealt(rules, generator), generator.integers(LATEST_TURN), None
        while game["phase"] != OVER:
            if game["turn"] == turn and game["phase"] == PLAY:
                position = game.copy()
            step(game, int(evaluate(game, weights_for(game)).moves[0]), listed)
        if position is not None:
            chance = max(judge(position, Budget(len(rows) << 20, 0, effort)).chances.values())
            winner = game["winner"]
            rows.append((chance, 0.5 if winner == NOBODY else winner == position["player"]))
    return np.array(rows, float)


def deciles(rows):
    """Ten groups of equal size, from the lowest chances up: each one's means."""
    ordered = rows[np.argsort(rows[:, 0], kind="stable")]
    return np.array([group.mean(axis=0) for group in np.array_split(ordered, 10)])


def plot(groups):
    shapes = []
    for number, (name, means) in enumerate(groups.items()):
        left, top = MARGIN + number * (SIDE + MARGIN + 16), 40

        def at(said, won, left=left, top=top):
            return left + SIDE * said, top + SIDE * (1 - won)

        band = [(0, 0), (0, 0.04), (0.96, 1), (1, 1), (1, 0.96), (0.04, 0)]
        corners = " ".join("{:g},{:g}".format(*at(*corner)) for corner in band)
        shapes += [
            svg.box(left, top, SIDE, SIDE, "white", svg.FAINT),
            f'<polygon points="{corners}" fill="{svg.FAINT}" opacity="0.4"/>',
            svg.label(left + SIDE / 2, top - 18, name, size=15),
            svg.label(left + SIDE / 2, top + SIDE + 34, "the coach's chance"),
            svg.label(left - 8, top - 18, "won", at="end"),
        ]
        for share in (0, 0.25, 0.5, 0.75, 1):
            x, y = at(share, share)
            shapes.append(svg.label(x, top + SIDE + 14, f"{share:.0%}", size=11))
            shapes.append(svg.label(left - 8, y, f"{share:.0%}", size=11, at="end"))
        for x, y in (at(*mean) for mean in means):
            shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{svg.SEAT_COLOURS[0]}"/>')
    width = len(groups) * (SIDE + MARGIN + 16) + 12
    return svg.picture(width, SIDE + 92, "Games won against the coach's chance, by decile", shapes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20_000)
    parser.add_argument("--effort", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=VARIANTS)
    parser.add_argument("--plot", type=Path, help="where to write the picture")
    options = parser.parse_args()
    groups = {}
    for name in [options.only] if options.only else VARIANTS:
        started = time.process_time()
        rows = forecasts(VARIANTS[name], options.positions, options.effort, options.seed)
        said, won = (groups.setdefault(name, deciles(rows))).T
        brier, baseline = (np.mean((guess - rows[:, 1]) ** 2) for guess in (rows[:, 0], 0.5))
        print(f"{name}: {len(rows):,} positions, {time.process_time() - started:.0f} s of CPU")
        print("  said", *(f"{share:6.1%}" for share in said))
        print("  won ", *(f"{share:6.1%}" for share in won))
        print(f"  widest gap {100 * np.abs(said - won).max():.1f} points (target: 4)")
        print(f"  Brier score {brier:.3f} (target: 0.22; always 50%: {baseline:.3f})", flush=True)
    if options.plot:
        options.plot.write_text(plot(groups) + "\n")


if __name__ == "__main__":
    main()
