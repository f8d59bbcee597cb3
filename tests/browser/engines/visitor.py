"""One person at a window of any engine."""

import math
import random
import time
from itertools import cycle

from tests.browser.players import MOST_STEPS, NEXT_CLICK, OVER, STEPS
from tests.browser.visitor import DOUBLE_SECONDS, PATIENCE_MS, SAME_PLACE_PX

PATIENCE = PATIENCE_MS / 1000
LONG_WAIT = 200  # for a bot's search or a hint on a busy machine
CONTROLS = "button:enabled, a, label"
SHOWS = """([selector, text]) =>
    [...document.querySelectorAll(selector)].some(each => each.innerText.includes(text))"""
AIM = """([selector, name]) => {
    const named = each => !name || [each.ariaLabel, each.innerText?.trim()].includes(name);
    for (const control of [...document.querySelectorAll(selector)].filter(named)) {
        control.scrollIntoView({block: "nearest"});
        const box = control.getBoundingClientRect();
        const point = [box.x + box.width / 2, box.y + box.height / 2];
        if (control.contains(document.elementFromPoint(...point))) return point;
    }
}"""


class AnyVisitor:
    def __init__(self, window, url):
        self.window, self.url, self.tolerated = window, url, []
        self._last_press = (0, 0), -math.inf

    def leave(self):
        faults = [f for f in self.window.faults() if not any(text in f for text in self.tolerated)]
        assert not faults, faults

    def go(self, path):
        self.window.go(self.url + path)
        self.sees("", "h1")
        return self

    def wait_for(self, function, argument=None, seconds=PATIENCE):
        """What the JavaScript returns, once that is anything."""
        deadline = time.monotonic() + seconds
        while not (found := self.window.run(function, argument)):
            if time.monotonic() > deadline:
                shown = self.window.run("() => document.body.innerText")
                raise AssertionError(f"No {argument} in {shown!r}. Faults: {self.window.faults()}")
            time.sleep(0.05)
        return found

    def sees(self, text, selector="body", seconds=PATIENCE):
        self.wait_for(SHOWS, [selector, text], seconds)

    def press(self, selector, name=None):
        self._press_at(self.wait_for(AIM, [selector, name]))

    def choose(self, name):
        """Presses the button, link or label with exactly this name."""
        self.press(CONTROLS, name)

    def _hesitates(self, point):
        """Waits if the page would take a press there for the second half of a double one."""
        last, when = self._last_press
        again = math.dist(point, last) < SAME_PLACE_PX
        seconds = max(0, when + DOUBLE_SECONDS - time.monotonic()) if again else 0
        time.sleep(seconds)
        return seconds > 0

    def _press_at(self, point):
        self._hesitates(point)
        self.window.click(*map(round, point))
        self._last_press = point, time.monotonic()

    def play_to_the_end(self, seed=0):
        chance, aims = random.Random(seed), cycle((0.25, 0.75))
        next_click = f"given => document.querySelector({OVER!r}) ? 'over' : ({NEXT_CLICK})(given)"
        for _ in range(MOST_STEPS):
            aim = [STEPS, chance.random(), next(aims)]
            point = self.wait_for(next_click, aim, LONG_WAIT)
            if point != "over" and self._hesitates(point):  # by now, something else may lie there
                point = self.wait_for(next_click, aim, LONG_WAIT)
            if point == "over":
                return
            self._press_at(point)
        raise AssertionError("The game did not end.")
