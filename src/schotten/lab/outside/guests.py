"""Outside bots for the browser's table, where a request can only pick one by its short name."""

import itertools
import re
from collections.abc import Callable, Iterable
from functools import partial

from schotten import bots
from schotten.bots.builtin import DEFAULT_SECONDS
from schotten.core.chance import Chance
from schotten.core.protocols import Bot
from schotten.lab.outside import bot
from schotten.lab.outside.source import Source, parse_source

LONGEST_NAME = 24
TAKEN = ("me", "invite", *bots.NAMES)


def guests(texts: Iterable[str], timeout: float | None) -> dict[str, Callable[[], Bot]]:
    """What makes each bot, by a name of its own. Raises `ValueError`."""
    makers: dict[str, Callable[[], Bot]] = {}
    for text in texts:
        source = parse_source(text, timeout)
        bot.check(source)
        stem = re.sub(r"[^\w-]", "-", source.short_name)[:LONGEST_NAME] or "bot"
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        name = next(name for name in names if name.lower() not in TAKEN and name not in makers)
        makers[name] = partial(_seat, source)
    return makers


def _seat(source: Source) -> Bot:
    return bot.load(source, Chance.from_seed(None).seed_for("guest"), DEFAULT_SECONDS)
