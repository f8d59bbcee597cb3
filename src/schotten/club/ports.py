"""What the club is handed by the server."""

from typing import Any, Literal, NamedTuple, Protocol


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str


class Courier(Protocol):
    """Web Push. Keys are in URL-safe Base64."""

    def accepts(self, subscription: Subscription) -> bool:
        """Whether it is well formed, and at a known push service."""

    def new_keys(self) -> tuple[str, str]:
        """A private key and its public key."""

    async def send(self, key: str, subscription: Subscription, notice: dict[str, Any]) -> bool:
        """False if the subscription is dead."""


class Quota(Protocol):
    def charge_for(
        self, client: str, what: Literal["players", "challenges", "tournaments"]
    ) -> None:
        """Raises `Refused` if the client has had its share."""
