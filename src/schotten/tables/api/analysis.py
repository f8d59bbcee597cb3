"""The analysis board. The page holds a study, so nothing is stored for it."""

from typing import Annotated

from annotated_types import Ge, Interval, MaxLen

from schotten.rennen.race import MOST_MOVES
from schotten.tables import analysis, coaching
from schotten.tables.api.access import Call
from schotten.tables.api.coach import consult, review_further
from schotten.tables.api.routing import HEAVY, Answer, Routes, Word
from schotten.tables.seating import open_record

routes = Routes()

MOST_LINES = 200
Moves = Annotated[list[Word], MaxLen(MOST_MOVES)]


@routes("POST", "/coach/board", HEAVY)
async def read_line(
    call: Call,
    *,
    start: str,
    lines: Moves,
    at: Annotated[int, Ge(0)],
) -> Answer:
    return await call.run(analysis.position, start, lines, at)


@routes("POST", "/coach/rules", HEAVY)
async def change_rules(
    call: Call,
    *,
    start: str,
    lines: Annotated[list[Moves], MaxLen(MOST_LINES)],
    new_start: str,
    late: bool = False,
    move: Word = "",
) -> Answer:
    return await call.run(analysis.with_rules, start, lines, new_start, late, move)


@routes("POST", "/coach/figures", HEAVY)
async def rate_moves(
    call: Call, *, record: str, depth: Annotated[int, Interval(ge=0, lt=len(analysis.SECONDS))] = 0
) -> Answer:
    view = await call.run(analysis.view_to_judge, record)
    # The first look must not wait behind a deeper one at the position before.
    return await consult(call, analysis.figures, view, depth, urgent=depth == 0)


@routes("POST", "/coach/why", HEAVY)
async def weigh_move(call: Call, *, record: str, move: Word) -> Answer:
    view = await call.run(analysis.view_to_judge, record)
    return await consult(call, coaching.weigh, view, move)


@routes("POST", "/coach/review", HEAVY)
async def review_record(call: Call, *, record: str, part: Annotated[int, Ge(0)] = 0) -> Answer:
    await call.run(open_record, record)
    return await review_further(call, record, part)
