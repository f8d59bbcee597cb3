"""Writing the user's files without ever losing one."""

import itertools
import os
import secrets
import shutil
from pathlib import Path


def create_file(path: Path, text: str) -> Path:
    """Writes a new file at `path` or, if that is taken, at `NAME-2`, `NAME-3` and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    while True:
        try:
            _write_new(path, text)
        except FileExistsError:
            path = next(numbered)
        else:
            return path


def replace_file(path: Path, text: str) -> None:
    """Replaces a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = path.resolve()
    if target.exists() and not target.is_file():  # a device or a pipe is written, not replaced
        path.write_text(text, encoding="utf-8")
        return
    draft = target.with_name(f".schotten-{secrets.token_hex(8)}.tmp")
    try:
        _write_new(draft, text)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _write_new(path: Path, text: str) -> None:
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)
