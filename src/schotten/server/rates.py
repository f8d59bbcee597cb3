"""How much each client may ask for."""

import ipaddress
import time
from functools import lru_cache

from starlette.types import Scope

from schotten.server.errors import Refused

MOST_CLIENTS = 50_000


class Allowance:
    """A token bucket for each client: `most` at once, refilled at `a_second`."""

    def __init__(self, most: float, a_second: float, what: str) -> None:
        self._most, self._a_second, self._what = most, a_second, what
        # When each bucket will be full again, the least recently used first.
        self._full_at: dict[str, float] = {}

    def spend(self, client: str, amount: float = 1) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(client, now), now) + amount / self._a_second
        wait = full_at - now - self._most / self._a_second
        if wait > 1e-6:
            raise Refused("too_many", f"Too many {self._what}: try again shortly.", wait)
        self._full_at.pop(client, None)
        self._full_at[client] = full_at
        if len(self._full_at) > MOST_CLIENTS:
            del self._full_at[next(iter(self._full_at))]


def client_of(scope: Scope) -> str:
    return network_of(scope["client"][0]) if scope.get("client") else ""


@lru_cache(4096)
def network_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
