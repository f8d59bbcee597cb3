"""How fast the engine plays whole random base games, dealing and claims included."""

import importlib
import time

from schotten.engine.rng import new_rng

FIRST_BATCH = 100
BATCHES = 20


def games_per_second(game: str, seconds: float = 1.0) -> float:
    """Plays on one thread for about `seconds`."""
    random_games = importlib.import_module(f"schotten.engine.{game}.playout").random_games
    rng = new_rng(0)
    random_games(1, rng)  # compiles the kernel, or loads it, off the clock
    played, batch, started = 0, FIRST_BATCH, time.perf_counter()
    while True:
        random_games(batch, rng)
        played += batch
        elapsed = time.perf_counter() - started
        if elapsed >= seconds:
            return played / elapsed
        batch = max(FIRST_BATCH, int(played / elapsed * seconds / BATCHES))
