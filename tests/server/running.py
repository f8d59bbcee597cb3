"""A real server in a process of its own, on loopback."""

import subprocess
import sys
import tempfile


class ServerProcess:
    def __init__(self, data, *arguments, think=0.05):
        self.data, self.port = data, 0
        self.arguments = ["--data", str(data), "--think", str(think), *arguments]
        self.process = None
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
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def log(self):
        self._errors.seek(0)
        return self._errors.read()
