"""Whether start-up and a move cost more with 100,000 stored games than with 100. No arguments."""

import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from _serving import Connection, cpu_seconds, played_table, random_move, save, serving, token

from schotten.tables import keys, schema
from schotten.tables.table import Seat, Table

SIZES = (100, 100_000)
STARTS = 5
TABLES_A_START = 30
MOVES_A_TABLE = 10


def fill(folder: Path, count: int, finished: list[Table]) -> None:
    """The same few games again and again, each with its own id and its own players."""
    for first in range(0, count, 5000):
        copies = []
        for number in range(first, min(first + 5000, count)):
            seats = (Seat(host := keys.new_id()), Seat(keys.new_id()))
            original = finished[number % len(finished)]
            copies.append(replace(original, id=keys.new_id(), seats=seats, host=host))
        save(folder, copies)


async def play(port: int, tables: list[Table]) -> list[float]:
    """Seconds for each move, one after another."""
    rng, times = random.Random(1), []
    for number, table in enumerate(tables):
        http, path = Connection(port, number), f"/api/tables/{table.id}"
        await http.open()
        for _ in range(MOVES_A_TABLE):
            secret = token(table, (await http.ask(path))["view"]["player"])
            now = await http.ask(path, secret)
            move = {"version": now["version"], "move": random_move(now["view"]["legal_moves"], rng)}
            start = time.perf_counter()
            await http.ask(f"{path}/moves", secret, move)
            times.append(time.perf_counter() - start)
        http.close()
    return times


def measure(folder: Path, live: list[Table]) -> list[float]:
    save(folder, live)
    start = time.perf_counter()
    with serving(folder) as (server, port):
        ready, cpu = time.perf_counter() - start, cpu_seconds(server)
        times = asyncio.run(play(port, live))
        seconds = [ready, cpu, statistics.median(times), (cpu_seconds(server) - cpu) / len(times)]
        return [*(1000 * figure for figure in seconds), server.memory_info().rss / 1e6]


def main() -> None:
    rng, runs = random.Random(1), defaultdict(list)
    finished = [played_table(number, 1, rng) for number in range(100)]
    columns = ["start ms", "its CPU ms", "move ms", "its CPU ms", "memory MB", "file MB"]
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in SIZES}
        for size, folder in folders.items():
            fill(folder, size, finished)
        for _ in range(STARTS):
            live = [played_table(number, 0, rng) for number in range(TABLES_A_START)]
            for size, folder in folders.items():
                runs[size].append(measure(folder, live))
        print(f"{'stored games':>12}" + "".join(f"{column:>12}" for column in columns))
        for size, folder in folders.items():
            figures = [*map(statistics.median, zip(*runs[size], strict=True))]
            figures.append((folder / schema.FILE_NAME).stat().st_size / 1e6)
            print(f"{size:12,}" + "".join(f"{figure:12.2f}" for figure in figures))
    print(f"Medians of {STARTS} alternating starts. A move's CPU includes two reads of its table.")


if __name__ == "__main__":
    main()
