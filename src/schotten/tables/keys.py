"""Ids and secrets. A secret is 256 random bits, so a plain hash of it is safe to store."""

import base64
import hashlib
import hmac
import secrets


def new_id() -> str:
    """80 random bits, in letters that survive being read aloud or pasted into a chat."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_secret() -> str:
    return secrets.token_hex(32)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derive(key: str, purpose: str) -> str:
    """A secret that only someone who has `key` can work out."""
    return hmac.digest(key.encode(), purpose.encode(errors="replace"), "sha256").hex()
