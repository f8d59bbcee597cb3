"""Firefox, by WebDriver BiDi, which it speaks itself.

Selenium would need geckodriver, and Playwright sends commands that the ESR release lacks.
"""

import itertools
import json
import os
import subprocess
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from tests.browser import installed
from tests.browser.engines import HEIGHT, WIDTH
from tests.lab.outside.naming import PATIENCE, wait_for

SETTINGS = {
    # The tests' servers are at 127.0.0.1, and all that Firefox calls by itself has a name.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Session:
    def __init__(self, socket):
        self._socket, self._numbers = socket, itertools.count()
        self.log = []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])

    def ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["type"] == "event":
                self.log.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]


class Window:
    def __init__(self, session, context):
        self._session, self._context = session, context

    def go(self, url):
        self._session.ask(
            "browsingContext.navigate", context=self._context, url=url, wait="complete"
        )

    def run(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        outcome = self._session.ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await {call} ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def click(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, text):
        kinds = ("keyDown", "keyUp")
        self._act("key", [{"type": kind, "value": key} for key in text for kind in kinds])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._session.ask("input.performActions", context=self._context, actions=[source])

    def faults(self):
        self.run("() => null")  # the log is read on the way to an answer
        ours = [
            each for each in self._session.log if each["source"].get("context") == self._context
        ]
        return [each["text"] for each in ours if each["level"] in ("error", "warn")]


@contextmanager
def launch(folder):
    """Keeps its profile and its log in `folder`."""
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(it)});\n" for name, it in SETTINGS.items()]
    (folder / "user.js").write_text("".join(lines))
    flags = ("--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0")
    with ExitStack() as stack:
        process = subprocess.Popen(
            [installed.find("firefox"), *flags],
            stdout=stack.enter_context((folder / "log").open("w")),
            stderr=subprocess.STDOUT,
            env=os.environ | {"HOME": str(folder), "MOZ_CRASHREPORTER_DISABLE": "1"},
        )
        stack.callback(process.wait)
        stack.callback(process.kill)
        notice = folder / "WebDriverBiDiServer.json"
        wait_for(lambda: process.poll() or (notice.exists() and "}" in notice.read_text()))
        assert process.poll() is None, (folder / "log").read_text()
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(notice.read_text()))
        yield Session(stack.enter_context(connect(address, proxy=None, ping_interval=None)))


@contextmanager
def window(session):
    user = session.ask("browser.createUserContext")
    try:
        context = session.ask("browsingContext.create", type="tab", **user)["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        session.ask("browsingContext.setViewport", context=context, viewport=size)
        yield Window(session, context)
    finally:
        session.ask("browser.removeUserContext", **user)
