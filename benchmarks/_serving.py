"""What the server's benchmarks share: stored tables, a server on loopback, and a lean client."""

import asyncio
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from schotten.server.database import Database
from schotten.tables import keys, playing, seating, store
from schotten.tables.ports import Statement
from schotten.tables.table import Table

HOST = "127.0.0.1"
VARIANTS = [
    {"game": "totten"},
    {"game": "totten", "options": {"tactics": True}},
    {"game": "rennen"},
]


def random_move(moves: list[Any], rng: random.Random) -> str:
    return rng.choice([str(move) for move in moves if str(move) != "withdraw"])


def played_table(number: int, share: float, rng: random.Random) -> Table:
    """Two people, that share of the way through a random game."""
    plan = seating.Plan(seats=["me", "invite"], **VARIANTS[number % 3])
    table = seating.new_table(plan, (), 0)
    seating.add_invite(table, "invite")
    seating.join(table, 0, "invite", keys.new_id(), "Guest")
    whole, part, moves = table.game.copy(), table.game.copy(), []
    while not whole.is_over:
        moves.append(random_move(whole.legal_moves(), rng))
        whole.play(moves[-1])
    for move in moves[: int(share * len(moves))]:
        part.play(move)
    playing.start(table, 0, part)
    return table


def token(table: Table, seat: int) -> str:
    return f"token-of-{table.seats[seat].holder}"


def save(folder: Path, tables: list[Table]) -> None:
    async def saving() -> None:
        saved = Database(folder)
        statements: list[Statement] = []
        for table in tables:
            statements += store.add_table(table)
            for number, seat in enumerate(table.seats):
                statements.append(store.set_token(str(seat.holder), token(table, number)))
        await saved.commit(statements)
        await saved.close()

    asyncio.run(saving())


@contextmanager
def serving(folder: Path, *options: str) -> Iterator[tuple[psutil.Process, int]]:
    """`schotten serve` with its usual limits: the process and its port."""
    command = [sys.executable, "-m", "schotten", "serve", "--port", "0", "--data", str(folder)]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield psutil.Process(process.pid), int(process.stdout.readline().rpartition(":")[2])
        finally:
            process.terminate()


class Refusal(RuntimeError):
    pass


class Connection:
    """One client's keep-alive HTTP. A full client would cost more CPU than the server does."""

    def __init__(self, port: int, number: int) -> None:
        self.port = port
        # As a reverse proxy would name it, so that each client has its own allowance.
        self.headers = {"X-Forwarded-For": f"127.1.{number // 256}.{number % 256}"}

    async def open(self) -> None:
        self._reader, self._writer = await asyncio.open_connection(HOST, self.port)
        await self.ask("/healthz")  # the server closes a connection that is never used

    def close(self) -> None:
        self._writer.close()

    async def ask(self, path: str, token: str | None = None, body: object = None) -> Any:
        if self._reader.at_eof():  # it was idle for longer than the server keeps a connection
            self.close()
            await self.open()
        content = b"" if body is None else json.dumps(body).encode()
        headers = {"Host": HOST, "Content-Length": len(content), **self.headers}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        lines = [f"{'POST' if content else 'GET'} {path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self._writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.lower().split(b"content-length: ")[1].split(b"\r\n")[0])
        answer = json.loads(await self._reader.readexactly(length))
        if not head.startswith(b"HTTP/1.1 200"):
            raise Refusal(f"{path}: {answer}")
        return answer


def percentile_ms(seconds: list[float], percent: int) -> float:
    return 1000 * sorted(seconds)[min(len(seconds) * percent // 100, len(seconds) - 1)]


def cpu_seconds(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))
