"""Closing a tab in the middle of play. benchmarks/site_closing.py does it fifty times."""

import random

# Rolls for everybody as fast as the page allows, and notes each position that it has shown.
HURRY = """() => {
    const room = () => document.querySelector(".room");
    new MutationObserver(() => room() && console.debug(room().dataset.version))
        .observe(document.body, {subtree: true, attributeFilter: ["data-version"]});
    setInterval(() => document.querySelector(".choice[data-move^=roll], .choice")?.click(), 5);
}"""


def close_tabs(visitor, times, seed=0):
    """For each closed tab: the last version that it showed, and the one that the next tab found."""
    chance, results = random.Random(seed), []
    visitor.go()
    for _ in range(times):
        if not visitor.find(".room[data-status=playing]").count():
            visitor.sit("rennen", ["me", "random", "me", "random"])
        notes, first, address = [], visitor.version, visitor.page.url
        visitor.page.on("console", lambda note, notes=notes: notes.append(note))
        visitor.page.evaluate(HURRY)
        visitor.wait_past(first)
        visitor.page.wait_for_timeout(chance.uniform(0, 400))
        visitor.page.close()
        # Bots would play on and hide a loss, so the next tab can't save until it has shown it.
        visitor.new_tab().page.add_init_script(HOLD_WRITES)
        visitor.page.goto(address)
        shown = max(int(note.text) for note in notes if note.type == "debug")
        results.append((shown, visitor.version))
        visitor.page.evaluate("releaseWrites()")
    return results


HOLD_WRITES = """
const released = new Promise(resolve => window.releaseWrites = resolve);
const listen = Worker.prototype.addEventListener;
Worker.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, async event => {
        if (["append", "replace"].includes(event.data?.name)) await released;
        listener(event);
    });
};
"""
