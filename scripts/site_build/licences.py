"""The licences of all that the site ships, as one text."""

import json
from pathlib import Path

from scripts.site_build import PACKAGE, PYODIDE, ROOT
from scripts.site_build.packages import wheels

# Pyodide's package comes without them.
TEXTS = Path(__file__).with_name("licences")
PYODIDE_NOTICE = """\
Pyodide {version} is shipped unchanged. Its source is at {homepage}
It contains CPython and the libraries that CPython links, and is built with Emscripten and musl,
which are under the MIT licence.

"""


def text() -> bytes:
    notice = PYODIDE_NOTICE.format_map(json.loads((PYODIDE / "package.json").read_bytes()))
    sections = {
        "Schotten": (ROOT / "LICENSE").read_bytes(),
        "Pyodide": notice.encode() + (TEXTS / "pyodide.txt").read_bytes(),
        "Python": (TEXTS / "python.txt").read_bytes(),
    }
    for file in sorted((PACKAGE / "web/vendor").glob("LICENSE-*")):
        sections[file.stem.removeprefix("LICENSE-")] = file.read_bytes()
    for wheel in sorted(wheels().glob("*.dist-info")):
        for file in sorted(filter(Path.is_file, (wheel / "licenses").rglob("*"))):
            title = f"{wheel.stem}: {file.relative_to(wheel / 'licenses').as_posix()}"
            sections[title] = file.read_bytes()
    return b"\n\n".join(f"==== {title}\n\n".encode() + body for title, body in sections.items())
