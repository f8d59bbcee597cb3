"""From the page's request to one of the tables' routes."""

import json
import re
from urllib.parse import unquote

from schotten.tables.api import ROUTES
from schotten.tables.api.access import Call
from schotten.tables.api.routing import Answer
from schotten.tables.errors import Refused


async def answer(call: Call, method: str, path: str, body: bytes) -> Answer:
    for route in ROUTES:
        if route.method == method and (parts := _match(route.path, path)) is not None:
            fields = {"file": body} if route.takes_a_file else json.loads(body or b"{}")
            found: Answer = await route.handler(call, **parts, **fields)
            return found
    raise Refused("not_found", "That needs a server, and this edition has none.")


def _match(pattern: str, path: str) -> dict[str, str] | None:
    found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", pattern), path)
    return {name: unquote(part) for name, part in found.groupdict().items()} if found else None
