"""The ASGI application: the routes, behind the guard, with every error in one shape."""

import re
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from schotten.core.errors import quote
from schotten.games import GAMES
from schotten.server.backend import Backend
from schotten.server.http import pages, private, public, public_club, socket
from schotten.server.http.errors import refusal_response
from schotten.server.http.guard import Guard
from schotten.tables.errors import Refused

# Pydantic names the branch of a union among the fields on the way to a fault.
BRANCH = re.compile("|".join([*GAMES, "int", "str", "constrained-.*", r".*\[.*\]"]))


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"}
        }
        return description


def create_app(backend: Backend) -> FastAPI:
    app = Application(
        title="schotten",
        summary="Tables for Schotten Totten and Schotten Rennen.",
        version=backend.settings.version,
        lifespan=lambda app: backend.running(),
        # These two pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its reports quote requests and faults, which could hold a card or a secret.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={RequestValidationError: _invalid, HTTPException: _no_route},
    )
    app.state.backend = backend
    app.add_middleware(Guard, backend=backend)
    app.include_router(public.router)
    app.include_router(public_club.router)
    for router in (private.router, socket.router, pages.router):
        app.include_router(router, include_in_schema=False)
    return app


async def _invalid(request: Request, faults: RequestValidationError) -> Response:
    """Names the first fault, and repeats no value: it could be a secret."""
    fault = faults.errors()[0]
    if fault["type"] == "json_invalid":
        return refusal_response(Refused("invalid", "The body is not valid JSON."))
    if fault["type"].startswith("union_tag"):
        return refusal_response(Refused("invalid", f"'game' is {' or '.join(GAMES)}."))
    path = ".".join(str(part) for part in fault["loc"][1:] if not BRANCH.fullmatch(str(part)))
    cause = "There is no such field" if fault["type"] == "extra_forbidden" else fault["msg"]
    code = "too_large" if fault["type"] == "string_too_long" else "invalid"
    return refusal_response(Refused(code, f"{quote(path) if path else 'The body'}: {cause}."))


async def _no_route(request: Request, fault: HTTPException) -> Response:
    refusals = {
        404: ("not_found", "There is no such route. /openapi.json lists them."),
        405: ("wrong_method", f"This route doesn't take {request.method}."),
    }
    code, message = refusals.get(fault.status_code, ("invalid", "The body is not valid JSON."))
    response = refusal_response(Refused(code, message))
    response.headers.update(fault.headers or {})
    return response
