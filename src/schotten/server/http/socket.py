"""The WebSocket that pushes each change. Moves travel by HTTP, so it only ever listens."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from schotten.server.backend import Backend
from schotten.server.http.errors import STATUSES
from schotten.server.quota import client_of
from schotten.tables.api.access import Call
from schotten.tables.errors import Refused
from schotten.tables.room import Watcher

router = APIRouter()


class Greeting(BaseModel):
    token: str | None = None


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table_id: str) -> None:
    backend: Backend = socket.app.state.backend
    tables, client = backend.tables, client_of(socket.scope)
    # Starlette raises RuntimeError for a send that crosses the client's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with backend.quota.socket(client):
                token = await _greeting(socket, backend.settings.limits.greeting_seconds)
                call = Call(tables, client, token)
                visit = await call.visit(table_id)
                with tables.publisher.watching(visit.room, visit.holder) as watcher:
                    await _push(call, socket, watcher)
        except Refused as refused:
            await socket.send_text(json.dumps({"type": "error", **refused.body}))
            await socket.close(4000 + STATUSES[refused.code])


async def _greeting(socket: WebSocket, seconds: float) -> str | None:
    try:
        async with asyncio.timeout(seconds):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or "").token
    except (TimeoutError, ValidationError):
        raise Refused("bad_request", 'The first message is {"token": TOKEN or null}.') from None


async def _push(call: Call, socket: WebSocket, watcher: Watcher) -> None:
    listening = asyncio.create_task(_answer_pings(call, socket, watcher))
    try:
        while isinstance(message := await watcher.next_message(), str):
            await socket.send_text(message)
        raise message
    finally:
        listening.cancel()


async def _answer_pings(call: Call, socket: WebSocket, watcher: Watcher) -> None:
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            call.charge(1)
            watcher.send('{"type":"pong"}')
        watcher.dismiss(WebSocketDisconnect())
    except Refused as refused:
        watcher.dismiss(refused)
