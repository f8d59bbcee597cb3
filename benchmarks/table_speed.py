"""What the page weighs, and how soon a click shows its result. Run it with no arguments.

A click is timed inside Chromium, from the event to the frame after its result is in the page. The
first row, a click that changes nothing, is this machine's floor. The last column is the CPU time of
the page's main thread, the driver's part included, which a busy machine distorts far less.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.server.running import ServerProcess

CLICKS = 20
TARGET = "a click within 100 ms, and a page under 300 KB"
TIME_NEXT_CLICK = """result => {
    window.timing = new Promise(resolve => addEventListener("click", click => {
        const check = () => document.querySelector(result)
            ? setTimeout(() => resolve(performance.now() - click.timeStamp))
            : requestAnimationFrame(check);
        requestAnimationFrame(check);
    }, {capture: true, once: true}));
}"""


Timing = tuple[float, float]


def timed(me: Visitor, control: str, result: str) -> Timing:
    """Milliseconds on the clock, and of CPU."""
    me.page.wait_for_timeout(400)  # as a person would: the last move has come to rest
    me.page.evaluate(TIME_NEXT_CLICK, result)
    tools = me.context.new_cdp_session(me.page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    me.press(control)
    waited = float(me.page.evaluate("window.timing"))
    metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
    tools.detach()
    return waited, metrics["TaskDuration"] * 1000


def moved_on(me: Visitor) -> str:
    return f".room:not([data-version='{me.version}'])"


def totten(me: Visitor) -> dict[str, list[Timing]]:
    nothing, picks, plays = [], [], []
    while len(plays) < CLICKS:
        me.sit("totten")
        for _ in range(10):
            card = me.find("[data-playable]").first.get_attribute("data-card")
            nothing.append(timed(me, ".aside h2", "body"))
            picks.append(timed(me, f"[data-card={card}]", ".lane.lit"))
            plays.append(timed(me, ".place[data-move]", f".laid[data-piece={card}]"))
    return {"nothing": nothing, "Totten: pick a card": picks, "Totten: play it": plays}


def rennen(me: Visitor) -> dict[str, list[Timing]]:
    rolls: list[Timing] = []
    while len(rolls) < CLICKS:
        me.sit("rennen", ["me", "me"])
        rolls += [timed(me, ".choice", moved_on(me)) for _ in range(10)]
    return {"Rennen: roll, saved and shown": rolls}


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        print(f"The target is {TARGET}.\n")
        me = Visitor(browser, server.url, lively=True).go("/")
        print(f"First screen: {me.bytes_loaded / 1000:.0f} KB")
        me.press("main button:has-text('Club')")
        me.find(".held").first.wait_for()
        print(f"And on into a game of Totten: {me.bytes_loaded / 1000:.0f} KB\n")
        print(f"{'click':32}{'median ms':>10}{'95% ms':>10}{'CPU ms':>10}")
        for name, timings in {**totten(me), **rennen(me)}.items():
            times, cpu = zip(*timings, strict=True)
            slow = quantiles(times, n=20, method="inclusive")[-1]
            print(f"{name:32}{median(times):10.0f}{slow:10.0f}{median(cpu):10.0f}")


if __name__ == "__main__":
    main()
