"""The page's routes: those of the tables and the club that aren't public, with bodies checked."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, TypeAdapter, ValidationError, create_model

from schotten.club import api as club
from schotten.server.http import cookies, forms, public, public_club
from schotten.server.http.access import call_of, response_to
from schotten.tables.api import ROUTES, lobby, table
from schotten.tables.api.routing import Route

# Where the keywords' annotations don't say enough.
OWN_FORMS: dict[object, Any] = {
    lobby.check_options: forms.GameOptions,
    table.offer_rematch: forms.Rematch,
    club.lobby.challenge: Annotated[forms.NewTable, Field(discriminator="game")],
}


def _form(route: Route) -> Any:
    fields: dict[str, Any] = {
        name: (each.annotation, ... if each.default is each.empty else each.default)
        for name, each in inspect.signature(route.handler).parameters.items()
        if each.kind is each.KEYWORD_ONLY
    }
    return create_model(route.handler.__name__, __base__=forms.Form, **fields)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    form = TypeAdapter(OWN_FORMS.get(route.handler) or _form(route))

    def fields_of(body: bytes) -> dict[str, Any]:
        try:
            fields: dict[str, Any] = form.validate_json(body or b"{}").model_dump(
                exclude_unset=True
            )
        except ValidationError as invalid:
            faults = [fault | {"loc": ("body", *fault["loc"])} for fault in invalid.errors()]
            raise RequestValidationError(faults) from None
        return fields

    async def endpoint(request: Request) -> Response:
        call = call_of(request)
        call.charge(route.cost)
        body = b"" if route.method == "GET" else await request.body()
        fields = {"file": body} if route.takes_a_file else fields_of(body)
        response = response_to(await route.handler(call, **request.path_params, **fields))
        if call.cookie.send:
            cookies.write(request, response, call.cookie.token)
        return response

    return endpoint


router = APIRouter()
for route in (*ROUTES, *club.ROUTES):
    if route.handler not in (*public.HANDLERS, *public_club.HANDLERS):
        router.add_api_route(f"/api{route.path}", _endpoint(route), methods=[route.method])
