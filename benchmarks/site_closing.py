"""Closes the browser edition's tab at random moments of play, and counts the moves that are lost.

python benchmarks/site_closing.py SITE [TIMES]
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium
from tests.browser.site.closing import close_tabs
from tests.browser.site.hosting import Host
from tests.browser.site.visitor import SiteVisitor


def main(site: str, times: str = "50") -> int:
    with sync_playwright() as playwright, Host(Path(site)) as host:
        visitor = SiteVisitor(chromium.launch(playwright), host)
        results = close_tabs(visitor, int(times))
    lost = sum(found < shown for shown, found in results)
    ahead = sum(found > shown for shown, found in results)
    print(f"Of {len(results)} closed tabs, {lost} lost a move that was shown.")
    print(f"In {ahead}, a move had been stored and not yet shown.")
    for fault in visitor.faults:
        print(fault)
    return lost + len(visitor.faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) > 0)
