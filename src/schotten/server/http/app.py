"""The ASGI application: the routes, behind the guard, with every error in one shape."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from starlette.exceptions import HTTPException

from schotten.club.api import ROUTES
from schotten.server.backend import Backend
from schotten.server.http import openapi, pages, socket
from schotten.server.http.endpoints import endpoint_of
from schotten.server.http.errors import refusal_response
from schotten.server.http.guard import Guard
from schotten.tables.errors import Refused

SUMMARY = "Tables for Schotten Totten and Schotten Rennen."
ENDPOINTS = {route: endpoint_of(route) for route in ROUTES}


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            public = [openapi.described(route, route.public) for route in ROUTES if route.public]
            self.openapi_schema = get_openapi(
                title="schotten", summary=SUMMARY, version=self.version, routes=public + self.routes
            )
            self.openapi_schema["components"]["securitySchemes"] = openapi.SCHEMES
        return self.openapi_schema


def create_app(backend: Backend) -> FastAPI:
    app = Application(
        version=backend.settings.version,
        lifespan=lambda app: backend.running(),
        # These two pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its reports quote requests and faults, which could hold a card or a secret.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={HTTPException: _no_route},
    )
    app.state.backend = backend
    app.add_middleware(Guard, backend=backend)
    app.get("/healthz", operation_id="health", responses=openapi.REFUSALS)(health)
    app.head("/healthz", include_in_schema=False)(health)
    # Routes are tried in order, and a visit asks for a hundred of the page's files.
    app.router.routes.append(pages.route)
    for route, endpoint in ENDPOINTS.items():
        path = f"/api{route.path}"
        app.add_api_route(path, endpoint, methods=[route.method], include_in_schema=False)
    app.include_router(socket.router)
    return app


async def health(request: Request) -> dict[str, str]:
    """200 while the server answers, and 503 from a failed commit until the next good one."""
    database = request.app.state.backend.database
    if trouble := database.trouble or database.is_gone():
        raise Refused("storage", f"Nothing can be saved: {trouble}.")
    return {"status": "ok"}


async def _no_route(request: Request, fault: HTTPException) -> Response:
    if fault.status_code == 405:
        refused = Refused("wrong_method", f"This route doesn't take {request.method}.")
    elif request.scope["path"].startswith("/api"):
        refused = Refused("not_found", "There is no such route. /openapi.json lists them.")
    else:
        refused = Refused("not_found", "There is no such page.")
    response = refusal_response(refused)
    response.headers.update(fault.headers or {})
    return response
