"""The routes that programs may rely on. `/openapi.json` describes these and no others."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from schotten.server import forms, messages, playing, seating, store
from schotten.server.errors import Refused
from schotten.server.hall import Hall
from schotten.server.keys import new_id
from schotten.server.rates import client_of
from schotten.server.retries import Attempt
from schotten.server.routes.access import Visit, attempt_of, hall_of, json_response, visit_table

RETRY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string"},
    "description": "A random value, such as a UUID. A retry with the same key within a day gets "
    "the same answer, token included, so keep it as secret as a token.",
}
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": forms.Error, "description": "Refused; nothing changed."}
    for status in ("4XX", "5XX")
}

router = APIRouter(responses=REFUSALS)


@router.post(
    "/api/tables/{table_id}/moves",
    response_model=forms.Position,
    openapi_extra={"security": [{"token": []}]},
)
async def make_move(request: Request, table_id: str, form: forms.Move) -> Response:
    """Answers once the move is on disk. 401 or 403 without the token of the seat to act, 409 if
    `version` is stale, 422 with the reason if the move is illegal."""
    visit = await visit_table(request, table_id)
    holder = visit.require_token()
    async with visit.hall.changing(visit.room) as change:
        seat = playing.play_for_person(change.table, change.now, holder, form.version, form.move)
    return json_response(messages.position(visit.room, seat))


@router.get(
    "/api/tables/{table_id}",
    response_model=forms.Position,
    openapi_extra={"security": [{"token": []}, {}]},
)
async def read_table(visit: Visit, seat: int | None = None) -> Response:
    """A seat's view, or without a token a spectator's. A token that holds several seats gets
    `seat`'s, or else that of the one to act."""
    holder = visit.holder if seat is None else visit.require_token()
    return json_response(messages.position(visit.room, visit.room.table.seat_for(holder, seat)))


@router.post("/api/tables", openapi_extra={"parameters": [RETRY_KEY]})
async def create_table(
    request: Request, form: Annotated[forms.NewTable, Body(discriminator="game")]
) -> forms.Created:
    """Sets up a table. Cards are dealt once every seat is taken."""
    async with attempt_of(request, repr(form)) as attempt:
        answer = attempt.earlier or await _create(
            hall_of(request), client_of(request.scope), form, attempt
        )
    invite = attempt.secret("invite") if "invite" in form.seats else None
    return forms.Created(**answer, token=attempt.secret("token"), invite=invite)


async def _create(
    hall: Hall, client: str, form: forms.NewTable, attempt: Attempt
) -> dict[str, Any]:
    settings = hall.settings
    has_bots = not {"me", "invite"}.issuperset(form.seats)
    if has_bots and len(hall.bot_turns) >= settings.limits.bots_waiting:
        raise Refused("too_many", "Too many bots are thinking: try again shortly.", 5)
    hall.new_tables.spend(client)
    table = await asyncio.to_thread(
        seating.new_table, form, settings.bot_names, hall.store.uptime()
    )
    if table.separate:
        seating.add_invite(table, attempt.secret("invite"))
    answer = {"id": table.id}
    token = store.set_token(table.host, attempt.secret("token"))
    await hall.store.commit([*store.add_table(table), token, *attempt.receipt(answer)])
    hall.admit(table)
    return answer


@router.post("/api/tables/{table_id}/join", openapi_extra={"parameters": [RETRY_KEY]})
async def join_table(request: Request, table_id: str, form: forms.Joining) -> forms.Joined:
    """Takes the next free seat; 409 once there is none."""
    hall = hall_of(request)
    room = await hall.room(table_id)
    async with attempt_of(request, repr(form)) as attempt:
        token = attempt.secret("token")
        if attempt.earlier:
            return forms.Joined(**attempt.earlier, token=token)
        async with hall.changing(room) as change:
            holder = new_id()
            seat = seating.join(change.table, change.now, form.invite, holder, form.name)
            change.also += [store.set_token(holder, token), store.add_holding(holder, change.table)]
            change.also += attempt.receipt({"seat": seat})
            room.see(holder)
    return forms.Joined(seat=seat, token=token)


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> dict[str, str]:
    """200 while the server answers, and 503 from a failed commit until the next good one."""
    if trouble := hall_of(request).store.writer.trouble:
        raise Refused("storage", f"Nothing can be saved: {trouble}.")
    return {"status": "ok"}
