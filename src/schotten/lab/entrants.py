"""A bot as the command line names it: `club`, `champion:0.1s`, `champion@run`, `mine:Bot`."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from schotten import bots
from schotten.core.errors import quote
from schotten.core.protocols import Bot
from schotten.core.text import tidy
from schotten.lab.outside import bot as outside
from schotten.lab.outside.factory import make_bot, settings
from schotten.lab.outside.source import Source, is_outside, parse_source

BUDGET = re.compile(r"(?P<effort>[0-9]{1,20})|(?P<time>[0-9]*\.?[0-9]+(e-?[0-9]+)?) ?(?P<unit>m?s)")
SCRIPTS = (".py", ".js", ".mjs", ".sh", ".exe")


@dataclass(frozen=True, slots=True)
class Entrant:
    """Plain data from which any process can make the same bot."""

    name: str
    seconds: float | None = None
    effort: int | None = None
    threads: int = 1
    source: Source | None = None  # of a bot in a process of its own
    make: type | None = None  # a class that runs in this one
    weights: str | None = None  # a folder

    def __str__(self) -> str:
        if self.source:
            return self.source.name
        if self.make:
            return f"{self.make.__module__}:{self.make.__qualname__}"
        budget = "" if self.seconds is None else f":{self.seconds:g}s"
        if self.effort is not None:
            budget = f":{self.effort}"
        return f"{self.name}{budget}@{self.weights}" if self.weights else f"{self.name}{budget}"

    @property
    def is_as_shipped(self) -> bool:
        """Whether it is a built-in bot with the package's own weights."""
        return not (self.source or self.make or self.weights or os.environ.get("SCHOTTEN_WEIGHTS"))

    def load(self, seed: int | None) -> Bot:
        """Hand the bot to `dismiss` after its game."""
        if self.source:
            return outside.load(self.source, seed, self.seconds, self.effort)
        if self.make:
            return make_bot(self.make, settings(seed, self.seconds, self.effort))
        return bots.load(
            self.name,
            seed=seed,
            seconds=self.seconds,
            effort=self.effort,
            threads=self.threads,
            weights=self.weights,
        )

    def check_weights(self, view: Any) -> None:
        """Raises `ValueError` unless it has the network that this view's game needs."""
        if self.weights and view.game != "totten":
            raise ValueError(f"Only Totten's bots have weights, so {self} can't play this game.")
        if self.weights:
            from schotten.engine.totten.network.weights import in_folder

            in_folder(Path(self.weights), tactics=view.rules.tactics, edition=view.rules.edition)


def parse_entrant(
    text: str, *, seconds: float | None = None, effort: int | None = None, threads: int = 1
) -> Entrant:
    """A built-in bot. A budget after its name replaces `seconds` and `effort`.

    Raises `ValueError`.
    """
    name, colon, written = (part.strip() for part in tidy(text).partition(":"))
    if colon:
        budget = BUDGET.fullmatch(written)
        if budget is None:
            raise ValueError(
                f"In {quote(text)}, the budget is a time such as 0.1s or an effort such as 3000."
            )
        if budget["effort"]:
            seconds, effort = None, int(budget["effort"])
        else:
            seconds, effort = float(budget["time"]) / (1000 if budget["unit"] == "ms" else 1), None
    entrant = Entrant(name, seconds, effort, threads)
    entrant.load(seed=0)  # checks the name and the numbers
    return entrant


def parse_argument(
    text: str,
    *,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    timeout: float | None = None,
) -> Entrant:
    """Any bot. That can run code or read files, so it is never for a record's tag."""
    if has_own_weights(text):
        level, _, folder = text.partition("@")
        if not folder.strip():
            raise ValueError(f"In {quote(text)}, a folder of weights follows the @.")
        entrant = parse_entrant(level, seconds=seconds, effort=effort, threads=threads)
        entrant = replace(entrant, weights=str(Path(folder.strip()).expanduser()))
        entrant.load(seed=0)  # checks the folder
        return entrant
    if not is_outside(text):
        if Path(text).suffix in SCRIPTS:
            raise ValueError(
                f"Name your own bot as FILE.py:Class or 'exec:COMMAND', not {quote(text)}."
            )
        return parse_entrant(text, seconds=seconds, effort=effort, threads=threads)
    checked = parse_entrant("random", seconds=seconds, effort=effort, threads=threads)
    source = parse_source(text, timeout)
    outside.check(source)
    return replace(checked, name=source.short_name, source=source)


def has_own_weights(text: str) -> bool:
    level, at, _ = text.partition("@")
    return bool(at) and tidy(level.partition(":")[0]) in bots.NAMES


def entrant_of_class(make: type, *, seconds: float | None, effort: int | None) -> Entrant:
    if not isinstance(make, type):
        raise TypeError(f"A bot is a name or a class, not an instance of {type(make).__name__}.")
    if not hasattr(make, "choose"):
        raise TypeError(f"{make.__name__} has no method choose(view).")
    checked = parse_entrant("random", seconds=seconds, effort=effort)
    return replace(checked, name=make.__name__, make=make)


def dismiss(seated: Iterable[Bot | None]) -> None:
    """Frees the processes of those that have one."""
    for bot in seated:
        if isinstance(bot, outside.OutsideBot):
            bot.close()
