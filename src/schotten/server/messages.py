"""All that a client is told about a table, built by listing what it may know."""

from typing import Any

from pydantic_core import to_json

from schotten.server.room import Room
from schotten.server.table import Seat, Table


def position(room: Room, seat: int | None) -> bytes:
    return b'{"version":%d,"view":%s}' % (room.table.version, room.view_json(seat))


def surroundings(room: Room, now: float, away_seconds: float, bot_status: str | None) -> bytes:
    """The part of the state that is the same for everybody, as the inside of a JSON object."""
    table = room.table
    seats = [
        {
            **_seat(seat),
            "connected": room.connected(seat.holder),
            "replaceable_in": room.replaceable_in(number, away_seconds),
        }
        for number, seat in enumerate(table.seats)
    ]
    common = {
        "type": "state",
        **_heading(table),
        "version": table.version,
        "revision": table.revision,
        "seats": seats,
        "spectators": room.spectators,
        "clock": _clock(table, now),
        "pace": table.pace,
        "bot_status": bot_status,
        "rematch": {"offers": table.rematch_offers, "next": table.rematch},
        "events": table.events,
    }
    return to_json(common)[1:-1]


def state(room: Room, holder: str | None, common: bytes) -> bytes:
    """Spliced from encoded parts, so that a view is encoded once however many are sent it."""
    table = room.table
    held = table.seats_of(holder)
    can = {
        "takeback": bool(held and table.take_backs),
        "resign": bool(held) and table.status == "playing",
        "rematch": holder is not None and table.status == "over" and not table.rematch,
        "record": table.status == "over",
    }
    parts = [common, to_json({"you": held, "can": can})[1:-1]]
    parts.append(b'"view":' + room.view_json(table.seat_for(holder)))
    if len(held) > 1:
        views = (room.view_json(n) if n in held else b"null" for n in range(len(table.seats)))
        parts.append(b'"views":[%s],"public":%s' % (b",".join(views), room.view_json(None)))
    return b"{%s}" % b",".join(parts)


def summary(table: Table, holder: str) -> dict[str, Any]:
    return {
        **_heading(table),
        "seats": [_seat(seat) for seat in table.seats],
        "you": table.seats_of(holder),
        "player": table.player,
        "winner": table.winner,
        "moves": table.moves,
        "created": table.created,
        "updated": table.updated,
    }


def _heading(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.game_name,
        "status": table.status,
        "options": table.options,
        "separate": table.separate,
    }


def _seat(seat: Seat) -> dict[str, Any]:
    return {"kind": seat.kind, "name": seat.name, "bot": seat.bot}


def _clock(table: Table, now: float) -> dict[str, Any] | None:
    if table.clock is None:
        return None
    seconds, deadline = table.clock.seconds, table.deadline
    return {
        "seconds": seconds,
        "timeout": table.clock.timeout,
        "seat": None if deadline is None else table.player,
        "left": None if deadline is None else round(min(max(deadline - now, 0), seconds), 1),
    }
