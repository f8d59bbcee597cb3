"""The browser client's files, compressed."""

import gzip
import hashlib
import mimetypes
import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

WEB = Path(__file__).resolve().parents[2] / "web"
# On Windows `mimetypes` believes a registry that often calls scripts plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".ftl": "text/plain",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
# The folders of version 0.1, whose open tabs can't notice an upgrade by themselves.
FORMER_MODULE = re.compile(
    r"/(analysis|club|coach|rennen|screens|setup|strategy|table|totten)/(?!push-worker)[\w-]+\.js"
)


class PagePath(PathConvertor):
    """Any path outside `/api/`, where a mistake must get an error and not the page."""

    regex = r"(?!api(?:/|$))[\w./-]*"


class Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """A path with no dot is one of the client's own screens."""
        if FORMER_MODULE.fullmatch(scope["path"]):
            path = "app/reload.js"
        if "." in scope["path"] and path != "index.html":
            return await self._file(path, scope)
        tag = {"ETag": f'"{_build()}"'}
        if self.is_not_modified(Headers(tag), Headers(scope=scope)):
            return Response(None, 304, tag)
        index = (WEB / "index.html").read_text("utf-8")
        return HTMLResponse(index.replace("{build}", _build()), headers=tag)

    async def _file(self, path: str, scope: Scope) -> Response:
        """Starlette looks for each file on another thread, which costs more than sending it."""
        if file := _files().get(path):
            with suppress(OSError):  # an upgrade may have removed it
                return self.file_response(file, file.stat(), scope)
        return await super().get_response(path, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """Packed once. Reading and packing each time would triple what a first visit costs."""
        plain = super().file_response(full_path, stat_result, scope, status_code)
        accepted = Headers(scope=scope).get("accept-encoding", "")
        if plain.status_code != 200 or "gzip" not in accepted:
            return plain
        tag = plain.headers["etag"]
        headers = {"ETag": tag, "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(_packed(Path(full_path), tag), 200, headers, plain.media_type)


@lru_cache(512)
def _packed(file: Path, tag: str) -> bytes:
    return gzip.compress(file.read_bytes())


@cache
def _files() -> dict[str, Path]:
    return {str(file.relative_to(WEB)): file for file in WEB.rglob("*") if file.is_file()}


@cache
def _build() -> str:
    """Changes with any of the page's files. An open tab compares it with its own."""
    files = sorted(filter(Path.is_file, WEB.rglob("*")))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]


for suffix, media_type in TYPES.items():
    mimetypes.add_type(media_type, suffix)
register_url_convertor("page", PagePath())
route = Route("/{path:page}", GZipMiddleware(Pages(directory=WEB)), methods=["GET"])
