"""One person at one browser, and the checks that hold on every screen."""

import json
import math
import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SCREENSHOTS = os.environ.get("SCHOTTEN_SCREENSHOTS")
SIZES = {"desktop": (1366, 800), "tablet": (820, 1180), "phone": (360, 700)}
# Playwright's `storage_state` would start a second page for this. A blank page has no storage.
MUTE = """try { localStorage["schotten.preferences"] ??= '{"sound": false}' } catch {}"""
PATIENCE_MS = 30_000
# The page takes a second press for half of a double one if it comes sooner and nearer than this.
DOUBLE_SECONDS, SAME_PLACE_PX = 0.51, 36
# Chromium warns when a page has no more use for a socket that is still connecting.
LEFT_EARLY = "WebSocket is closed before the connection is established"
# What it logs when a server goes: before an answer, as it begins, or between its head and its body.
LOST_CONNECTION = (
    "WebSocket connection",
    "ERR_CONNECTION",
    "ERR_EMPTY_RESPONSE",
    "ERR_CONTENT_LENGTH_MISMATCH",
)
CENTRE = """control => {
    control.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
HAND_OVER_TICKET = """({id, token}) => {
    if (location.pathname !== `/t/${id}` || sessionStorage[id]) return;
    sessionStorage[id] = "seated";
    const tickets = JSON.parse(localStorage["schotten.tickets"] ?? "{}");
    localStorage["schotten.tickets"] = JSON.stringify({...tickets, [id]: {token}});
}"""
# Hearing of each of a page's hundred requests would make every visit a sixth dearer.
WATCH_REQUESTS = """home => new PerformanceObserver(list => {
    for (const {name} of list.getEntries())
        if (name.startsWith("http") && !name.startsWith(home))
            console.error(`A request left the server: ${name}`);
}).observe({entryTypes: ["resource"]})"""

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, browser, url, size="desktop", theme="light", lively=False, locale="en-GB"):
        """Only a `lively` visitor has animations and sound, which cost a lot of time."""
        width, height = SIZES.get(size, size)
        self.url, self.touch = url, size in ("tablet", "phone")
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            color_scheme=theme,
            locale=locale,
            reduced_motion="no-preference" if lively else "reduce",
        )
        if not lively:
            self.context.add_init_script(MUTE)
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults, self.tolerated = [], []
        self._last_press = None, 0.0
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("console", self._note_message)
        page.on("websocket", self._note_address)
        self._watch_requests()

    def _watch_requests(self):
        self.page.add_init_script(f"({WATCH_REQUESTS})({json.dumps(f'{self.url}/')})")
        self.page.on("requestfailed", self._note_address)
        self.page.on("framenavigated", self._note_arrival)

    def _note_arrival(self, frame):
        if frame.url.startswith("http"):
            self._note_address(frame)

    def _note_message(self, message):
        if message.type in ("error", "warning") and LEFT_EARLY not in message.text:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_address(self, request):
        if not request.url.replace("ws:", "http:").startswith(f"{self.url}/"):
            self.faults.append(f"A request left the server: {request.url}")

    def tolerate(self, *texts):
        """The browser itself logs each refusal and lost connection that a test brings about."""
        self.tolerated += texts

    def leave(self):
        self.context.close()
        faults = [f for f in self.faults if not any(text in f for text in self.tolerated)]
        assert not faults, faults

    def go(self, path):
        self.page.goto(path)
        expect(self.page.locator("h1")).to_be_attached()
        return self

    def sit(self, game, seats=("me", "random"), **table):
        """Opens a new table without going through the set-up screen."""
        made = self.context.request.post(
            "/api/tables", data={"game": game, "seats": seats, **table}
        )
        assert made.ok, made.text()
        self.table = made.json()
        self.context.add_init_script(f"({HAND_OVER_TICKET})({json.dumps(self.table)})")
        self.page.goto(f"/t/{self.table['id']}")
        self.find(".board, .gate").wait_for()
        return self

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        """The button or link with exactly this name; in the dialog, if one is open."""
        within = self.find("dialog[open], body:not(:has(dialog[open]))")
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named))

    def locate(self, target):
        """`target` is a selector or a locator."""
        return (self.find(target) if isinstance(target, str) else target).first

    def centre(self, target):
        return self.locate(target).filter(visible=True).evaluate(CENTRE)

    def hesitates(self, where):
        """Before pressing the same point or key again, waits as a person who means it would."""
        last, when = self._last_press
        points = isinstance(where, tuple) and isinstance(last, tuple)
        again = math.dist(where, last) < SAME_PLACE_PX if points else where == last
        seconds = when + DOUBLE_SECONDS - time.monotonic() if again else 0
        if seconds > 0:
            self.page.wait_for_timeout(seconds * 1000)
        return seconds > 0

    @contextmanager
    def pressing(self, where):
        self.hesitates(where)
        yield
        self._last_press = where, time.monotonic()

    def press(self, target):
        """Clicks, or taps on a touch screen."""
        found = self.locate(target)
        with self.pressing(tuple(self.centre(found))):
            found.tap() if self.touch else found.click()

    def press_at(self, point):
        with self.pressing(tuple(point)):
            self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def key(self, name):
        with self.pressing(name):
            self.page.keyboard.press(name)

    def choose(self, name):
        self.press(self.button(name))

    def sees(self, text, selector="body"):
        expect(self.find(selector)).to_contain_text(text)

    @property
    def version(self):
        return int(self.find(".room").get_attribute("data-version"))

    @property
    def bytes_loaded(self):
        return self.page.evaluate(
            "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
        )

    def wait_past(self, version):
        self.find(f".room:not([data-version='{version}'])").wait_for()

    def audit(self):
        """No serious fault of accessibility, and nothing that runs off the side."""
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        serious = [
            (fault["id"], fault["nodes"][0]["failureSummary"], fault["nodes"][0]["html"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "too wide"
