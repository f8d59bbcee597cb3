"""The ways in which the server says no."""

import math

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
}


class Refused(Exception):
    """A request that changed nothing. The message is for a player's eyes."""

    def __init__(self, code: str, message: str, retry_seconds: float | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.retry_seconds = code, message, retry_seconds
        self.status = STATUSES[code]

    @property
    def body(self) -> dict[str, str]:
        return {"error": self.code, "message": self.message}

    @property
    def headers(self) -> dict[str, str]:
        if self.retry_seconds is not None:
            return {"Retry-After": str(math.ceil(self.retry_seconds))}
        return {"WWW-Authenticate": "Bearer"} if self.status == 401 else {}


class CannotServe(ValueError):
    """The data folder or the address can't be used. The message is for whoever runs the server."""


class FolderInUse(CannotServe):
    """Another server holds the data folder."""
