"""How fast the plain Python rules are, through the public interface. Run it with no arguments."""

import random
import statistics
import time
from collections.abc import Callable
from itertools import combinations

import schotten
from schotten import rennen, totten

BATCHES = 15
CALLS_A_BATCH = 100
TARGET = 1_000  # random base games of Totten a second

VARIANTS: dict[str, Callable[[int], schotten.Game]] = {
    "totten": lambda seed: totten.Game(seed=seed),
    "totten, tactics": lambda seed: totten.Game(seed=seed, tactics=True),
    "battle line": lambda seed: totten.Game(seed=seed, battle_line=True),
    "rennen": lambda seed: rennen.Game(seed=seed),
}


def play_out(game: schotten.Game, rng: random.Random, most_moves: int = 10**9) -> schotten.Game:
    may_withdraw = isinstance(game, rennen.Game)
    for _ in range(most_moves):
        if game.is_over:
            break
        moves = game.legal_moves()
        if may_withdraw:  # random play that withdraws takes 13,000 moves a race
            moves = [move for move in moves if move.action != "withdraw"]
        game.play(rng.choice(moves))
    return game


Side = list[tuple[int, int]]  # each card's strength and colour


def worth(side: Side) -> tuple[int, int]:
    (low, a), (middle, b), (high, c) = sorted(side)
    colour, run = a == b == c, low + 2 == middle + 1 == high
    return 4 if colour and run else 3 if low == high else 2 if colour else run, low + middle + high


def obvious_game(rng: random.Random) -> None:
    """The baseline: a random base game whose proofs try completions until one wins.

    It checks no move and keeps no history.
    """
    deck = [(strength, colour) for strength in range(1, 10) for colour in range(6)]
    rng.shuffle(deck)
    available, hands = deck.copy(), [[deck.pop() for _ in range(6)] for _ in range(2)]
    sides: list[list[Side]] = [[[] for _ in range(9)] for _ in range(2)]
    owners, first, seat = ["."] * 9, {}, 0
    while True:
        ours, theirs, hand = sides[seat], sides[1 - seat], hands[seat]
        unclaimed = [stone for stone in range(9) if owners[stone] == "."]
        if moves := [(card, stone) for card in hand for stone in unclaimed if len(ours[stone]) < 3]:
            card, stone = rng.choice(moves)
            hand.remove(card)
            available.remove(card)
            ours[stone].append(card)
            if deck:
                hand.append(deck.pop())
        for stone in unclaimed:
            if len(ours[stone]) == 3:
                bar = worth(ours[stone]), first.setdefault(stone, seat) == seat
                completions = combinations(available, 3 - len(theirs[stone]))
                if all((worth([*theirs[stone], *more]), True) <= bar for more in completions):
                    owners[stone] = str(seat)
        if owners.count(str(seat)) >= 5 or str(seat) * 3 in "".join(owners):
            return
        seat = 1 - seat


Work = Callable[[int], object]


def median_seconds(jobs: dict[tuple[str, str], Work]) -> dict[tuple[str, str], float]:
    """CPU time a call. Jobs take turns, so that a slow spell of the machine falls on them all."""
    times: dict[tuple[str, str], list[float]] = {key: [] for key in jobs}
    for batch in range(BATCHES):
        for key, work in jobs.items():
            start = time.process_time()
            for seed in range(batch * CALLS_A_BATCH, (batch + 1) * CALLS_A_BATCH):
                work(seed)
            times[key].append((time.process_time() - start) / CALLS_A_BATCH)
    return {key: statistics.median(each) for key, each in times.items()}


def jobs_for(new_game: Callable[[int], schotten.Game]) -> dict[str, Work]:
    rng = random.Random(1)
    game = play_out(new_game(1), rng, most_moves=30)
    view = game.view(game.player)
    return {
        "game": lambda seed: play_out(new_game(seed), rng),
        "view": lambda _: game.view(game.player),
        "to_dict": lambda _: view.to_dict(),
        "sample": view.sample,
    }


def main() -> None:
    jobs = {
        (name, job): work
        for name, new_game in VARIANTS.items()
        for job, work in jobs_for(new_game).items()
    }
    jobs["baseline", "game"] = lambda seed: obvious_game(random.Random(seed))
    seconds = median_seconds(jobs)
    print(f"{'':16}{'games/s':>12}{'view µs':>12}{'to_dict µs':>12}{'sample µs':>12}")
    print(f"{'totten, baseline':16}{1 / seconds['baseline', 'game']:12,.0f}")
    for name in VARIANTS:
        micros = [1e6 * seconds[name, job] for job in ("view", "to_dict", "sample")]
        figures = [1 / seconds[name, "game"], *micros]
        print(f"{name:16}" + "".join(f"{figure:12,.0f}" for figure in figures))
    print(f"Whole random games, dealing included; the target for totten is {TARGET:,} a second.")
    print("The baseline proves claims by trying completions. Views are taken after 30 moves.")


if __name__ == "__main__":
    main()
