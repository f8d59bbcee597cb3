"""A bot's process, which can't hold us up, fill our memory or outlive us."""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import IO

from schotten.core.errors import IllegalMove
from schotten.core.text import printable
from schotten.lab.outside.source import Source

MOST_BYTES_A_MOVE = 1_000_000
LONGEST_LINE = 64 * 1024
MOST_LINES_SHOWN, LONGEST_LINE_SHOWN = 200, 500
EXIT_SECONDS = 1.0
# Leads the bot's process group, and ends all of it when its input closes: so even if we are killed.
WATCHDOG = ("/bin/sh", "-c", "read _; kill -s KILL 0")

_lines_shown: Counter[Source] = Counter()


class NoMove(IllegalMove):
    """A bot gave no move, and so forfeits. The message says why."""


class Process:
    """Each pipe has a thread, since that is the one way to bound a wait on every system."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        # None is the end of the output.
        self._answers: queue.SimpleQueue[bytes | NoMove | None] = queue.SimpleQueue()
        self._bytes = 0
        self._complaint = ""
        self._watchdog: subprocess.Popen[bytes] | None = None
        try:
            self._child = self._start()
        except OSError as fault:
            self._end_group()
            raise NoMove(f"The bot could not be started: {fault.strerror}.") from None
        self._serve(self._child.stdin, self._write_requests)
        self._serve(self._child.stdout, self._read_answers)
        self._log_reader = self._serve(self._child.stderr, self._read_log)

    def _start(self) -> subprocess.Popen[bytes]:
        if os.name == "posix":
            self._watchdog = subprocess.Popen(
                WATCHDOG, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
            )
        folder = self._source.folder
        return subprocess.Popen(
            self._source.arguments(),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=folder if Path(folder).is_dir() else None,  # another machine may lack it
            process_group=self._watchdog.pid if self._watchdog else None,
        )

    @staticmethod
    def _serve(pipe: IO[bytes] | None, work: Callable[[IO[bytes]], None]) -> threading.Thread:
        def run() -> None:
            assert pipe is not None
            with suppress(OSError), pipe:
                work(pipe)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _write_requests(self, pipe: IO[bytes]) -> None:
        while (request := self._requests.get()) is not None:
            pipe.write(request)
            pipe.flush()

    def _lines(self, pipe: IO[bytes]) -> Iterator[bytes]:
        while line := pipe.readline(LONGEST_LINE):
            self._bytes += len(line)
            if self._bytes > MOST_BYTES_A_MOVE:
                self._answers.put(NoMove("The bot flooded its output: over 1 MB for one move."))
                return
            if line.strip():
                yield line

    def _read_answers(self, pipe: IO[bytes]) -> None:
        for line in self._lines(pipe):
            if len(line) == LONGEST_LINE:
                self._answers.put(NoMove("The bot flooded its output: a line of over 64 KB."))
                return
            self._answers.put(line)
        self._answers.put(None)

    def _read_log(self, pipe: IO[bytes]) -> None:
        name = self._source.short_name
        for line in self._lines(pipe):
            text = printable(line[:LONGEST_LINE_SHOWN].decode(errors="replace").rstrip())
            if "error" in text.lower() or "error" not in self._complaint.lower():
                self._complaint = text.strip()
            _lines_shown[self._source] += 1
            if (shown := _lines_shown[self._source]) <= MOST_LINES_SHOWN + 1:
                text = text if shown <= MOST_LINES_SHOWN else "(the rest is not shown)"
                with suppress(OSError, ValueError):
                    sys.stderr.write(f"{name}: {text}\n")

    @property
    def is_quiet(self) -> bool:
        """Whether it is still running, and has said nothing that wasn't asked for."""
        return self._answers.empty()

    def send(self, request: bytes) -> None:
        self._bytes, self._complaint = 0, ""
        self._requests.put(request)

    def receive(self, seconds: float) -> str:
        """The next line. Raises `NoMove`."""
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            raise NoMove(f"The bot gave no answer within {seconds:g} s.") from None
        if isinstance(answer, bytes):
            return answer.decode("utf-8-sig", errors="replace").strip()
        raise answer or NoMove(self._why_it_ended())

    def _why_it_ended(self) -> str:
        try:
            status = self._child.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "The bot closed its output."
        self._log_reader.join(EXIT_SECONDS)
        how = f"exited with status {status}"
        if status < 0:
            how = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        return f"The bot {how}: {self._complaint}" if self._complaint else f"The bot {how}."

    def close(self, *, gently: bool = False) -> None:
        """Ends it, with whatever it started. `gently` first gives it a moment to exit by itself."""
        self._requests.put(None)
        if gently:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(EXIT_SECONDS)
        self._end_group()
        self._child.kill()
        self._child.wait()
        self._log_reader.join(EXIT_SECONDS)

    def _end_group(self) -> None:
        if self._watchdog and self._watchdog.stdin:
            self._watchdog.stdin.close()
            self._watchdog.wait()
