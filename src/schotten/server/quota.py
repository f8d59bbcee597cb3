"""How much each client may ask for."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from schotten.core.messages import Message
from schotten.server.settings import Limits
from schotten.tables.errors import Refused
from schotten.tables.ports import Quota

MOST_CLIENTS = 50_000


class RateLimit:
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
            raise Refused("too_many", Message("refused-too-many", what=self._what), wait)
        self._full_at.pop(client, None)
        self._full_at[client] = full_at
        if len(self._full_at) > MOST_CLIENTS:
            del self._full_at[next(iter(self._full_at))]


class ClientQuota(Quota):
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._requests = RateLimit(limits.requests_at_once, limits.requests_a_second, "requests")
        hourly = {
            "tables": limits.tables_an_hour,
            "players": limits.players_an_hour,
            "challenges": limits.challenges_an_hour,
            "tournaments": limits.tournaments_an_hour,
        }
        self._new = {what: RateLimit(most, most / 3600, what) for what, most in hourly.items()}
        self.sockets: Counter[str] = Counter()

    def charge(self, client: str, requests: int) -> None:
        self._requests.spend(client, requests)

    def charge_for_table(self, client: str) -> None:
        self.charge_for(client, "tables")

    def charge_for(self, client: str, what: str) -> None:
        self._new[what].spend(client)

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        sockets, limits = self.sockets, self._limits
        if sockets[client] >= limits.sockets_a_client or sockets.total() >= limits.sockets:
            raise Refused("too_many", Message("refused-too-many-open"))
        sockets[client] += 1
        try:
            yield
        finally:
            sockets[client] -= 1
            if not sockets[client]:
                del sockets[client]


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
