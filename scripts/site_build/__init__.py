"""Builds the browser edition: `scripts/site FOLDER`. docs/offline.md describes what it writes."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/schotten"
PYODIDE = ROOT / "node_modules/pyodide"


class CannotBuild(Exception):
    """The message is for whoever asked for the site."""
