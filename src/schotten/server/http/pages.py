"""The browser client's files, compressed."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor

from schotten.tables.errors import Refused

WEB = Path(__file__).resolve().parents[2] / "web"
# Not `mimetypes`, which on Windows believes a registry that often calls scripts plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".ftl": "text/plain",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


class PagePath(PathConvertor):
    """Any path outside `/api/`, where a mistake must get an error and not the page."""

    regex = r"(?!api(?:/|$))[\w./-]*"


register_url_convertor("page", PagePath())
router = APIRouter()


@router.api_route("/{path:page}", methods=["GET", "HEAD"])
def read_page(request: Request, path: str) -> Response:
    """A path with no dot is one of the client's own screens."""
    file = _find(path if "." in path else "index.html")
    plain, packed, tag = _contents(file, file.stat().st_mtime_ns)
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, {**headers, "Content-Encoding": "gzip"}, TYPES[file.suffix])
    return Response(plain, 200, headers, TYPES[file.suffix])


def _find(path: str) -> Path:
    try:
        file = (WEB / path).resolve()
        if file.is_relative_to(WEB) and file.suffix in TYPES and file.is_file():
            return file
    except (OSError, ValueError):
        pass
    raise Refused("not_found", "There is no such page.")


@lru_cache(512)
def _contents(file: Path, changed: int) -> tuple[bytes, bytes, str]:
    plain = file.read_bytes()
    return plain, gzip.compress(plain, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
