"""The ladder and a profile in a small and a large club, and pairing 200. No arguments."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable
from dataclasses import replace
from pathlib import Path

from _club import add_players, new_club, rated_copy, signed_in
from _serving import Connection, played_table, serving

from schotten.tables import store
from schotten.tables.registry import Change

SIZES = (100, 100_000)
PLAYERS, ENTRANTS, READS = 2000, 200, 100
PLANS = {
    "Swiss, real cards": {"game": "totten", "real_cards": True},
    "Swiss, online": {"game": "totten"},
    "Races of four, real cards": {"game": "rennen", "seats": 4, "real_cards": True},
}


async def fill(folder: Path, games: int) -> str:
    """Returns the id of the keenest player, who was in every tenth game."""
    rng = random.Random(1)
    finished = [played_table(number, 1, rng) for number in range(30)]
    with new_club(folder) as club:
        keenest, *others = await add_players(club, PLAYERS)
        for number in range(games):
            pair = rng.sample(others, 2) if number % 10 else [keenest, rng.choice(others)]
            table = rated_copy(rng.choice(finished), rng.sample(pair, 2))
            change = Change(replace(table, status="playing"), table, 0)
            results = [*club.sittings.writes(change), *club.ladder.writes(change)]
            await club.store.commit([*store.add_table(table), *results])
    return keenest.id


async def timed(request: Awaitable[object]) -> float:
    start = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - start)


async def browsers(port: int, count: int) -> list[Connection]:
    opened = [signed_in(port, number) for number in range(count)]
    for http in opened:
        await http.open()
    return opened


async def read(port: int, games: int, keenest: str) -> None:
    readers = await browsers(port, READS)
    for name, path in ("ladder", "/api/ladder"), ("profile", f"/api/players/{keenest}/profile"):
        times = [await timed(http.ask(path)) for http in readers]
        print(f"{f'{name}, {games:,} games':28}{statistics.median(times):12.1f}{max(times):12.1f}")
    for http in readers:
        http.close()


async def pair(port: int, name: str) -> None:
    """Plays a whole tournament, while somebody else keeps asking the server something."""
    *entrants, director, other = await browsers(port, ENTRANTS + 2)
    made = await director.ask("/api/tournaments", body={"name": name, "break": 600, **PLANS[name]})
    path, by_id = f"/api/tournaments/{made['id']}", {}
    for http in entrants:
        await http.ask(f"{path}/join", body={})
        by_id[(await http.ask("/api/me"))["player"]["id"]] = http
    rng, starts, waits, status = random.Random(1), list[float](), list[float](), "waiting"
    while status != "over":
        starting = asyncio.create_task(timed(director.ask(f"{path}/start", body={})))
        while not starting.done():
            waits.append(await timed(other.ask("/healthz")))
            await asyncio.sleep(0.005)
        starts.append(starting.result())
        for number, pairing in enumerate((await director.ask(path))["rounds"][-1]):
            http, seats = by_id[rng.choice(pairing["players"])], len(pairing["players"])
            if pairing["table"]:
                await http.ask(f"/api/tables/{pairing['table']}/resign", body={})
            else:
                places = rng.sample(range(1, seats + 1), seats)
                result = {"round": len(starts) - 1, "table": number, "places": places}
                await http.ask(f"{path}/results", body=result)
        status = (await director.ask(path))["status"]
    print(f"{name:28}{statistics.median(starts):12.1f}{max(starts):12.1f}{max(waits):20.1f}")
    for http in (*entrants, director, other):
        http.close()


def main() -> None:
    print(f"{'':28}{'median ms':>12}{'worst ms':>12}{'others wait, ms':>20}")
    for games in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            keenest = asyncio.run(fill(Path(folder), games))
            with serving(Path(folder)) as (_, port):
                asyncio.run(read(port, games, keenest))
                for name in PLANS if games == SIZES[0] else ():
                    asyncio.run(pair(port, name))
    print(f"The targets: a read in 50 ms, and the start of a round for {ENTRANTS} in 2,000.")


if __name__ == "__main__":
    main()
