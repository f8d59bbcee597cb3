"""Posts notifications to the browsers' push services, on threads of its own."""

import asyncio
import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from schotten.club.ports import Subscription
from schotten.server.settings import Settings

THREADS, PATIENCE_SECONDS = 4, 10
KEPT_SECONDS = 24 * 3600
# The subscription has ended, or is for another server's key.
DEAD = (403, 404, 410)
AUTH_BYTES = 16


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


class PushCourier:
    """Its libraries are large, so they are imported only once somebody subscribes."""

    def __init__(self, settings: Settings) -> None:
        self._endpoint = re.compile(f"(?:{settings.push_services})/[!-~]*")
        self._contact = f"https://{urlsplit(settings.address or '').hostname}"
        self._threads = ThreadPoolExecutor(THREADS, "schotten-push")

    def accepts(self, subscription: Subscription) -> bool:
        from cryptography.hazmat.primitives.asymmetric import ec

        try:
            point, auth = _decoded(subscription.p256dh), _decoded(subscription.auth)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            return False
        return len(auth) == AUTH_BYTES and bool(self._endpoint.fullmatch(subscription.endpoint))

    def new_keys(self) -> tuple[str, str]:
        from cryptography.hazmat.primitives.asymmetric import ec
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        key = ec.generate_private_key(ec.SECP256R1())
        public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return _encoded(key.private_numbers().private_value.to_bytes(32)), _encoded(public)

    async def send(self, key: str, subscription: Subscription, notice: dict[str, Any]) -> bool:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._post, key, subscription, notice)

    def _post(self, key: str, subscription: Subscription, notice: dict[str, Any]) -> bool:
        import requests
        from pywebpush import WebPushException, webpush

        if not self.accepts(subscription):
            return False
        endpoint, p256dh, auth = subscription
        with requests.Session() as session:
            session.max_redirects = 0  # which could lead anywhere
            try:
                webpush(
                    {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}},
                    json.dumps(notice),
                    vapid_private_key=key,
                    vapid_claims={"sub": self._contact},
                    ttl=KEPT_SECONDS,
                    headers={"Urgency": "high"},
                    timeout=PATIENCE_SECONDS,
                    requests_session=session,
                )
            except WebPushException as fault:
                if getattr(fault.response, "status_code", None) in DEAD:
                    return False
                raise
        return True
