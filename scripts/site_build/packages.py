"""The pinned wheels for Pyodide, unpacked into the cache folder once."""

import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import filelock

from schotten.core.folders import cache_folder
from scripts.site_build import PYODIDE, CannotBuild

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def wheels() -> Path:
    target = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    options = [
        *("--platform", f"pyemscripten_{target['abi_version']}_wasm32"),
        *("--python-version", target["python"]),
        *("--only-binary=:all:", "--no-deps", "--no-compile", "--ignore-requires-python"),
    ]
    pins = hashlib.sha256(REQUIREMENTS.read_bytes() + str(options).encode()).hexdigest()[:16]
    folder = cache_folder() / "site" / f"wheels-{pins}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                draft = Path(scratch, "wheels")
                pip = [sys.executable, "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
                if subprocess.call([*pip, *options, "--target", draft, "-r", REQUIREMENTS]):
                    raise CannotBuild("pip could not fetch the packages; its reason is above.")
                draft.rename(folder)
    return folder
