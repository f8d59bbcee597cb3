"""My progress. The page keeps a player's scores, so nothing is stored for it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Ge, Interval, MaxLen

from schotten.coach.progress import Played, standing
from schotten.coach.scores import Score, variant_of
from schotten.games import GAMES
from schotten.tables import reviews
from schotten.tables.api.access import Call
from schotten.tables.api.coach import consult
from schotten.tables.api.routing import HEAVY, Answer, Routes, Shape, Word
from schotten.tables.errors import Refused

# All reviews in idle time go under this one name, so together they take one client's places.
NOBODY = "idle"
MOST_GAMES = 100
# Most of a review is the view at each step, which only its own screen shows.
UNSHOWN = ("view", "win", "why", "why_says", "stones")

routes = Routes()


@dataclass
class Game:
    """`flags` are the options that were on, for scores that don't name their variant."""

    scores: list[Any]
    flags: list[Word]
    players: Annotated[int, Interval(ge=2, le=4)]
    helped: bool


Games = Annotated[Sequence[Mapping[str, Any]], Shape(Annotated[list[Game], MaxLen(MOST_GAMES)])]


@routes("POST", "/coach/progress", HEAVY)
async def read_progress(call: Call, *, pool: Word, games: Games) -> Answer:
    """The games are of that pool, the oldest first."""
    game = next((name for name, each in GAMES.items() if pool in each.pools), None)
    if game is None:
        raise Refused("invalid", "'pool': There is no such pool.")
    return await call.run(standing, game, pool, [_played(game, pool, each) for each in games])


def _played(game: str, pool: str, sent: Mapping[str, Any]) -> Played:
    variant = variant_of(game, dict.fromkeys(sent["flags"], True), sent["players"])
    scores = []
    for data in sent["scores"]:
        with suppress(ValueError):  # one that was damaged in storage must not hide the rest
            scores.append(Score.from_dict(data, variant))
    return Played([each for each in scores if each.pool == pool and each.decisions], sent["helped"])


@routes("POST", "/tables/{table_id}/idle-review", HEAVY)
async def review_if_idle(call: Call, table_id: str, *, part: Annotated[int, Ge(0)] = 0) -> Answer:
    """A slice of a review that nobody waits for. While it is `busy`, the page rests."""
    record = await call.run((await call.visit(table_id)).room.table.finished_record)
    if call.service.workers.is_busy:
        return {"busy": True}
    answer = await consult(call, reviews.go_on, NOBODY, record, part)
    return await call.run(_abridged, answer) if answer else {"busy": True}


def _abridged(answer: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(answer)
    if review := data.get("review"):
        del review["end"]
        review["steps"] = [
            {key: value for key, value in step.items() if key not in UNSHOWN}
            for step in review["steps"]
        ]
    return data
