"""What the routes share: the hall, the table in the path, and who is asking."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response

from schotten.server.errors import Refused
from schotten.server.hall import Hall
from schotten.server.rates import client_of
from schotten.server.retries import Attempt
from schotten.server.room import Room

# What a route that parses or draws something costs of the client's allowance, in requests.
HEAVY = 20
# A view holds the game's history, so a race that is dragged out costs more to show.
RECORD_WORTH_A_REQUEST = 2048


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def token_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("unauthorized", "A token is sent as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def charge(request: Request, requests: int) -> None:
    hall_of(request).requests.spend(client_of(request.scope), requests)


async def charge_heavily(request: Request) -> None:
    charge(request, HEAVY)


def attempt_of(request: Request, content: str) -> AbstractAsyncContextManager[Attempt]:
    key, client = request.headers.get("idempotency-key"), client_of(request.scope)
    return hall_of(request).retries.attempt(key, client, request.scope["path"], content)


def json_response(body: bytes) -> Response:
    return Response(body, media_type="application/json")


@dataclass(frozen=True, slots=True)
class Visitor:
    hall: Hall
    room: Room
    # None for a spectator.
    holder: str | None

    def require_token(self) -> str:
        """The holder, for a route that spectators may not use."""
        if self.holder is None:
            raise Refused("unauthorized", "That needs the token of a seat at this table.")
        return self.holder

    def state(self) -> Response:
        return json_response(self.hall.state(self.room, self.holder))


async def visit_table(request: Request, table_id: str) -> Visitor:
    hall = hall_of(request)
    room = await hall.room(table_id)
    charge(request, len(room.table.record or "") // RECORD_WORTH_A_REQUEST)
    return Visitor(hall, room, hall.identify(room, token_of(request)))


Visit = Annotated[Visitor, Depends(visit_table)]
