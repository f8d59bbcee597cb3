"""How fast the plain Python rules are, through the public interface. Run it with no arguments."""

import random
import time
from collections.abc import Callable
from itertools import combinations

import schotten
from schotten import rennen, totten

BATCHES = 7
GAMES_A_BATCH = 300
TARGET = 1_000  # random base games of Totten a second

VARIANTS: dict[str, Callable[[int], schotten.Game]] = {
    "totten": lambda seed: totten.Game(seed=seed),
    "totten, tactics": lambda seed: totten.Game(seed=seed, tactics=True),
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


def median_seconds(work: Callable[[int], object], calls: int = GAMES_A_BATCH) -> float:
    """CPU time a call. Every call gets a new number, so no game is played twice."""
    times = []
    for batch in range(BATCHES):
        start = time.process_time()
        for number in range(batch * calls, (batch + 1) * calls):
            work(number)
        times.append((time.process_time() - start) / calls)
    return sorted(times)[BATCHES // 2]


def measure(new_game: Callable[[int], schotten.Game]) -> list[float]:
    rng = random.Random(1)
    game = play_out(new_game(1), rng, most_moves=30)
    view = game.view(game.player)
    return [
        1 / median_seconds(lambda seed: play_out(new_game(seed), rng)),
        1e6 * median_seconds(lambda _: game.view(game.player)),
        1e6 * median_seconds(lambda _: view.to_dict()),
        1e6 * median_seconds(view.sample),
    ]


def main() -> None:
    print(f"{'':16}{'games/s':>12}{'view µs':>12}{'to_dict µs':>12}{'sample µs':>12}")
    baseline = median_seconds(lambda seed: obvious_game(random.Random(seed)), calls=30)
    print(f"{'totten, baseline':16}{1 / baseline:12,.0f}")
    for name, new_game in VARIANTS.items():
        print(f"{name:16}" + "".join(f"{figure:12,.0f}" for figure in measure(new_game)))
    print(f"Whole random games, dealing included; the target for totten is {TARGET:,} a second.")
    print("The baseline proves claims by trying completions. Views are taken after 30 moves.")


if __name__ == "__main__":
    main()
