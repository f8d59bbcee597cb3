"""Reading what people type, with line editing and tab completion where the system has them."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import ModuleType

from schotten.core.text import printable, tidy

LONGEST_LINE = 1000


class Keyboard:
    def __init__(self) -> None:
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._completions: Sequence[str] = ()
        self._readline: ModuleType | None = None
        if self.is_interactive:
            with suppress(ImportError):
                import readline

                is_libedit = "libedit" in (readline.__doc__ or "")
                readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
                readline.set_completer_delims("")
                readline.set_completer(self._complete)
                self._readline = readline

    def read(self, prompt: str, completions: Sequence[str] = ()) -> str:
        """One line, tidied. Raises `EOFError` when there will be no more."""
        self._completions = completions
        with _gone_is_the_end():
            if self.is_interactive:
                return tidy(input(prompt)[:LONGEST_LINE])
            print(prompt, end="", flush=True)
            line = sys.stdin.readline(LONGEST_LINE)
        if not line:
            raise EOFError
        print(printable(line.strip()))  # as a terminal would, so that a transcript reads the same
        return tidy(line)

    def forget(self) -> None:
        """The up arrow must not show the next player what the last one typed."""
        if self._readline:
            self._readline.clear_history()

    def _complete(self, start: str, number: int) -> str | None:
        matches = [text for text in self._completions if text.lower().startswith(start.lower())]
        return matches[number] if number < len(matches) else None


@contextmanager
def _gone_is_the_end() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError:  # what reading a terminal gives once its window is closed
        raise EOFError from None
