"""How a request is declared, with no web framework.

A handler takes a `Call`, the parts of its path, and as keywords the fields of its body. The server
checks a body against those keywords' annotations; the browser edition hears only its own page.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from annotated_types import Interval, MaxLen

from schotten.tables.settings import LONGEST_NAME

# What a request that parses or draws something costs of a client's quota, in plain requests.
HEAVY = 20

Word = Annotated[str, MaxLen(200)]
Name = Annotated[str, MaxLen(LONGEST_NAME)]
Pace = Annotated[float, Interval(ge=0, le=5)]


class Download(NamedTuple):
    name: str
    text: str | bytes


# A string is JSON that is encoded already.
Answer = dict[str, Any] | str | Download
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Answer]])


class Route(NamedTuple):
    method: str
    path: str  # below /api
    handler: Callable[..., Awaitable[Answer]]
    cost: int
    # Whether the body is handed over as it came, as `file`.
    takes_a_file: bool


class Routes(list[Route]):
    def __call__(
        self, method: str, path: str, cost: int = 0, takes_a_file: bool = False
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, cost, takes_a_file))
            return handler

        return declare
