"""The coach: hints, the tutor and reviews at a table, and the referee and the drills."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from annotated_types import Ge

from schotten.coach.results import NoAdvice
from schotten.core.messages import Message, message_of
from schotten.core.protocols import View
from schotten.tables import analysis, coaching, reviews, training
from schotten.tables.api.access import Call, Visit
from schotten.tables.api.routing import HEAVY, Answer, Routes, Word
from schotten.tables.errors import Refused
from schotten.tables.ports import Result

# The page asks again as soon as it is answered.
WAITING_SECONDS = 0.25

routes = Routes()


@routes("POST", "/tables/{table_id}/hint", HEAVY)
async def hint(call: Call, table_id: str, *, version: int) -> Answer:
    visit = await call.visit(table_id)
    answer = await consult(call, coaching.hint, _coaching_view(visit, version), urgent=True)
    await _note_help(visit, "hint")
    return answer


@routes("POST", "/tables/{table_id}/tutor", HEAVY)
async def tutor(call: Call, table_id: str, *, version: int, move: Word) -> Answer:
    """Looks at a move before it is made, and says nothing of it unless it is a blunder."""
    visit = await call.visit(table_id)
    view = _coaching_view(visit, version)
    if blunder := await consult(call, coaching.blunder, view, move, urgent=True):
        await _note_help(visit, "tutor")
    return {"blunder": blunder}


def _coaching_view(visit: Visit, version: int) -> View:
    view = visit.room.table.coaching_view(visit.require_token())
    if version != visit.room.table.version:
        raise Refused("stale", Message("refused-game-moved-on"))
    return view


async def _note_help(visit: Visit, way: str) -> None:
    async with visit.changing() as change:
        change.table.note_help(way)


@routes("POST", "/tables/{table_id}/review", HEAVY)
async def review(
    call: Call, table_id: str, *, part: Annotated[int, Ge(0)] = 0, whole: bool = False
) -> Answer:
    """With `whole`, only the verdict on a whole match."""
    record = await call.run((await call.visit(table_id)).room.table.finished_record)
    return await review_further(call, record, None if whole else part)


async def review_further(call: Call, record: str, part: int | None) -> Answer:
    if answer := await consult(call, reviews.go_on, call.client, record, part):
        return answer
    await asyncio.sleep(WAITING_SECONDS)
    return {"done": 0}


@routes("POST", "/coach/position", HEAVY)
async def read_position(call: Call, *, record: str) -> Answer:
    return await call.run(coaching.position, record)


@routes("POST", "/coach/rulings", HEAVY)
async def rule_on_stones(call: Call, *, record: str, taps: list[str] | None = None) -> Answer:
    return await call.run(analysis.rulings, record, taps or [])


@routes("POST", "/coach/attempt", HEAVY)
async def weigh_attempt(call: Call, *, record: str, move: Word) -> Answer:
    view = await call.run(analysis.view_to_judge, record)
    if move not in map(str, view.legal_moves()):
        raise Refused("illegal_move", Message("refused-move-not-possible"))
    wins = await call.run(training.shipped_wins, record)
    return await consult(call, training.attempt, view, move, wins, urgent=True)


@routes("GET", "/coach/drills", HEAVY)
async def list_drills(call: Call) -> Answer:
    return await call.run(training.catalogue, call.service.settings.data)


@routes("GET", "/coach/drills/{position_id}", HEAVY)
async def read_drill_position(call: Call, position_id: str) -> Answer:
    return await call.run(training.position, call.service.settings.data, position_id)


async def consult(
    call: Call, question: Callable[..., Result], *arguments: Any, urgent: bool = False
) -> Result:
    try:
        return await call.service.workers.consult(call.client, question, *arguments, urgent=urgent)
    except NoAdvice as reason:
        raise Refused("invalid", message_of(reason)) from None
