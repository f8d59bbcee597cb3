"""A refusal as HTTP."""

import json
import math

from starlette.responses import Response

from schotten.tables.errors import Refused

STATUSES = {
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_your_turn": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "stale": 409,
    "full": 409,
    "not_started": 409,
    "conflict": 409,
    "too_large": 413,
    "invalid": 422,
    "illegal_move": 422,
    "too_many": 429,
    "internal": 500,
    "storage": 503,
    "unavailable": 503,
}


def headers_of(refused: Refused) -> dict[str, str]:
    if refused.retry_seconds is not None:
        return {"Retry-After": str(math.ceil(refused.retry_seconds))}
    return {"WWW-Authenticate": "Bearer"} if refused.code == "unauthorized" else {}


def refusal_response(refused: Refused) -> Response:
    body, status = json.dumps(refused.body), STATUSES[refused.code]
    return Response(body, status, headers_of(refused), "application/json")
