"""Where the package keeps things on the user's machine."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """For what can be rebuilt: compiled code and solved tracks."""
    return Path(os.environ.get("SCHOTTEN_CACHE") or platformdirs.user_cache_dir("schotten", False))


def data_folder() -> Path:
    """For what can't: the user's games."""
    return Path(os.environ.get("SCHOTTEN_DATA") or platformdirs.user_data_dir("schotten", False))
