"""All that a client is told about a table, built by listing what it may know."""

from typing import Any

from schotten.tables import clocks, playing, rematch, seating
from schotten.tables.events import as_told
from schotten.tables.ports import encode
from schotten.tables.room import Room
from schotten.tables.table import Seat, Table


def position(room: Room, seat: int | None, now: float) -> str:
    table = room.table
    players = [{"id": each.member, "name": each.name or each.bot} for each in table.seats]
    heading = {
        "version": table.version,
        "status": table.status,
        "aborted": table.aborted,
        "players": players,
        "clock": _clock(table, now),
    }
    return f'{encode(heading)[:-1]},"view":{room.view_json(seat)}}}'


def surroundings(room: Room, now: float, away_seconds: float) -> str:
    """The part of the state that is the same for everybody, as the inside of a JSON object."""
    table = room.table
    seats = [
        {
            **_seat(seat),
            "connected": room.connected(seat.holder) or seat.holder in room.readers,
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
        "bot_status": table.bot_to_act and ("stuck" if room.bot_stuck else "thinking"),
        "rematch": {
            "offers": table.rematch_offers,
            "awaited": rematch.awaited(table),
            "next": table.rematch,
        },
        "in_play": table.in_play,
        "events": [as_told(event) for event in table.events],
    }
    return encode(common)[1:-1]


def state(room: Room, holder: str | None, now: float, common: str) -> str:
    """Spliced from encoded parts, so that a view is encoded once however many are sent it."""
    table = room.table
    held = table.seats_of(holder)
    can = {
        "takeback": bool(held and table.take_backs),
        "resign": not set(held).isdisjoint(table.in_play),
        "abort": playing.may_abort(table, holder),
        "ready": clocks.waits_for(table, now, holder) or playing.is_arrival(table, holder),
        "rematch": rematch.may_offer(table, holder),
        "cancel": holder == table.host and seating.can_be_cancelled(table),
        "leave": bool(held) and holder != table.host and table.status == "waiting",
        "record": table.status == "over" and not table.aborted,
    }
    parts = [common, encode({"you": held, "can": can})[1:-1]]
    parts.append('"view":' + room.view_json(table.seat_for(holder)))
    if len(held) > 1:
        views = (room.view_json(n) if n in held else "null" for n in range(len(table.seats)))
        parts.append(f'"views":[{",".join(views)}],"public":{room.view_json(None)}')
    return "{" + ",".join(parts) + "}"


def summary(table: Table, holder: str | None) -> dict[str, Any]:
    return {
        **_heading(table),
        "seats": [_seat(seat) for seat in table.seats],
        "you": table.seats_of(holder),
        "player": table.player,
        "winner": table.winner,
        "rematch_awaited": [] if table.rematch else rematch.awaited(table),
        "moves": table.moves,
        "version": table.version,
        "helped": table.helped,
        "created": table.created,
        "updated": table.updated,
    }


def _heading(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.game_name,
        "status": table.status,
        "aborted": table.aborted,
        "aborted_by": table.aborted_by,
        "options": table.options,
        "separate": table.separate,
        "places": table.places,
        "rated": table.rated,
        "listed": table.listed,
        "tournament": table.arranged_by,
    }


def _seat(seat: Seat) -> dict[str, Any]:
    return {key: getattr(seat, key) for key in ("kind", "name", "bot", "member", "open_to")}


def _clock(table: Table, now: float) -> dict[str, Any] | None:
    if table.clock is None:
        return None
    seat, held = table.on_the_clock, clocks.is_held(table, now)
    left = None if seat is None else max(table.seconds_for(seat) - clocks.used(table, now), 0)
    return {
        "seconds": table.clock.seconds,
        "per": table.clock.per,
        "increment": table.clock.increment,
        "by_seat": [round(max(table.seconds_for(n), 0), 1) for n in range(len(table.seats))],
        "timeout": table.clock.timeout,
        "seat": seat,
        "left": left and round(left, 1),
        "held": held,
        "starts_in": round(table.turn_started - now, 1) if held and table.turn_started else None,
    }
