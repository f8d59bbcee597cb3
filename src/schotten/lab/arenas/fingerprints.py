"""The files that decide how a bot plays, so that a resumed arena can tell that one has changed."""

import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from schotten import totten
from schotten.bots.builtin import LADDER
from schotten.core.protocols import View
from schotten.lab.entrants import Entrant
from schotten.lab.outside.bot import IMPORT_SECONDS
from schotten.lab.outside.factory import settings
from schotten.lab.outside.source import Source

OPTION = re.compile(r"^--?[\w-]+=")


def fingerprints(entrant: Entrant, view: View) -> dict[str, str]:
    """Each file's name, by the hash of its content. `view` is any of the game to be played."""
    found = {}
    for path in filter(os.path.isfile, _files(entrant, view)):
        with path.open("rb") as file:
            found[hashlib.file_digest(file, "sha256").hexdigest()] = path.name
    return found


def _files(entrant: Entrant, view: View) -> list[Path]:
    if source := entrant.source:
        words = source.command or _traced(source, entrant)
        return [Path(source.folder, OPTION.sub("", word)) for word in words]
    if entrant.name not in LADDER or not isinstance(view, totten.View):
        return []
    from schotten.engine.totten.network.weights import SHIPPED, path_in

    folder = entrant.weights or os.environ.get("SCHOTTEN_WEIGHTS") or SHIPPED
    return [path_in(Path(folder), tactics=view.rules.tactics, edition=view.rules.edition)]


def _traced(source: Source, entrant: Entrant) -> list[str]:
    given = json.dumps(settings(0, entrant.seconds, entrant.effort))
    try:
        files: list[str] = json.loads(
            subprocess.check_output(
                [sys.executable, "-P", "-m", "schotten.lab.outside.tracing", source.text, given],
                cwd=source.folder,
                stdin=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=IMPORT_SECONDS + source.timeout,
            )
        )
    except (subprocess.SubprocessError, ValueError):
        raise ValueError(f"{source.name} hangs or ends its process as it is made.") from None
    return files
