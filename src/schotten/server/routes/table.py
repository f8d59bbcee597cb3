"""What the browser does at a table, besides moving."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from schotten.server import playing, seating, store
from schotten.server.errors import Refused
from schotten.server.forms import Name, Pace
from schotten.server.hall import Hall
from schotten.server.keys import new_secret
from schotten.server.options import Form
from schotten.server.rates import client_of
from schotten.server.room import Room
from schotten.server.routes.access import Visit, attempt_of, hall_of, token_of

router = APIRouter(prefix="/api/tables/{table_id}")


class Resigning(Form):
    seat: int | None = None
    # The round that is meant, so that a doubled click can't give up the next one too.
    round: int | None = None
    whole_match: bool = False


class TakingBack(Form):
    version: int


class Pacing(Form):
    pace: Pace


class Naming(Form):
    name: Name | None
    seat: int | None = None


class StandIn(Form):
    seat: int
    on: bool


@router.get("/state")
async def read_state(visit: Visit) -> Response:
    return visit.state()


@router.get("/record")
async def download_record(visit: Visit) -> Response:
    table = visit.room.table
    record = await asyncio.to_thread(table.finished_record)
    attachment = f'attachment; filename="{table.game_name}-{table.id}.txt"'
    return Response(record, headers={"Content-Disposition": attachment}, media_type="text/plain")


@router.post("/resign")
async def resign(visit: Visit, form: Resigning) -> Response:
    async with visit.hall.changing(visit.room) as change:
        seat = change.table.own_seat(visit.require_token(), form.seat)
        if form.round not in (None, playing.round_of(change.table.game)):
            raise Refused("stale", "That round is over.")
        playing.concede(change.table, change.now, seat, "resign", "resigned.", form.whole_match)
    return visit.state()


@router.post("/takeback")
async def take_back(visit: Visit, form: TakingBack) -> Response:
    async with visit.hall.changing(visit.room) as change:
        await asyncio.to_thread(
            playing.take_back, change.table, change.now, visit.require_token(), form.version
        )
    return visit.state()


@router.post("/rematch")
async def rematch(request: Request, visit: Visit) -> Response:
    async with visit.hall.changing(visit.room) as change:
        if following := seating.offer_rematch(change.table, change.now, visit.require_token()):
            visit.hall.new_tables.spend(client_of(request.scope))
            change.also += store.add_table(following)
    if following:
        visit.hall.admit(following)
    return visit.state()


@router.post("/pace")
async def set_pace(visit: Visit, form: Pacing) -> Response:
    visit.require_token()
    async with visit.hall.changing(visit.room) as change:
        change.table.pace = form.pace
    return visit.state()


@router.post("/name")
async def set_name(visit: Visit, form: Naming) -> Response:
    async with visit.hall.changing(visit.room) as change:
        change.table.change_seat(
            change.table.own_seat(visit.require_token(), form.seat), name=form.name
        )
    return visit.state()


@router.post("/stand-in")
async def set_stand_in(visit: Visit, form: StandIn) -> Response:
    settings = visit.hall.settings
    async with visit.hall.changing(visit.room) as change:
        table = change.table
        if form.seat not in table.seats_of(visit.require_token()):
            if not form.on or form.seat not in range(len(table.seats)):
                raise Refused("forbidden", "That seat is not yours.")
            if visit.room.replaceable_in(form.seat, settings.limits.away_seconds) != 0:
                raise Refused("conflict", "A bot takes over only from someone who has left.")
        seating.set_stand_in(table, form.seat, settings.stand_in if form.on else None)
    return visit.state()


@router.post("/invite")
async def invite_again(visit: Visit) -> dict[str, str]:
    visit.require_token()
    invite = new_secret()[:40]
    async with visit.hall.changing(visit.room) as change:
        seating.add_invite(change.table, invite)
    return {"invite": invite}


@router.post("/recover")
async def recover(request: Request, table_id: str) -> dict[str, Any]:
    """Swaps the token in a personal link for a new one."""
    hall, old_token = hall_of(request), token_of(request) or ""
    async with attempt_of(request, old_token) as attempt:
        token = attempt.secret("token")
        if attempt.earlier:
            return {**attempt.earlier, "token": token}
        hall.identify(await hall.room(table_id), old_token)
        room = await _latest_rematch(hall, table_id)
        async with hall.changing(room) as change:
            # Again, under the lock: of two devices that open one link at once, only one wins.
            holder = hall.identify(room, old_token)
            assert holder is not None
            seats = change.table.seats_of(holder)
            if seats:
                change.table.announce("moved_device", seats[0], "moved to another device.")
            answer = {"id": room.table.id, "seats": seats}
            change.also += [store.set_token(holder, token), *attempt.receipt(answer)]
        hall.revoke(holder)
    return {**answer, "token": token}


async def _latest_rematch(hall: Hall, table_id: str) -> Room:
    room = await hall.room(table_id)
    while room.table.rematch:
        room = await hall.room(room.table.rematch)
    return room


@router.delete("")
async def cancel(visit: Visit) -> dict[str, str]:
    if visit.require_token() != visit.room.table.host:
        raise Refused("forbidden", "Only the host can cancel a table.")
    await visit.hall.cancel(visit.room)
    return {}
