"""The system's Chromium."""

import shutil

# The headless shell is the same engine without the windows, and much lighter.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
ON_A_MAC = [f"/Applications/{n}.app/Contents/MacOS/{n}" for n in ("Chromium", "Google Chrome")]
# Without these, a machine with no graphics card emulates one, at many times the cost.
FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]
# Pages are laid out, run and pressed as ever, but a third cheaper. With no memory for tiles, no
# pixel is filled in. And few tests last long enough to win back what optimising their code costs.
FRUGAL = [
    "--force-gpu-mem-available-mb=0",
    "--js-flags=--no-maglev --no-turbofan --wasm-tiering-budget=2000000000",
]


def find():
    return next(filter(None, map(shutil.which, (*NAMES, *ON_A_MAC))), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find(), args=[*FLAGS, *flags])
