"""Takes the pictures in docs/pictures anew. It needs what the browser tests need."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from schotten import totten  # noqa: E402
from tests.browser import chromium  # noqa: E402
from tests.browser.visitor import Visitor  # noqa: E402
from tests.coach.games import finish  # noqa: E402
from tests.server.running import ServerProcess  # noqa: E402

TOTTEN = """Game: totten
Rules: tactics
Turn: B
Hand A: y2 b7 g6 o9 r8 joker traitor
Hand B: y5 b1 b5 g2 o4 p3 r9
Stone 1: y7 y8 | r1 b2
Stone 2: b6 | r3 r4
Stone 3: g4 g5 | y3 b3
Stone 4: b8 o8 p8 | o1 o5 o6 | won A
Stone 5: p2 p7 | o3
Stone 6: g1 r2 b4 | g7 g8 g9 | won B
Stone 7: o7 | shield p1
Stone 9: b9 |
Moves:
p3@3
draw clan
"""
RENNEN = """Game: rennen
Players: 4
Rules: pro
Track: 5 duel 8 6 jump2:7:10 busy:7:8 9 4 11 back:6:8 10 3 7
Markers: 2 6 8 0
Risk: 2 1 3 3
Turn: D
Moves:
roll = 3 4
stop
roll = 2 4
risk = 3
roll = 5 3
"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        me = Visitor(browser, server.url, (1280, 780), lively=True)
        me.sit("totten", ["me", "champion"], record=TOTTEN, pace=0.4).press("[data-card=g6]")
        me.page.screenshot(path=ROOT / "docs/pictures/totten.png", animations="disabled")
        me = Visitor(browser, server.url, (1280, 780), theme="dark", lively=True)
        me.sit("rennen", ["me", "club", "expert", "beginner"], record=RENNEN, pace=1.2)
        me.page.screenshot(path=ROOT / "docs/pictures/rennen.png", animations="disabled")
        me = Visitor(browser, server.url, (1366, 900))
        lost = finish(totten.Game(seed=4), "club", "expert")
        me.sit("totten", ["me", "expert"], record=lost.record()).choose("Review")
        me.find(".study").wait_for(timeout=150_000)
        mine = me.find(".slips button").filter(has_text="You")
        me.press(mine.filter(has_not_text="No clear cause"))
        me.page.mouse.move(0, 0)
        me.page.screenshot(path=ROOT / "docs/pictures/review.png", animations="disabled")


if __name__ == "__main__":
    main()
