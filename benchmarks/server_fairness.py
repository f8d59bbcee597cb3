"""What one client at its limits on every route costs another, over loopback.

The other client waits for a bot's move, a hint and a review: alone, then beside the heavy one.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import uvloop
from _serving import Connection, Refusal, random_move, serving

import schotten
from schotten.server.settings import Limits

MOST_TIMES_THE_USUAL = 3
LONGEST_SECONDS = 600
PACED = {"game": "totten", "seats": ["random", "random"], "pace": 5, "options": {"rounds": 25}}
CHAMPIONS = {"game": "totten", "seats": ["champion", "champion"], "options": {"rounds": 25}}
# The server remembers a review by its record, so each gets a tag of its own.
numbers = itertools.count()


def finished_game(seed: int) -> dict[str, Any]:
    game, rng = schotten.totten.Game(seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(random_move(list(game.legal_moves()), rng))
    record = f'Tag copy: "{next(numbers)}"\n{game.record()}'
    return {"game": "totten", "seats": ["me", "me"], "record": record}


async def connected(port: int, client: int) -> Connection:
    await (http := Connection(port, client)).open()
    return http


async def new_table(http: Connection, body: dict[str, Any]) -> tuple[str, str]:
    made = await http.ask("/api/tables", body=body)
    return f"/api/tables/{made['id']}", made["token"]


async def wait_for_a_bot(http: Connection) -> None:
    body = {"game": "totten", "seats": ["champion", "me"], "record": "Game: totten\nSeed: 1"}
    path, token = await new_table(http, body)
    while not (await http.ask(path, token))["view"]["legal_moves"]:
        await asyncio.sleep(0.02)


async def wait_for_a_hint(http: Connection) -> None:
    path, token = await new_table(http, {"game": "totten", "seats": ["me", "champion"]})
    await http.ask(f"{path}/hint", token, {"version": (await http.ask(path, token))["version"]})


async def wait_for_a_review(http: Connection) -> None:
    path, token = await new_table(http, finished_game(1))
    while "review" not in await http.ask(f"{path}/review", token, {}):
        pass


WAITS = {"a bot's move": wait_for_a_bot, "a hint": wait_for_a_hint, "a review": wait_for_a_review}


async def measure(http: Connection, times: int) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in WAITS}
    for _, (name, wait) in itertools.product(range(times), WAITS.items()):
        started = time.perf_counter()
        await wait(http)
        seconds[name].append(time.perf_counter() - started)
        await asyncio.sleep(1)  # as a person would
    return seconds


class HeavyClient:
    def __init__(self, port: int) -> None:
        self.port = port
        self.answers: Counter[str] = Counter()

    async def set_up(self) -> list[Callable[[Connection], Awaitable[Any]]]:
        """What it will ask over and over, each on a connection of its own."""
        http, limits = await connected(self.port, 1), Limits()
        tokens = [(await new_table(http, PACED))[1] for _ in range(200)]
        reviewed = [await new_table(http, finished_game(seed)) for seed in range(33)]
        own, token = await new_table(http, {"game": "totten", "seats": ["me", "me"]})
        version = {"version": (await http.ask(own, token))["version"]}
        for _ in range(limits.bots_waiting - 10):
            await new_table(http, CHAMPIONS)
        http.close()
        record = {"record": finished_game(0)["record"]}

        def asking(*request: Any) -> Callable[[Connection], Awaitable[Any]]:
            return lambda http: http.ask(*request)

        def race(http: Connection) -> Awaitable[Any]:
            record = schotten.rennen.Game(players=4, seed=next(numbers)).record()
            return http.ask("/api/coach/figures", body={"record": record, "depth": 1})

        return [
            *[race] * limits.analyses_waiting,
            *(asking(f"{path}/review", key, {}) for path, key in reviewed),
            asking(f"{own}/hint", token, version),
            asking(f"{own}/state", token),
            asking("/api/tables", None, CHAMPIONS),
            asking("/api/games", None, {"tokens": tokens}),
            asking("/api/qr", None, {"text": "x" * 500}),
            asking("/api/coach/rulings", None, record),
            asking("/api/coach/position", None, record),
            asking("/api/coach/drills"),
        ]

    async def keep_asking(self, ask: Callable[[Connection], Awaitable[Any]]) -> None:
        http = await connected(self.port, 1)
        try:
            while True:
                try:
                    await ask(http)
                    self.answers["answered"] += 1
                except Refusal as refusal:
                    if "too_many" not in str(refusal):
                        raise
                    self.answers["refused"] += 1
                    await asyncio.sleep(random.uniform(0.1, 0.5))
        finally:
            http.close()


async def run(port: int, times: int) -> None:
    http, heavy = await connected(port, 2), HeavyClient(port)
    await measure(http, 1)  # the engine has to load
    usual = await measure(http, times)
    async with asyncio.TaskGroup() as group:
        asking = [group.create_task(heavy.keep_asking(ask)) for ask in await heavy.set_up()]
        await asyncio.sleep(20)  # its burst is spent, and its questions have queued up
        beside = await measure(http, times)
        for task in asking:
            task.cancel()
    http.close()
    print(f"{'seconds':14}{'alone':>8}{'beside':>8}{'worst':>8}{'ratio':>8}")
    for name in WAITS:
        alone, crowded = statistics.median(usual[name]), statistics.median(beside[name])
        figures = alone, crowded, max(beside[name]), crowded / alone
        print(f"{name:14}" + "".join(f"{figure:8.2f}" for figure in figures))
    print(f"Medians of {times}. The heavy client's requests: {dict(heavy.answers)}.")
    print(f"The target: at most {MOST_TIMES_THE_USUAL} times the usual wait.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=3, choices=range(1, 11))
    times = parser.parse_args().times
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as (_, port):
        uvloop.run(asyncio.wait_for(run(port, times), LONGEST_SECONDS))


if __name__ == "__main__":
    main()
