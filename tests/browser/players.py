"""Playing as a person does: by what the page offers, with no knowledge of the rules."""

import random
from itertools import cycle

OVER = ".room[data-status='over']"
# The steps of a move, latest first: the first that is on the page is the one to take.
STEPS = [
    ".pause .button",
    ".prompt [data-move='done']",
    ".place[data-move]",
    "[data-target]",
    ".prompt [data-move]",
    ".held[data-playable]",
    ".choice:not([data-move='withdraw'], [data-move='fail'], [aria-disabled='true'])",
]
ANY_STEP = ", ".join(STEPS)
# Where to click, in one round trip: Playwright's own clicks would make whole games slow. It aims
# near the top, which is all that shows of a stacked card, and only at what is not covered.
NEXT_CLICK = """([steps, chance, across]) => {
    const offered = steps.map(step => document.querySelectorAll(step)).find(all => all.length);
    const control = offered?.[Math.floor(chance * offered.length)];
    if (!control) return null;
    control.scrollIntoView({block: "nearest"});
    const box = control.getBoundingClientRect();
    const point = [box.x + box.width * across, box.y + 8];
    return control.contains(document.elementFromPoint(...point)) ? point : null;
}"""
MOST_STEPS = 1000


class Player:
    def __init__(self, visitor, seed=0):
        self.visitor, self.random = visitor, random.Random(seed)
        self.aims = cycle((0.25, 0.75))

    def step(self):
        """Takes one step of a move, if the page offers any."""
        # Not always in the middle, or a run of rolls would be a run of waits.
        aim = [STEPS, self.random.random(), next(self.aims)]
        point = self.visitor.page.evaluate(NEXT_CLICK, aim)
        if point and self.visitor.hesitates(tuple(point)):  # by now, something else may lie there
            point = self.visitor.page.evaluate(NEXT_CLICK, aim)
        if point:
            self.visitor.press_at(point)
        return point is not None

    def play_to_the_end(self):
        visitor = self.visitor
        for _ in range(MOST_STEPS):
            if not self.step():
                visitor.find(f"{OVER}, {ANY_STEP}").first.wait_for()
                if visitor.find(OVER).count():
                    return
        raise AssertionError("The game did not end.")


def play_each_other(visitors, until):
    """Whoever is offered a step takes it."""
    players = [Player(visitor, seed) for seed, visitor in enumerate(visitors)]
    for _ in range(MOST_STEPS):
        if until():
            return
        if not any(player.step() for player in players):
            visitors[0].page.wait_for_timeout(100)
    raise AssertionError("The players got no further.")
