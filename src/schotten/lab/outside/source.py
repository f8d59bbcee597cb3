"""Where an outside bot comes from: `module:Class`, `file.py:Class` or `exec:COMMAND`."""

import os
import secrets
import shlex
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path

from schotten import bots
from schotten.core.errors import quote
from schotten.core.text import printable, tidy

PROGRAM = "exec:"
ON_WINDOWS = os.name == "nt"
DEFAULT_TIMEOUT, LONGEST_TIMEOUT = 10.0, 86_400


@dataclass(frozen=True, slots=True)
class Source:
    """Plain data from which any process can start the bot."""

    text: str
    command: tuple[str, ...] | None  # None for a Python class
    folder: str
    # The seconds that a move may take beyond the bot's budget.
    timeout: float = DEFAULT_TIMEOUT
    # Tells one run from the next, so that a cluster's worker never reuses a process with old code.
    run: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def name(self) -> str:
        return printable(self.text)

    @property
    def short_name(self) -> str:
        """The class, or the program's file."""
        if self.command is None:
            return self.text.rpartition(":")[2]
        files = [word for word in self.command if Path(word).suffix and not word.startswith("-")]
        return printable(Path((files or self.command)[0]).stem)

    def arguments(self) -> tuple[str, ...]:
        # -P: a user's random.py must not stand in for the library's while the host starts.
        return self.command or (sys.executable, "-P", "-m", f"{__package__}.host", self.text)


def is_outside(text: str) -> bool:
    """A built-in bot's budget follows a colon too, but starts with no letter."""
    if text.strip().startswith(PROGRAM):
        return True
    module, colon, name = text.rpartition(":")
    return bool(colon) and tidy(module) not in bots.NAMES and name.strip()[:1].isidentifier()


def parse_source(text: str, timeout: float | None = None) -> Source:
    """Raises `ValueError`. Nothing is run yet."""
    text, timeout = text.strip(), DEFAULT_TIMEOUT if timeout is None else timeout
    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise ValueError(f"--timeout is above 0 and at most {LONGEST_TIMEOUT:,} s, not {timeout}.")
    if not is_outside(text):
        raise ValueError(f"Your own bot is module:Class or exec:COMMAND, not {quote(text)}.")
    command = _parse_command(text) if text.startswith(PROGRAM) else None
    return Source(text, command, str(Path.cwd()), timeout)


def _parse_command(text: str) -> tuple[str, ...]:
    try:
        words = _split(text.removeprefix(PROGRAM))
    except ValueError as fault:
        raise ValueError(f"The command in {quote(text)} can't be read: {fault}.") from None
    if not words:
        raise ValueError("A command follows exec:, as in 'exec:node bot.js'.")
    program = os.path.expanduser(words[0])  # noqa: PTH111 (Path would drop a leading ./)
    if shutil.which(program) is None:
        advice = " To run that file, make it executable and write ./ before it, or name its "
        advice += "interpreter first."
        raise ValueError(
            f"There is no program {quote(program)}.{advice if Path(program).is_file() else ''}"
        )
    return (program, *words[1:])


def _split(command: str) -> list[str]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if ON_WINDOWS:  # where a backslash or an apostrophe is just part of a path
        words.escape, words.quotes = "", '"'
    return list(words)
