"""How soon My games shows thousands of games, and what it costs while it is left open.

    python benchmarks/my_games.py [--games N] [--site SITE]... [--baseline PYTHON]

PYTHON is the interpreter of another installation, such as the last release, whose server is
measured in the same run. SITE is what `scripts/site` built. Times run from a click on My games, in
Chromium. CPU is that of the browser and the server together, which a busy machine distorts less.
"""

import argparse
import base64
import gzip
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import psutil
from _serving import played_table, save, token
from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from schotten.tables import keys, schema
from tests.browser import chromium
from tests.browser.site.hosting import Host

IDLE_SECONDS = 20
STORE = """text => Object.entries(JSON.parse(text)).forEach(([name, value]) =>
    localStorage[`schotten.${name}`] = JSON.stringify(value))"""
# Seconds until the frame that shows the first rows, and the one with the statistics of all games.
OPEN = """async () => {
    const start = performance.now();
    async function when(holds) {
        do await new Promise(requestAnimationFrame); while (!holds());
        return (performance.now() - start) / 1000;
    }
    document.querySelector("nav a[href$='/games']").click();
    const figure = () => document.querySelector(".statistics td")?.textContent ?? "…";
    const rows = await when(() => document.querySelector(".game-list"));
    return [rows, await when(() => figure() !== "…")];
}"""


def store_games(folder: Path, count: int) -> None:
    """Finished games against another person, for which the page keeps asking about rematches."""
    rng = random.Random(0)
    played, tables = [played_table(number, 1, rng) for number in range(30)], []
    for number in range(count):
        table = played[number % len(played)]
        seats = tuple(replace(seat, holder=keys.new_id()) for seat in table.seats)
        changes = {"id": keys.new_id(), "seats": seats, "host": seats[0].holder}
        tables.append(replace(table, **changes, updated=table.updated - count + number))
    save(folder, tables)
    tickets = {table.id: {"token": token(table, 0)} for table in tables}
    # The latest are reviewed already, as they are once the page has been idle for a while.
    reviews = {table.id: {0: {"errors": 0, "decisions": 0}} for table in tables[-200:]}
    (folder / "storage.json").write_text(json.dumps({"tickets": tickets, "reviews": reviews}))


def cpu_seconds() -> float:
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return total


def measure(name: str, page: Page) -> None:
    before = cpu_seconds()
    rows, figures = page.evaluate(OPEN)
    shown = cpu_seconds()
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    idle = (cpu_seconds() - shown) / IDLE_SECONDS
    print(
        f"{name}: rows in {rows:.2f} s, statistics in {figures:.2f} s "
        f"({shown - before:.2f} s of CPU); idle at {idle:.1%} of a core"
    )
    page.close()


def served(page: Page, python: str, folder: Path, count: int) -> None:
    subprocess.run([python, __file__, "--games", str(count), "--store", folder], check=True)
    command = [python, "-m", "schotten", "serve", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            page.goto(f"{server.stdout.readline().split()[-1]}/rules/totten")
            page.evaluate(STORE, (folder / "storage.json").read_text())
            page.wait_for_timeout(3000)  # for the server's start to end
            measure(f"Served by {python}", page)
        finally:
            server.terminate()


def in_the_browser(page: Page, site: Path, folder: Path) -> None:
    with closing(sqlite3.connect(folder / schema.FILE_NAME)) as database:
        database.execute("PRAGMA journal_mode = DELETE")
        image = base64.b64encode(gzip.compress(database.serialize())).decode()
    storage = json.loads((folder / "storage.json").read_text())
    backup = {"kind": "schotten backup", "format": 1, "storage": storage, "database": image}
    (folder / "backup.json").write_text(json.dumps(backup))
    with Host(site) as host:
        page.goto(f"{host.url}/?/games")
        page.locator("#backup").set_input_files(folder / "backup.json")
        page.get_by_text("games were added").wait_for()
        page.locator("nav a[href$=totten]").click()
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        page.wait_for_timeout(3000)
        measure(f"The site in {site}", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--site", type=Path, action="append", default=[])
    parser.add_argument("--baseline", metavar="PYTHON")
    parser.add_argument("--store", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.store:
        store_games(given.store, given.games)
        return
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = chromium.launch(playwright)

        def new_page() -> Page:
            page = browser.new_page()
            page.set_default_timeout(600_000)
            return page

        for python in filter(None, [sys.executable, given.baseline]):
            folder = Path(tempfile.mkdtemp(dir=scratch))
            served(new_page(), python, folder, given.games)
        # The baseline's games, if there is one, since every version can read those.
        for site in given.site:
            in_the_browser(new_page(), site, folder)


if __name__ == "__main__":
    main()
