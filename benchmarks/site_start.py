"""How soon the browser edition shows its first screen and a bot's first move, in Chromium.

    python benchmarks/site_start.py SITE [--trial FOLDER] [--rounds N]

SITE is what `scripts/site` built. The baselines take turns with it: the served page, and a trial,
which is any static site whose page prints "the first move" when its bot has made one. Each first
visit has a new profile, and each return visit a browser that was started again on that profile.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium
from tests.browser.site.hosting import Host
from tests.browser.site.visitor import CALL, IS_KEPT
from tests.server.running import ServerProcess

# Seconds from the start of the navigation to the frame that shows it.
STOPWATCH = """
const when = holds => new Promise(resolve => new MutationObserver((_, observer) => {
    if (!holds()) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() / 1000));
}).observe(document, {subtree: true, childList: true, attributes: true}));
window.firstScreen = when(() => document.querySelector(".offer"));
window.firstMove = when(() => document.querySelector(".room:not([data-version='1'])")
    || document.querySelector("pre")?.textContent.includes("the first move"));
"""
# As a player who presses the button the moment it is there, with the champion to begin.
PLAY = f"""firstScreen.then(() =>
    ({CALL})(["openTable", {{game: "totten", seats: ["champion", "me"]}}]))"""


@contextmanager
def visiting(playwright: Playwright, profile: str, url: str, script: str = "") -> Iterator[Page]:
    options = {"executable_path": chromium.find(), "args": chromium.FLAGS}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.add_init_script(STOPWATCH + script)
        page = context.new_page()
        page.wait_for_timeout(500)  # for the browser's own start to end
        page.goto(f"{url}/", wait_until="commit")
        yield page


def download(host: Host) -> str:
    files = [Path(file).read_bytes() for file in host.sent]
    compressed = sum(min(len(file), len(gzip.compress(file))) for file in files)
    return f"{compressed / 1e6:.1f} MB compressed, {sum(map(len, files)) / 1e6:.1f} MB as sent"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path)
    parser.add_argument("--trial", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    seconds, downloads = defaultdict(list), {}
    with ExitStack() as stack:

        def folder() -> str:
            return stack.enter_context(tempfile.TemporaryDirectory())

        playwright = stack.enter_context(sync_playwright())
        served = stack.enter_context(ServerProcess(folder()))
        hosts = {"site": Host(given.site)} | ({"trial": Host(given.trial)} if given.trial else {})
        for _ in range(given.rounds):
            with visiting(playwright, folder(), served.url) as page:
                seconds["first screen, served page"].append(page.evaluate("firstScreen"))
            for name, host in hosts.items():
                host.sent.clear()
                profile, ours = folder(), name == "site"
                for visit in "first", "return":
                    with visiting(playwright, profile, host.url, PLAY if ours else "") as page:
                        seconds[f"first move, {visit} visit, {name}"].append(
                            page.evaluate("firstMove")
                        )
                        if ours and visit == "first":
                            seconds["first screen, site"].append(page.evaluate("firstScreen"))
                            while not page.evaluate(IS_KEPT):
                                page.wait_for_timeout(100)
                    if name not in downloads:
                        downloads[name] = download(host)
    for name, taken in sorted(seconds.items()):
        print(f"{name:32} {statistics.median(taken):5.2f} s ({min(taken):.2f} to {max(taken):.2f})")
    for name, size in downloads.items():
        print(f"{f'download, {name}':32} {size}")


if __name__ == "__main__":
    main()
