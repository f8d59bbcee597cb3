"""WebKitGTK, which is Safari's engine, through Selenium and on a virtual screen."""

import os
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser import installed
from tests.browser.engines import HEIGHT, WIDTH

ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    # Or a machine with no graphics card emulates one, at many times the cost.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}
# This driver can neither read the console nor run a script ahead of the page's own. So we listen
# from within, and miss what goes wrong before main.js has run.
LISTEN = """
if (!window.noteFault) {
    window.noteFault = text => sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`;
    addEventListener("error", e => noteFault(e.message ?? e.target.outerHTML), true);
    addEventListener("unhandledrejection", e => noteFault(e.reason));
    addEventListener("securitypolicyviolation", e => noteFault(`Blocked: ${e.blockedURI}`));
    console.error = console.warn = (...words) => noteFault(words.join(" "));
}
"""


class Window:
    def __init__(self, driver):
        self._driver = driver

    def go(self, url):
        self._driver.get(url)
        self._driver.execute_script(LISTEN)

    def run(self, function, argument=None):
        # The page may have loaded itself anew.
        return self._driver.execute_script(f"{LISTEN} return ({function})(arguments[0])", argument)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        webdriver.ActionChains(self._driver).send_keys(text).perform()

    def faults(self):
        return self.run("() => sessionStorage.faults ?? ''").splitlines()


@contextmanager
def launch(folder):
    """Starts the screen, and gives the environment of a browser that lives in `folder`."""
    from xvfbwrapper import Xvfb  # it can't be imported on Windows

    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    environment = os.environ | homes | ENVIRONMENT
    with Xvfb(WIDTH, HEIGHT, environ=environment):
        yield environment


@contextmanager
def window(environment):
    options = webdriver.WebKitGTKOptions()
    options.page_load_strategy = "eager"
    # Given the driver's path, Selenium looks for none to download.
    service = webdriver.WebKitGTKService(installed.find("webkit"), env=environment)
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield Window(driver)
