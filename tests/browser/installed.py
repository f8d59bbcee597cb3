"""`python -m tests.browser.installed NAME` exits with 1 if that browser's programs are missing."""

import shutil
import sys

from tests.browser import chromium

ON_A_MAC = "/Applications/Firefox.app/Contents/MacOS/firefox"


def find(browser):
    """The program that starts it, or None."""
    return {
        "chromium": chromium.find(),
        "firefox": shutil.which("firefox-esr") or shutil.which("firefox") or shutil.which(ON_A_MAC),
        "webkit": shutil.which("Xvfb") and shutil.which("WebKitWebDriver"),
    }[browser]


if __name__ == "__main__":
    sys.exit(find(sys.argv[1]) is None)
