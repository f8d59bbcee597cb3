"""What the browser asks for away from any one table."""

import asyncio
from importlib import metadata
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from pydantic_core import to_json

from schotten.server import messages, qr, seating
from schotten.server.forms import Word, plain_name
from schotten.server.options import ASSUMED_BOX, Form
from schotten.server.routes.access import HEAVY, charge, hall_of, json_response
from schotten.server.settings import LONGEST_NAME, MOST_ROUNDS
from schotten.server.table import name_tag

MOST_LISTED = 2000
BYTES_OF_QR_WORTH_A_REQUEST = 4
RELEASE = metadata.version("schotten")

router = APIRouter(prefix="/api")


class Link(Form):
    text: str = Field(min_length=1, max_length=500)


class Keyring(Form):
    tokens: list[Word] = Field(max_length=1000)


@router.get("/info")
async def read_info(request: Request) -> dict[str, Any]:
    hall = hall_of(request)
    return {
        "version": RELEASE,
        "bots": hall.settings.bot_names,
        "address": hall.settings.address,
        "shared": hall.settings.shared,
        "engine": hall.thinkers.engine,
        "box": ASSUMED_BOX,
        "limits": {"name": LONGEST_NAME, "rounds": MOST_ROUNDS},
    }


@router.post("/qr")
async def draw_qr(request: Request, form: Link) -> dict[str, Any]:
    charge(request, HEAVY + len(form.text.encode()) // BYTES_OF_QR_WORTH_A_REQUEST)
    size, path = await asyncio.to_thread(qr.svg_path, form.text)
    return {"size": size, "path": path}


@router.post("/records")
async def read_record(request: Request) -> Response:
    charge(request, HEAVY)
    return json_response(await asyncio.to_thread(_describe_record, await request.body()))


def _describe_record(file: bytes) -> bytes:
    game = seating.open_record(file)
    view = game.view(None)
    names = [game.tags.get(name_tag(seat), "") for seat in range(game.players)]
    return to_json(
        {
            "game": view.game,
            "players": game.players,
            "over": game.is_over,
            "record": game.record(),
            "names": [plain_name(name[:LONGEST_NAME]) for name in names],
            "view": view.to_dict(),
        }
    )


@router.post("/games")
async def list_games(request: Request, form: Keyring) -> Response:
    charge(request, HEAVY)
    store = hall_of(request).store
    games: list[dict[str, Any]] = []
    for token, index in {token: index for index, token in enumerate(form.tokens)}.items():
        holder = store.holder(token)
        for table_id in store.tables_of(holder) if holder else ():
            if holder and len(games) < MOST_LISTED and (table := store.table(table_id)):
                games.append({**messages.summary(table, holder), "token": index})
                await asyncio.sleep(0)  # a long list must not hold up the tables
    games.sort(key=lambda game: -game["updated"])
    return json_response(to_json({"games": games}))
