"""The WebSocket that pushes each change. Moves travel by HTTP, so it only ever listens."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from schotten.server.errors import Refused
from schotten.server.hall import Hall
from schotten.server.rates import client_of
from schotten.server.room import Room, Watcher

router = APIRouter()


class Greeting(BaseModel):
    token: str | None = None


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    # Starlette raises RuntimeError for a send that crosses the client's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with _counted(hall, client_of(socket.scope)):
                token = await _greeting(socket, hall.settings.limits.greeting_seconds)
                room = await hall.room(table_id)
                with _watching(hall, room, hall.identify(room, token)) as watcher:
                    await _push(hall, socket, watcher)
        except Refused as refused:
            await socket.send_text(json.dumps({"type": "error", **refused.body}))
            await socket.close(4000 + refused.status)


@contextmanager
def _counted(hall: Hall, client: str) -> Iterator[None]:
    limits = hall.settings.limits
    if hall.sockets[client] >= limits.sockets_a_client or hall.sockets.total() >= limits.sockets:
        raise Refused("too_many", "Too many tables are open at once: close some and try again.")
    hall.sockets[client] += 1
    try:
        yield
    finally:
        hall.sockets[client] -= 1
        if not hall.sockets[client]:
            del hall.sockets[client]


async def _greeting(socket: WebSocket, seconds: float) -> str | None:
    try:
        async with asyncio.timeout(seconds):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or "").token
    except (TimeoutError, ValidationError):
        raise Refused("bad_request", 'The first message is {"token": TOKEN or null}.') from None


@contextmanager
def _watching(hall: Hall, room: Room, holder: str | None) -> Iterator[Watcher]:
    """Spectators are counted apart, so that a crowd can't keep a player out."""
    limits = hall.settings.limits
    most = limits.sockets_a_seat if holder else limits.spectators_a_table
    if sum(other.holder == holder for other in room.watchers) >= most:
        raise Refused("too_many", "Too many are watching this table.")
    watcher = Watcher(holder)
    room.watchers.append(watcher)
    try:
        hall.publish(room)
        yield watcher
    finally:
        room.watchers.remove(watcher)
        room.see(holder)
        hall.leave(room)


async def _push(hall: Hall, socket: WebSocket, watcher: Watcher) -> None:
    listening = asyncio.create_task(_answer_pings(hall, socket, watcher))
    try:
        while isinstance(message := await watcher.next_message(), str):
            await socket.send_text(message)
        raise message
    finally:
        listening.cancel()


async def _answer_pings(hall: Hall, socket: WebSocket, watcher: Watcher) -> None:
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            hall.requests.spend(client_of(socket.scope))
            watcher.send('{"type":"pong"}')
        watcher.dismiss(WebSocketDisconnect())
    except Refused as refused:
        watcher.dismiss(refused)
