"""Writing the user's files without ever losing one."""

import itertools
import os
import secrets
import shutil
from pathlib import Path


def create_file(path: Path, text: str) -> Path:
    """Writes a new file at `path` or, if that is taken, at `NAME-2`, `NAME-3` and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    candidate = path
    while True:
        try:
            _write_new(candidate, text)
        except FileExistsError:
            candidate = next(numbered)
        else:
            return candidate


def replace_file(path: Path, content: str | bytes) -> None:
    """Replaces a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = path.resolve()
    if target.exists() and not target.is_file():  # a device or a pipe is written, not replaced
        path.write_bytes(_encoded(content))
        return
    draft = target.with_name(f".schotten-{secrets.token_hex(8)}.tmp")
    try:
        _write_new(draft, content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _write_new(path: Path, content: str | bytes) -> None:
    """Leaves nothing if it fails: the start of a record would read as another game."""
    file = path.open("xb")
    try:
        with file:
            file.write(_encoded(content))
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _encoded(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
