"""The ASGI application: the routes, behind the guard, with every error in one shape."""

import re
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from schotten.core.errors import quote
from schotten.server.errors import Refused
from schotten.server.guard import Guard, refusal_response
from schotten.server.hall import Hall
from schotten.server.options import OPTIONS
from schotten.server.routes import coach, lobby, pages, public, socket, table
from schotten.server.routes.express import ExpressLane
from schotten.server.steward import attending

PRIVATE_ROUTERS = (table.router, socket.router, lobby.router, coach.router, pages.router)
# Pydantic names the branch of a union among the fields on the way to a fault.
BRANCH = re.compile("|".join([*OPTIONS, "int", "str", "constrained-.*", r".*\[.*\]"]))


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"}
        }
        return description


def create_app(hall: Hall) -> FastAPI:
    app = Application(
        title="schotten",
        summary="Tables for Schotten Totten and Schotten Rennen.",
        version=lobby.RELEASE,
        lifespan=lambda app: attending(hall),
        # These two pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its reports quote requests and faults, which could hold a card or a secret.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={RequestValidationError: _invalid, HTTPException: _no_route},
    )
    app.state.hall = hall
    app.add_middleware(ExpressLane)
    app.add_middleware(Guard, hall=hall)  # the last one added comes first
    app.include_router(public.router)
    for router in PRIVATE_ROUTERS:
        app.include_router(router, include_in_schema=False)
    return app


async def _invalid(request: Request, faults: RequestValidationError) -> Response:
    """Names the first fault, and repeats no value: it could be a secret."""
    fault = faults.errors()[0]
    if fault["type"] == "json_invalid":
        return refusal_response(Refused("invalid", "The body is not valid JSON."))
    if fault["type"].startswith("union_tag"):
        return refusal_response(Refused("invalid", f"'game' is {' or '.join(OPTIONS)}."))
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
