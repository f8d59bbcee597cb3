"""From an HTTP request to a call on the tables, and back."""

from fastapi import Request, Response

from schotten.server.backend import Backend
from schotten.server.quota import client_of
from schotten.tables.api.access import Call
from schotten.tables.api.routing import Answer, Download
from schotten.tables.encoding import encode
from schotten.tables.errors import Refused


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


def call_of(request: Request) -> Call:
    key = request.headers.get("idempotency-key")
    return Call(backend_of(request).tables, client_of(request.scope), _token_of(request), key)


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
        return Response(answer.text, headers=attachment, media_type="text/plain")
    text = answer if isinstance(answer, str) else encode(answer)
    return Response(text, media_type="application/json")
