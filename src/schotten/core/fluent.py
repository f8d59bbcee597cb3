"""Reads the page's English catalogues, which hold the English of Python's messages too.

It knows the part of Fluent that those messages use: a pattern is one line, or a choice between
patterns. Importing `fluent.syntax` would slow the start of the rules, so only a test compares them.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "web/locales/en"
PREFIX = "message-"


class Select(NamedTuple):
    selector: str
    variants: dict[str, "str | Select"]


@cache
def entries(vocabulary: str = "") -> dict[str, tuple[str, str]]:
    """By id: the comment that declares its arguments, and its source.

    A vocabulary, such as `battle-line`, is a catalogue whose entries take the place of others.
    """
    if vocabulary:
        return entries() | _entries_in(FOLDER / f"{vocabulary}.ftl")
    messages = sorted(FOLDER.glob(f"{PREFIX}*.ftl"))
    return _entries_in(FOLDER / "common.ftl", FOLDER / "deeds.ftl", *messages)


def _entries_in(*files: Path) -> dict[str, tuple[str, str]]:
    text = "\n".join(file.read_text("utf-8") for file in files)
    found = re.findall(r"^(?:# (\$.*)\n)?([\w-]+) =(.*(?:\n .*)*)", text, re.MULTILINE)
    return {name: (comment, source) for comment, name, source in found}


@cache
def pattern(name: str, vocabulary: str = "") -> str | Select:
    """Of a message, a `-term` or a `message.attribute`."""
    entry, _, attribute = name.partition(".")
    source = entries(vocabulary)[entry][1]
    if attribute:
        source = source.partition(f" .{attribute} =")[2]
    return _pattern(iter(re.findall(r"\*?\[[\w-]+\]|\S.*", source)))


def _pattern(tokens: Iterator[str]) -> str | Select:
    line = next(tokens)
    if not line.endswith("->"):
        return line
    variants = {key.strip("*[]"): _pattern(tokens) for key in iter(tokens.__next__, "}")}
    return Select(line.split()[1], variants)
