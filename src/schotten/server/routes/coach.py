"""The coach: hints and reviews at a table, and the referee and the puzzles away from one."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field
from pydantic_core import to_json

from schotten.coach.advice import NoAdvice
from schotten.coach.totten import puzzles
from schotten.server import coaching
from schotten.server.errors import Refused
from schotten.server.forms import Word
from schotten.server.options import Form
from schotten.server.routes.access import Visit, charge_heavily, hall_of, json_response
from schotten.server.worker import Worker

router = APIRouter(prefix="/api", dependencies=[Depends(charge_heavily)])


class Asking(Form):
    version: int


class Reviewing(Form):
    part: int = Field(0, ge=0)


class Position(Form):
    record: str


class Attempt(Position):
    move: Word


@router.post("/tables/{table_id}/hint")
async def hint(visit: Visit, form: Asking) -> Response:
    table, hall = visit.room.table, visit.hall
    view = table.coaching_view(visit.require_token())
    if form.version != table.version:
        raise Refused("stale", "The game has moved on.")
    return await _consult(hall.thinkers.idle_worker or hall.analyst, coaching.hint, view)


@router.post("/tables/{table_id}/review")
async def review(visit: Visit, form: Reviewing) -> Response:
    record = await asyncio.to_thread(visit.room.table.finished_record)
    return await _consult(visit.hall.analyst, coaching.go_on_reviewing, record, form.part)


@router.post("/coach/position")
async def read_position(form: Position) -> Response:
    return await _read(coaching.position, form.record)


@router.post("/coach/rulings")
async def rule_on_stones(form: Position) -> Response:
    return await _read(coaching.rulings, form.record)


@router.post("/coach/race")
async def advise_on_race(request: Request, form: Position) -> Response:
    view = await asyncio.to_thread(coaching.view_to_judge, form.record)
    if view.game != "rennen":
        raise Refused("invalid", "That is no race of Schotten Rennen.")
    return await _consult(hall_of(request).analyst, coaching.race_advice, view)


@router.post("/coach/attempt")
async def weigh_attempt(request: Request, form: Attempt) -> Response:
    view = await asyncio.to_thread(coaching.view_to_judge, form.record)
    if form.move not in map(str, view.legal_moves()):
        raise Refused("illegal_move", "That move can't be made here.")
    return await _consult(hall_of(request).analyst, coaching.attempt, view, form.move)


@router.get("/coach/puzzles")
async def list_puzzles(request: Request) -> Response:
    found = (await _puzzles(request)).values()
    return await _read(lambda: {"puzzles": list(map(coaching.puzzle_heading, found))})


@router.get("/coach/puzzles/{puzzle_id}")
async def read_puzzle(request: Request, puzzle_id: str) -> Response:
    if (found := (await _puzzles(request)).get(puzzle_id)) is None:
        raise Refused("not_found", "There is no such puzzle on this server.")
    return await _read(coaching.puzzle, found)


async def _puzzles(request: Request) -> dict[str, puzzles.Puzzle]:
    try:
        return await asyncio.to_thread(puzzles.collection, hall_of(request).settings.data)
    except (puzzles.BadPuzzles, OSError):
        # The fault's own text would tell a visitor the host's folders.
        message = f"The server can't read {puzzles.FILE_NAME} in its data folder."
        raise Refused("storage", message) from None


async def _read(describe: Callable[..., Any], *arguments: Any) -> Response:
    return json_response(await asyncio.to_thread(lambda: to_json(describe(*arguments))))


async def _consult(worker: Worker, question: Callable[..., bytes], *arguments: Any) -> Response:
    try:
        return json_response(await worker.run(question, *arguments))
    except NoAdvice as reason:
        raise Refused("invalid", str(reason)) from None
