"""Reviews fresh games of `beginner` against `club`: how many marked mistakes have a theme?

With `--show`, it prints that many mistakes in a row, with all that a reader needs to judge them.
"""

import argparse
import time
from collections import Counter

from schotten import bots, coach, totten
from schotten.coach.themes import OTHER

VARIANTS = {"base": {}, "tactics": {"tactics": True}, "battle_line": {"battle_line": True}}


def mistakes(variant, seed):
    game = totten.Game(seed=seed, **VARIANTS[variant])
    levels = ("beginner", "club") if seed % 2 else ("club", "beginner")
    players = [bots.load(level, seed=seed) for level in levels]
    while not game.is_over:
        game.play(players[game.player].choose(game.view(game.player)))
    return [step for step in coach.review(game).moves if step.mark]


def show_board(number, step):
    view, seat, said = step.view, step.seat, step.explanation
    played, best = step.decision.played, step.decision.best
    print(f"## {number}. Hand: {' '.join(view.hand)}. Clan deck: {view.deck_sizes[0]}.")
    if view.rules.tactics:
        print(
            f"Tactic deck: {view.deck_sizes[1]}. Tactic cards played: {view.tactics_played[seat]} "
            f"by me, {view.tactics_played[1 - seat]} by the opponent, who holds "
            f"{view.tactics_held[1 - seat]}. Discard: {' '.join(view.discard) or 'none'}."
        )
    print(f"stone  {'mine':18}{'theirs':18}{'':12}after best -> after played")
    for index, stone in enumerate(view.stones):
        mine, theirs = (" ".join(stone.cards[side]) for side in (seat, 1 - seat))
        note = {None: " ".join(stone.modes), seat: "won", 1 - seat: "lost"}[stone.owner]
        worse, better = (chances[index] for chances in said.stones)
        print(f"{index + 1:^7}{mine:18}{theirs:18}{note:12}{better:10.0%} -> {worse:.0%}")
    print(f"Played: {played.move} ({played.win:.0%}). Best: {best.move} ({best.win:.0%}).")
    print(f"As good as the best: {', '.join(map(str, said.as_good)) or 'none'}.")


def show(number, step):
    show_board(number, step)
    print(f"[{step.explanation.theme}] {step.explanation.why}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default="base")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=600_000, help="of the first game")
    parser.add_argument("--show", type=int, help="print this many mistakes, and stop")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    themes = Counter()
    for step in (step for seed in seeds for step in mistakes(options.variant, seed)):
        themes[step.explanation.theme] += 1
        if options.show:
            show(themes.total(), step)
        if themes.total() == options.show:
            break
    share = 1 - themes[OTHER] / themes.total()
    print(f"{options.variant}: {share:.1%} of {themes.total()} mistakes have a theme")
    print(", ".join(f"{theme} {count}" for theme, count in themes.most_common()))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
