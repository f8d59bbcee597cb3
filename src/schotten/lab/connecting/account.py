"""Signing a bot up once, and keeping its token in a file that only its owner can read."""

import hashlib
import json
import secrets
from http import HTTPStatus
from pathlib import Path
from typing import Any

from schotten.core.errors import quote
from schotten.core.files import replace_file
from schotten.core.folders import data_folder
from schotten.core.text import tidy
from schotten.lab.connecting.client import Client, Refused


def usual_file(url: str, name: str) -> Path:
    digest = hashlib.sha256(f"{url} {tidy(name)}".encode(errors="replace")).hexdigest()
    return data_folder() / "bots" / f"{digest[:16]}.json"


def sign_in(client: Client, name: str, code: str | None, file: Path) -> None:
    """Gives the client its token. Raises `ValueError` or `OSError`."""
    # The key is saved first, so that a lost answer doesn't leave the name taken for good.
    saved = _read(file) or {"server": client.url, "name": name, "key": secrets.token_hex(32)}
    if "token" not in saved:
        _write(file, saved)
        body = {"name": name, "bot": True} | ({"code": code} if code else {})
        try:
            made = client.call_once("/players", body, saved["key"])
        except Refused as fault:
            file.unlink()
            raise ValueError(f"{fault}{_ADVICE.get(fault.status, '')}") from None
        if not isinstance(made.get("token"), str):
            raise ValueError(f"{client.url} is no schotten server.")
        _write(file, saved := saved | {"name": name, "id": made.get("id"), "token": made["token"]})
    if tidy(owner := str(saved.get("name", name))) != tidy(name):
        raise ValueError(f"{file} holds the token of {quote(owner)}: name another --token-file.")
    client.token = saved["token"]
    try:
        client.call_once("/me/tables")
    except Refused as fault:
        if fault.status == HTTPStatus.UNAUTHORIZED:
            raise ValueError(
                f"{client.url} doesn't know the token in {file}: delete that file to sign up anew."
            ) from None
        raise ValueError(str(fault)) from None


_ADVICE: dict[int, str] = {
    HTTPStatus.CONFLICT: " If that is your bot, name its token's file with --token-file.",
    HTTPStatus.FORBIDDEN: " A club's code is given with --code.",
}


def _read(file: Path) -> dict[str, Any] | None:
    if file.exists() and not file.is_file():
        raise ValueError(f"{file} is no ordinary file: name another --token-file.")
    if not file.exists() or not file.stat().st_size:
        return None
    try:
        saved: dict[str, Any] = json.loads(file.read_bytes())
        secret = saved["key"] + saved.get("token", "")
        if secret.isascii() and secret.isprintable():
            return saved
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    raise ValueError(f"{file} was not written by connect: name another --token-file.")


def _write(file: Path, saved: dict[str, Any]) -> None:
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    file.touch()
    file.chmod(0o600)
    replace_file(file, json.dumps(saved, indent=2) + "\n")
