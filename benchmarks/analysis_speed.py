"""How soon the analysis board has figures, and what the tutor adds to a move. It has no arguments.

Each click is timed inside Chromium, as in table_speed.py, against a server whose engine is loaded.
The board is timed from a step along a game to that position's own figures. The tutor's games and
their baseline are the same deals, played with the first card and stone on offer.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import quote

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.table_speed import TIME_NEXT_CLICK
from schotten import rennen, totten
from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.coach.games import finish
from tests.server.running import ServerProcess

STEPS = 24
TARGET = "first figures within 300 ms, and the tutor adds under 300 ms"
FIGURES = ":is(.chances li, .choice .advice-label)"


def timed(me: Visitor, control: str, result: str) -> float:
    me.page.evaluate(TIME_NEXT_CLICK, result)
    me.press(control)
    return float(me.page.evaluate("window.timing"))


def board(me: Visitor, record: str) -> list[float]:
    start, _, moves = record.partition("\nMoves:\n")
    link = [quote(text.replace("\n", ";")) for text in (start, moves)]
    me.go("/").go(f"/analysis#start={link[0]}&line={link[1]}&at=0.0")
    me.find(".basis.exact, .basis.estimate").wait_for(timeout=180_000)
    waits = []
    for at in range(1, min(STEPS, len(moves.splitlines()) - 1) + 1):
        waits.append(timed(me, "[title='Next move']", f"[data-at='{at}'] {FIGURES}"))
        me.page.wait_for_timeout(900)  # a deeper look is then under way
    return waits


def moves(me: Visitor, tutor: bool, tactics: bool) -> list[float]:
    """Until the move is made, or the tutor objects."""
    waits = []
    for seed in range(STEPS // 8):
        me.sit("totten", record=totten.Game(seed=seed, tactics=tactics).record())
        me.page.get_by_role("switch", name="Tutor").set_checked(tutor)
        for _ in range(8):
            me.press(".held[data-playable]")
            me.page.wait_for_timeout(300)
            version = me.version
            done = f".room:not([data-version='{version}']), dialog[open]"
            waits.append(timed(me, ".place[data-move]", done))
            if me.find("dialog[open]").count():
                me.choose("Play it anyway")
            if tactics:
                me.press("[data-move='draw clan']")
    return waits


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        me = Visitor(chromium.launch(playwright), server.url, "phone")
        games = {
            "Totten": totten.Game(seed=1),
            "Totten with tactics": totten.Game(seed=1, tactics=True),
            "Rennen": rennen.Game(seed=1),
        }
        rows = {
            f"first figures, {name}": board(me, finish(game, "expert", "expert").record())
            for name, game in games.items()
        }
        for tactics in (False, True):
            for tutor in (False, True):
                name = f"a move{' with tactics' * tactics}, tutor {'on' if tutor else 'off'}"
                rows[name] = moves(me, tutor, tactics)
        me.leave()
    print(f"Target: {TARGET}. Load {os.getloadavg()[0]:.1f}.")
    for name, waits in rows.items():
        slow = quantiles(waits, n=10)[-1]
        print(f"{name:<38} median {median(waits):4.0f} ms, 9 in 10 within {slow:4.0f} ms")


if __name__ == "__main__":
    main()
