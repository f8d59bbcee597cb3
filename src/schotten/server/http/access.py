"""From an HTTP request to a call on the tables or the club, and back."""

from pathlib import PurePath

from fastapi import Request, Response

from schotten.club.api.access import ClubCall, call_on
from schotten.server.backend import Backend
from schotten.server.http import cookies
from schotten.server.quota import client_of
from schotten.tables.api.routing import Answer, Download
from schotten.tables.encoding import encode
from schotten.tables.errors import Refused

DOWNLOADS = {".txt": "text/plain", ".csv": "text/csv", ".zip": "application/zip"}


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


def call_of(request: Request, with_cookie: bool = True) -> ClubCall:
    club, client = backend_of(request).club, client_of(request.scope)
    cookie = cookies.read(request) if with_cookie else None
    return call_on(club, client, _token_of(request), cookie, request.headers.get("idempotency-key"))


def _token_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("unauthorized", "A token is sent as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def response_to(answer: Answer) -> Response:
    if isinstance(answer, Download):
        attachment = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return Response(answer.text, 200, attachment, DOWNLOADS[PurePath(answer.name).suffix])
    text = answer if isinstance(answer, str) else encode(answer)
    return Response(text, media_type="application/json")
