"""What happens at the tables with nobody asking: bots move, clocks run out, idle tables leave."""

import asyncio
import gc
import itertools
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from schotten.bots.builtin import LADDER
from schotten.server import playing
from schotten.server.errors import Refused
from schotten.server.hall import Hall
from schotten.server.options import OPTIONS
from schotten.server.room import Room
from schotten.server.thinking import LEAST_SECONDS, Forfeit

ROUND_SECONDS = 0.25
FULL_COLLECTION_SECONDS = 600
CROWD_OF_SOCKETS = 500
LONGEST_RETRY_SECONDS = 60
LONGEST_REASON = 300

log = logging.getLogger("schotten.server")


@asynccontextmanager
async def attending(hall: Hall) -> AsyncIterator[None]:
    """Looks after the hall until the block ends, and then closes it."""
    hall.on_change = lambda room: _wake_bots(hall, room)
    chores = [_resume_bots(hall), _make_rounds(hall), _collect_garbage()]
    if hall.settings.compile_at_start:
        chores.append(_compile_engine(hall))
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield
    finally:
        hall.on_change = lambda room: None
        tasks += hall.bot_turns.values()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await hall.close()


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """One table's trouble must not stop the others. The writer has reported a failed commit."""
    try:
        yield
    except Refused:
        pass
    except Exception as fault:
        # Only the fault's kind: its text could name a card.
        log.error("%s failed: %s.", what, type(fault).__name__)


async def _resume_bots(hall: Hall) -> None:
    for table_id in hall.store.tables_with_a_bot_to_act():
        with _surviving("Resuming a table"):
            _wake_bots(hall, await hall.room(table_id))


async def _compile_engine(hall: Hall) -> None:
    """One job at a time, so that a move that someone waits for goes ahead of the rest."""
    for name, options in itertools.product(reversed(LADDER), OPTIONS.values()):
        with _surviving("Compiling the engine"):
            await hall.thinkers.search(name, options().deal(2).view(0), LEAST_SECONDS)


async def _make_rounds(hall: Hall) -> None:
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        hall.forget_idle_rooms()
        if hall.sockets.total() >= CROWD_OF_SOCKETS:
            hall.thinkers.give_way()
            hall.analyst.give_way()
        hall.analyst.close_if_idle(hall.settings.limits.idle_seconds)
        with _surviving("Keeping the clocks"):
            await hall.store.heartbeat()
            await asyncio.gather(*(_call_time(hall, id) for id in hall.store.tables_out_of_time()))


async def _collect_garbage() -> None:
    """Little and often, so that pauses are short.

    Only old cycles wait for a full collection: a few kilobytes for each socket that has closed.
    """
    while True:
        due = time.monotonic() + FULL_COLLECTION_SECONDS
        while time.monotonic() < due:
            await asyncio.sleep(ROUND_SECONDS)
            gc.collect(1)
        gc.collect()


async def _call_time(hall: Hall, table_id: str) -> None:
    with _surviving("Calling time"):
        async with hall.changing(await hall.room(table_id)) as change:
            playing.run_out_of_time(change.table, change.now, hall.settings.stand_in)


def _wake_bots(hall: Hall, room: Room) -> None:
    if room.table.status == "over":
        hall.thinkers.dismiss_guests(room.table.id)
    if room.table.bot_to_act and room.table.id not in hall.bot_turns:
        hall.bot_turns[room.table.id] = asyncio.create_task(_play_bots(hall, room))


async def _play_bots(hall: Hall, room: Room) -> None:
    """Plays until a person is to act. A failure of the server's own costs the bot nothing."""
    retry_seconds = 1
    try:
        while name := room.table.bot_to_act:
            with _surviving(f"The bot {name}"):
                await _play_one_move(hall, room, name)
                retry_seconds = 1
                continue
            room.bot_stuck = True
            hall.publish(room)
            await asyncio.sleep(retry_seconds)
            retry_seconds = min(2 * retry_seconds, LONGEST_RETRY_SECONDS)
    finally:
        room.bot_stuck = False
        del hall.bot_turns[room.table.id]


async def _play_one_move(hall: Hall, room: Room, name: str) -> None:
    table, started = room.table, time.monotonic()
    assert table.player is not None
    answer: str | Forfeit
    try:
        answer = await hall.thinkers.move(table.id, name, table.game.view(table.player))
    except Forfeit as forfeit:
        answer = forfeit
    await asyncio.sleep(started + room.table.pace - time.monotonic())
    room.bot_stuck = False
    async with hall.changing(room) as change:
        if change.table.version != table.version or change.table.bot_to_act != name:
            return
        if isinstance(answer, str):
            playing.play(change.table, change.now, answer)
            return
        # The reason may quote the bot's cards, and in a match the table plays on.
        reason = "." if table.separate else f": {ascii(str(answer))[1:-1][:LONGEST_REASON]}"
        playing.concede(change.table, change.now, table.player, "forfeit", f"forfeits{reason}")
