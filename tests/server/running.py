"""Real servers on loopback: in a process of their own, or on a thread where a test looks inside."""

import multiprocessing
import re
import signal
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from schotten import cli
from schotten.server.backend import Backend
from schotten.server.database import Database
from schotten.server.hosting import launching, network
from schotten.server.hosting.running import Server
from schotten.server.settings import Limits, Settings
from tests.server.clients import eventually

# Python says this as it tidies up after a killed server that had started a worker.
AFTER_A_KILL = re.compile(r".*resource_tracker: There appear to be \d+ leaked semaphore.*\n.*\n")


class ServerProcess:
    def __init__(self, data, *arguments, think=0.05):
        self.data, self.port = data, 0
        self.arguments = ["--data", str(data), "--think", str(think), *arguments]
        self.process, self._was_killed = None, False
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *fault):
        self.kill()
        self._errors.close()

    def start(self):
        """Returns once it answers. A restart keeps the port."""
        command = [sys.executable, "-m", "schotten", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self.arguments], stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Serving on "), self.log
        self.url = greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self._was_killed = True
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def log(self):
        self._errors.seek(0)
        text = self._errors.read()
        return AFTER_A_KILL.sub("", text) if self._was_killed else text


class ForkedServer:
    """`schotten serve`, forked from a process that has done the imports: most of a start's cost."""

    def __init__(self, data):
        self.data, self.port = data, 0
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["pytest", "schotten.cli", launching.__name__])

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *fault):
        self.kill()

    def start(self):
        note = self.data / launching.WHEREABOUTS
        note.unlink(missing_ok=True)
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data)]
        self._process = self._context.Process(target=cli.main, args=[arguments])
        self._process.start()
        eventually(note.exists)
        self.url = note.read_text().strip()
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self._process.kill()
        self._process.join()
        assert self._process.exitcode == -signal.SIGKILL

    @contextmanager
    def killed_under(self, jobs):
        """Runs the jobs until the block ends and the server is killed, and then restarts it."""
        with ThreadPoolExecutor(len(jobs)) as pool:
            running = [pool.submit(job) for job in jobs]
            try:
                yield
            finally:
                self.kill()
        for each in running:
            each.result()
        self.start()


class ServerThread:
    def __init__(self, data, limits=None, **settings):
        self.data, self.port = data, 0
        self._settings = Settings(
            data, limits=Limits(**limits or {}), **{"stand_in": "random", **settings}
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *fault):
        self.stop()

    def start(self):
        """Returns once it answers. A restart keeps the port."""
        database = Database(self.data, self._settings.limits.locked_seconds)
        self.backend, ready = Backend(self._settings, database), threading.Event()
        self.tables = self.backend.tables
        listener = network.listen("127.0.0.1", [self.port])
        self.url, self.port = network.local_url(listener), listener.getsockname()[1]
        self._server = Server(self.backend, ready.set)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(30)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()
