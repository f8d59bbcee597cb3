"""Nearly every request is a move, so a well-formed one goes straight to its route's function."""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from schotten.server import forms
from schotten.server.guard import replaying
from schotten.server.routes.public import make_move

MOVES = re.compile("/api/tables/([^/]+)/moves")


class ExpressLane:
    """Behind the guard. Whatever is malformed takes the usual way, which words the error."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope.get("method") == "POST" and (path := MOVES.fullmatch(scope["path"])):
            request = Request(scope, receive)
            body = (await receive())["body"]  # the guard has gathered all of it
            try:
                form = forms.Move.model_validate_json(body)
            except ValidationError:
                receive = replaying(body, receive)
            else:
                answer = await make_move(request, path[1], form)
        await answer(scope, receive, send)
