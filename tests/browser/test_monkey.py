"""A seeded monkey at one device. It doubles every press, reloads, goes back and loses its line."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import Doubler
from tests.browser.players import ANY_STEP, OVER, STEPS

PRESSES = 55
CONTROLS = "button:enabled, a[href], summary, input"
# Marks one uncovered control that the first fruitful selector offers, and gives a point on it.
AIM = """([selectors, chance, byKey]) => {
    const point = control => {
        control.scrollIntoView({block: "nearest"});
        const box = control.getBoundingClientRect();
        const spot = [box.x + box.width / 2, box.y + Math.min(10, box.height / 2)];
        return control.contains(document.elementFromPoint(...spot)) && spot;
    };
    const within = document.querySelector("dialog[open]") ?? document;
    for (const selector of selectors) {
        const all = [...within.querySelectorAll(selector)];
        const first = Math.floor(chance * all.length);
        for (const control of [...all.slice(first), ...all.slice(0, first)]) {
            const spot = point(control);
            if (!spot) continue;
            if (byKey) control.focus();
            window.meant = true;
            return spot;
        }
    }
}"""
# Only the first half of a press is meant, and it uncovers a hand only until the next cover.
WATCH_HANDS = """(() => {
    const text = selector => document.querySelector(selector)?.textContent;
    let uncovered;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, ({target}) => {
        if (window.meant && target.closest("button")?.textContent === "Show my cards")
            uncovered = text(".pause h2");
        window.meant = false;
    }, true);
    let cover;
    new MutationObserver(() => {
        if (text(".pause h2") && text(".pause h2") !== cover) uncovered = undefined;
        cover = text(".pause h2");
        const holder = document.querySelector(".held") && text(".near .plate .name");
        if (holder && uncovered !== `${holder} to play`) console.error(`${holder}'s hand shows`);
    }).observe(document, {childList: true, subtree: true, characterData: true});
})()"""


class Monkey:
    def __init__(self, visitor, seed):
        self.visitor, self.page, self.random = visitor, visitor.page, random.Random(seed)
        self.twice, self.sockets, self.cut, self.moves = Doubler(visitor), [], False, 0
        self.page.add_init_script(WATCH_HANDS)
        self.page.route_web_socket("**/socket", self._connect)
        self.page.on("response", self._count_move)

    def _connect(self, socket):
        if self.cut:
            socket.close()
        else:
            self.sockets.append((socket, socket.connect_to_server()))

    def _count_move(self, response):
        self.moves += response.ok and response.url.endswith("/moves")

    def press(self):
        """Mostly a step of the game, or it would never get anywhere; else any control at all."""
        to_play, by_key = self.random.random() < 0.7, self.random.random() < 0.25
        steps = [".faces button", *STEPS, ".result .primary", "dialog header button"]
        choice = [[*steps, CONTROLS] if to_play else [CONTROLS], self.random.random(), by_key]
        gap = self.random.uniform(0.15, 0.4)
        point = self.page.evaluate(AIM, choice)
        assert point, "Nothing can be pressed."
        self.twice.key("Enter", gap) if by_key else self.twice.press(point, gap)

    def return_to_the_table(self):
        if "/t/" not in self.page.url:
            self.page.go_back()
        self.visitor.find(".board").wait_for()

    def reload(self):
        self.page.reload()

    def go_back(self):
        self.page.go_back()
        self.page.go_forward()

    def lose_the_line(self):
        self.cut = True
        self.visitor.context.set_offline(True)
        while self.sockets:
            for end in self.sockets.pop():
                end.close()
        self.visitor.sees("Connection lost")
        for _ in range(2):
            self.press()
        self.cut = False
        self.visitor.context.set_offline(False)
        expect(self.visitor.find("body")).not_to_contain_text("Connection lost")

    def run(self):
        upsets = [self.reload, self.go_back, self.lose_the_line] * 2
        schedule = dict(zip(self.random.sample(range(PRESSES), len(upsets)), upsets, strict=True))
        for count in range(PRESSES):
            schedule.get(count, self.press)()
            self.return_to_the_table()
            self.visitor.find(f"{OVER}, {ANY_STEP}, .faces, .held").first.wait_for()


@pytest.mark.parametrize(
    ("game", "size", "seats", "options"),
    [
        ("totten", "phone", 2, {"tactics": True, "claims": "manual", "rounds": 3}),
        ("rennen", "desktop", 3, {"pro": True, "real_dice": True}),
    ],
    ids=["totten", "rennen"],
)
def test_a_monkey_is_never_stuck_and_sees_no_hand_by_accident(visit, game, size, seats, options):
    us = visit(size)
    # The browser logs the cut line, a false claim (422) and a press that a move overtook (409).
    us.tolerate("ERR_INTERNET_DISCONNECTED", "status of 422", "status of 409")
    monkey = Monkey(us, seed=1)
    us.go("/").sit(game, ["me"] * seats, options=options, names=["Isla", "Rab", "Una"][:seats])
    monkey.run()
    assert monkey.moves >= 5

    played = monkey.moves
    for _ in range(PRESSES):
        monkey.press()
        monkey.return_to_the_table()
        if monkey.moves > played:
            return
    raise AssertionError("The game goes no further.")
