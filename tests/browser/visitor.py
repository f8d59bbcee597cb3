"""One person at one browser, and the checks that hold on every screen."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SIZES = {"desktop": (1366, 800), "tablet": (820, 1180), "phone": (360, 700)}
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    mac = "/Applications/{0}.app/Contents/MacOS/{0}"
    places = (*names, mac.format("Chromium"), mac.format("Google Chrome"))
    return next(filter(None, map(shutil.which, places)), None)


class Visitor:
    def __init__(self, browser, url, size="desktop", theme="light", motion=False, **context):
        width, height = SIZES.get(size, size)
        self.url, self.touch = url, size in ("tablet", "phone")
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            **context,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults, self.tolerated = [], []
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("console", self._note_message)
        page.on("request", self._note_address)
        page.on("websocket", self._note_address)

    def _note_message(self, message):
        if message.type in ("error", "warning"):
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
        assert faults == []

    def go(self, path):
        self.page.goto(path)
        expect(self.page.locator("h1")).to_be_attached()
        return self

    def sit(self, game, seats=("me", "random"), **table):
        """Opens a new table without going through the set-up screen."""
        made = self.context.request.post("/api/tables", data={"game": game, "seats": seats, **table})
        assert made.ok, made.text()
        self.table = made.json()
        ticket = json.dumps({self.table["id"]: {"token": self.table["token"]}})
        if self.page.url == "about:blank":
            self.page.goto("/art/favicon.svg")
        self.page.evaluate(
            """([key, ticket]) => localStorage.setItem(key, JSON.stringify(
                {...JSON.parse(localStorage.getItem(key)), ...JSON.parse(ticket)}))""",
            ["schotten.tickets", ticket],
        )
        return self.go(f"/t/{self.table['id']}")

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        """The button or link with exactly this name; in the dialog, if one is open."""
        within = self.find("dialog[open]") if self.find("dialog[open]").count() else self.page
        named = {"name": name, "exact": True}
        return within.get_by_role("button", **named).or_(within.get_by_role("link", **named))

    def press(self, target):
        """Clicks, or taps on a touch screen. `target` is a selector or a locator."""
        found = self.find(target) if isinstance(target, str) else target
        found.first.tap() if self.touch else found.first.click()

    def choose(self, name):
        self.press(self.button(name))

    def sees(self, text, selector="body"):
        expect(self.find(selector)).to_contain_text(text)

    @property
    def version(self):
        return int(self.find(".room").get_attribute("data-version"))

    def wait_past(self, version):
        self.find(f".room:not([data-version='{version}'])").wait_for()

    def audit(self):
        """No serious fault of accessibility, and nothing that runs off the side."""
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        serious = [
            (fault["id"], [node["html"] for node in fault["nodes"]], fault["nodes"][0]["any"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert serious == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
