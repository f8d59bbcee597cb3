"""Chromium, through Playwright."""

from contextlib import contextmanager

from tests.browser.engines import HEIGHT, WIDTH


class Window:
    def __init__(self, page):
        self._faults = []
        self.go, self.run = page.goto, page.evaluate
        self.click, self.type = page.mouse.click, page.keyboard.type
        page.on("pageerror", lambda error: self._faults.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        if message.type in ("error", "warning"):
            self._faults.append(message.text)

    def faults(self):
        return self._faults


@contextmanager
def window(browser):
    size = {"width": WIDTH, "height": HEIGHT}
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        yield Window(context.new_page())
