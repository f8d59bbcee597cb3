"""Whether the Totten coach's chance holds from a card to the claim that follows it.

Nothing comes to light between the two, so any jump is the coach's own. The baseline is the same
count for the claim judged by the network alone.
"""

import argparse

from schotten import bots, totten
from schotten.coach.reviews import weigh
from schotten.coach.totten.judging import static_chance
from schotten.engine.totten.bridge import encode_with_automatic_claims

JUMP = 0.10


def claim_steps(seed):
    """The chance for the card, for the claim, the baseline, and whether the claim's is proved."""
    game = totten.Game(seed=seed, tactics=seed % 2 == 1, claims="manual")
    bot = bots.load("expert", seed=seed)
    while not game.is_over:
        before = game.view(game.player)
        game.play(move := bot.choose(before))
        view = game.view(before.seat)
        if before.phase == "play" and view.phase == "claim" and len(view.legal_moves()) > 1:
            card, claim = weigh(before, move).played.win, weigh(view, bot.choose(view)).best.win
            is_proved = claim in (0, 0.5, 1)
            baseline = claim if is_proved else static_chance(encode_with_automatic_claims(view))
            yield card, claim, baseline, is_proved


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    steps = [step for seed in range(parser.parse_args().games) for step in claim_steps(seed)]
    jumps = [is_proved for card, claim, _, is_proved in steps if abs(claim - card) >= JUMP]
    baseline = sum(abs(static - card) >= JUMP for card, _, static, _ in steps)
    print(f"{len(jumps)} of {len(steps)} claim steps jump by 10 points, {sum(jumps)} to a proof")
    print(f"With no search at the claim: {baseline}")


if __name__ == "__main__":
    main()
