"""The most memory that the browser edition's tab takes in Chromium, and how soon it answers.

    python benchmarks/site_memory.py SITE [--trial FOLDER]

Champions play each game in one tab, and it is reviewed. Memory is that of the tab's process,
workers included: what is its own, and what is resident, which counts the browser's code too.
Meanwhile the page times its own frames, and a request to the tables.
"""

import argparse
import sys
import threading
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium
from tests.browser.site.hosting import Host
from tests.browser.site.visitor import CALL, SiteVisitor

PATIENCE_MS = 900_000
GAMES = {
    "a race of four": ("rennen", ["champion"] * 4, {"pro": True}),
    "Totten with tactics": ("totten", ["champion"] * 2, {"tactics": True}),
}
PROBE = f"""() => {{
    window.waits = {{page: [], tables: []}};
    const timed = async (name, wait) => {{
        const started = performance.now();
        await wait();
        waits[name].push(performance.now() - started);
    }};
    setInterval(() => {{
        timed("page", () => new Promise(requestAnimationFrame));
        timed("tables", () => ({CALL})(["api", "/info"]));
    }}, 200);
}}"""


class Gauge(threading.Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.own = self.resident = 0

    def run(self) -> None:
        while True:
            for process in psutil.Process().children(recursive=True):
                try:
                    if "--type=renderer" in " ".join(process.cmdline()):
                        memory = process.memory_info()
                        self.own = max(self.own, memory.rss - memory.shared)
                        self.resident = max(self.resident, memory.rss)
                except psutil.Error:
                    continue
            time.sleep(0.2)

    def tell(self, what: str) -> None:
        print(
            f"{what:32} {self.own / 1e6:4.0f} MB own, {self.resident / 1e6:4.0f} MB resident",
            flush=True,
        )
        self.own = self.resident = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path)
    parser.add_argument("--trial", type=Path, help="a static site that prints 'done' at its end")
    given = parser.parse_args()
    gauge = Gauge()
    gauge.start()
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        me = SiteVisitor(browser, Host(given.site), "phone")
        me.page.wait_for_timeout(1000)
        gauge.tell("an empty tab")
        me.go().wait_until_kept().page.evaluate(PROBE)
        gauge.tell("the first visit")
        for name, (game, seats, options) in GAMES.items():
            me.sit(game, seats, options=options)
            me.find(".room[data-status=over]").wait_for(timeout=PATIENCE_MS)
            gauge.tell(name)
            me.choose("Review")
            me.find(".study").wait_for(timeout=PATIENCE_MS)
            gauge.tell("its review")
        for name, waits in me.page.evaluate("waits").items():
            waits.sort()
            middle, most = waits[len(waits) // 2], waits[len(waits) * 99 // 100]
            print(f"{f'a wait for the {name}':32} median {middle:.0f} ms, 99% within {most:.0f} ms")
        me.leave()
        if given.trial:
            page = browser.new_page()
            page.wait_for_timeout(1000)
            gauge.own = gauge.resident = 0
            page.goto(f"{Host(given.trial).url}/")
            page.get_by_text("done").wait_for(timeout=PATIENCE_MS)
            gauge.tell("the trial")


if __name__ == "__main__":
    main()
