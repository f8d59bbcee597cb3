"""Draws the home screen's icons from art/favicon.svg. It needs what the browser tests need."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import chromium  # noqa: E402

ART = ROOT / "src/schotten/web/art"


def main() -> None:
    # The tartan fills the square, since each system cuts its own shape out of it.
    square = (ART / "favicon.svg").read_text("utf-8").replace(' rx="7"', "")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.set_content(f'<body style="margin: 0">{square}')
        for size in (180, 192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ART / f"icon-{size}.png")


if __name__ == "__main__":
    main()
