"""The large parts of the site: Python itself, and the files that its workers unpack."""

import gzip
import json
import shutil
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from schotten.engine.libraries.finding import SHIPPED, library_for
from schotten.engine.libraries.targets import BROWSER
from scripts.site_build import PACKAGE, PYODIDE, CannotBuild
from scripts.site_build.packages import wheels

LOCK = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]

# What no player needs, of the standard library and the packages, which share one folder.
UNUSED = """
    __phello__ _pyrepl _pydatetime.py _pyio.py argparse.py bdb.py configparser.py doctest.py
    ftplib.py imaplib.py mailbox.py multiprocessing optparse.py pdb.py pickletools.py plistlib.py
    poplib.py pydoc.py smtplib.py tarfile.py tomllib unittest wsgiref xml/dom xmlrpc
    cProfile.py profile.py pstats.py http/cookie*.py http/server.py logging/config.py
    logging/handlers.py _markupbase.py cmd.py colorsys.py compileall.py filecmp.py fileinput.py
    html/parser.py modulefinder.py netrc.py pty.py pyclbr.py sched.py shelve.py socketserver.py
    symtable.py tabnanny.py timeit.py trace.py tty.py urllib/robotparser.py wave.py xml/etree
    zipapp.py asyncio/proactor_events.py asyncio/tools.py ctypes/macholib email/mime **/__main__.py
    asyncio/windows_*.py concurrent/interpreters encodings/cp[35-9]*.py encodings/iso*.py
    encodings/mac*.py
    bin share *.dist-info **/tests **/*.pyi **/*.pxd **/*.a **/*_tests.*.so
    charset_normalizer/*.so charset_normalizer/cli segno/cli.py segno/helpers.py
    numpy/_core/include numpy/_core/lib numpy/_pyinstaller numpy/core numpy/f2py numpy/fft
    numpy/linalg/lapack_lite.*.so numpy/ma numpy/polynomial numpy/random/_examples numpy/testing
    numpy/conftest.py numpy/lib/recfunctions.py annotated_types/test_cases.py
    schotten/cli schotten/club schotten/envs schotten/lab schotten/server schotten/terminal
    schotten/web schotten/engine/batch schotten/engine/compile
    schotten/engine/libraries/cache.py
"""


def parts() -> dict[str, bytes]:
    """Each is compressed already, since a static host may not do it."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _gather(root)
        if subprocess.call(["node", Path(__file__).with_name("bytecode.mjs"), root]):
            raise CannotBuild("The Python could not be prepared; the reason is above.")
        files: dict[str, dict[str, bytes]] = defaultdict(dict)
        for file in sorted(filter(Path.is_file, root.rglob("*"))):
            path = file.relative_to(root).as_posix()
            files[_part_of(path)][path] = file.read_bytes()
    plain = {name: _archive(contents) for name, contents in files.items()}
    plain["python"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    plain["glue"] = (PYODIDE / "pyodide.asm.mjs").read_bytes()
    return {name: gzip.compress(content, 6, mtime=0) for name, content in plain.items()}


def scripts() -> dict[str, bytes]:
    """Pyodide's own. They are named .js, which every host knows the type of."""
    lock = {"info": LOCK, "packages": {}}
    return {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "lock.js": f"export default {json.dumps(lock)};\n".encode(),
    }


def _gather(root: Path) -> None:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        archive.extractall(root)
    shutil.copytree(wheels(), root, dirs_exist_ok=True)
    shutil.copytree(PACKAGE, root / "schotten", ignore=shutil.ignore_patterns("__pycache__"))
    libraries = root / "schotten" / SHIPPED.relative_to(PACKAGE)
    shutil.rmtree(libraries)
    libraries.mkdir()
    shutil.copy(library_for(BROWSER), libraries)
    for pattern in UNUSED.split():
        for found in list(root.glob(pattern)):
            shutil.rmtree(found) if found.is_dir() else found.unlink()
    # Python's messages take their English from the page's catalogues.
    shutil.copytree(PACKAGE / "web/locales/en", root / "schotten/web/locales/en")


def _part_of(path: str) -> str:
    """Split by who needs them and by how often they change, so that an update is small."""
    package = path.partition("/")[0]
    if package == "schotten" and path.endswith(".npz"):
        return "networks"
    return package if package in ("schotten", "numpy") else "library"


def _archive(files: dict[str, bytes]) -> bytes:
    """As web/app/offline/worker.js reads it."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
