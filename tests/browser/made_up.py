"""A made-up language, and a reader who walks through the page in it.

It is English with no ASCII letter left and every vowel doubled, so any ASCII word on the page has
bypassed the catalogues. It takes Greek's place, which keeps ASCII out of what `Intl` writes too.
"""

import base64
import json
import string
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor as FluentVisitor

import schotten
from tests.browser.visitor import SCREENSHOTS

WEB = Path(schotten.__file__).parent / "web"
LANGUAGES = sorted(folder.name for folder in (WEB / "locales").iterdir())
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
CODE = "el"
# The same in every language: the games, and the players that the walk names.
PROPER_NAMES = ["Schotten", "Totten", "Rennen", "Battle", "Line", "Isla", "Rab"]
ACCENTED = "áþçðéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž"
LETTERS = str.maketrans(
    {
        plain: marked * (1 + (plain in "aeiou"))
        for plain, marked in zip(string.ascii_letters, ACCENTED + ACCENTED.upper(), strict=True)
    }
)
# Each fault is a console error, which fails the visitor's test. Watching every change catches what
# is there only for a moment, such as a notice or what a screen reader is told.
WATCH = """([code, names]) => {
    const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
    const EXEMPT = "noscript, code, textarea, [translate=no], option[lang]";
    const seen = new Set();
    function check(text) {
        const words = text.match(/[A-Za-z]{2,}/g) ?? [];
        if (words.every(word => names.includes(word)) || seen.has(text)) return;
        seen.add(text);
        console.error(`Not from a catalogue: ${text}`);
    }
    function scanText(node) {
        const element = node instanceof Element ? node : node.parentElement;
        if (document.documentElement.lang !== code || !element || element.closest(EXEMPT)) return;
        if (node instanceof Text) check(node.data);
        for (const name of ATTRIBUTES) check(element.getAttribute(name) ?? "");
        for (const child of node.childNodes) scanText(child);
    }
    const changed = ({type, target, addedNodes}) => type === "childList" ? addedNodes : [target];
    new MutationObserver(changes => changes.flatMap(change => [...changed(change)])
        .filter(node => node.parentElement?.closest("#app, title"))
        .forEach(scanText))
        .observe(document, {subtree: true, childList: true, characterData: true,
                            attributeFilter: ATTRIBUTES});
}"""
# Each switch asks for every catalogue, and a walk switches five times a screen. So those that have
# been fetched join the made-up ones, and are answered from memory.
KEEP_CATALOGUES = """texts => {
    const fetchAnew = window.fetch;
    window.fetch = async (address, ...options) => {
        const path = address.pathname;
        if (!path?.startsWith("/locales/")) return fetchAnew(address, ...options);
        if (!(path in texts)) {
            const response = await fetchAnew(address, ...options);
            if (!response.ok) return response;
            texts[path] = await response.text();
        }
        return {ok: true, text: async () => texts[path]};
    };
}"""
# Text that runs out of a box that hides it, out of a control, or off the side of the screen.
CUT_OFF = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const BOXES = ".button, .tag, .segments label, .track-card, .band, .panel", ARROW_PX = 18;
    const cut = [];
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility() || parent.closest("svg")) continue;
        range.selectNodeContents(text);
        const box = range.getBoundingClientRect();
        let out = box.left < -1 || box.right > innerWidth + 1, scrolls = false;
        for (let frame = parent; frame; frame = frame.parentElement) {
            const style = getComputedStyle(frame), edge = frame.getBoundingClientRect();
            if (style.clipPath === "inset(50%)") { out = false; break; }
            const hides = style.overflowX !== "visible";
            scrolls ||= ["auto", "scroll"].includes(style.overflowY);
            if (hides || frame.matches(BOXES))
                out ||= box.left < edge.left - 1.5 || box.right > edge.right + 1.5;
            if (hides && !scrolls) out ||= box.bottom > edge.bottom + 4;
            if (frame.matches("dialog, [popover]")) break;
        }
        if (out) cut.push(text.data);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const menu of document.querySelectorAll(".field select")) {
        const style = getComputedStyle(menu), text = menu.selectedOptions[0]?.text ?? "";
        pen.font = style.font;
        const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
        if (pen.measureText(text).width > menu.clientWidth - padding - ARROW_PX) cut.push(text);
    }
    return cut;
}"""
# Words that a line's end splits anywhere but at a hyphen, soft or hard.
SPLIT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange(), split = [];
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!parent.checkVisibility() || getComputedStyle(parent).clipPath !== "none") continue;
        // A part that follows a soft hyphen has that hyphen's box too, so it is left out.
        for (const {0: word, index} of text.data.matchAll(/(?<!\\xad)\\p{L}{2,}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) split.push(word);
        }
    }
    return split;
}"""
SIDEWAYS = {"width": 640, "height": 360}
# Made-up words that outlast the switch were worded once and kept. What was said stays said.
KEPT = """letters => [...document.querySelectorAll("#app *:not(#spoken *, .notice, .notice *)")]
    .flatMap(element => [...element.childNodes, ...element.attributes])
    .filter(node => node.parentNode?.id !== "spoken" && new RegExp(letters).test(node.nodeValue))
    .map(node => node.nodeValue)"""
WORD = """async id => {
    const {hasMessage, t} = await import("/platform/i18n.js");
    while (!hasMessage(id)) await new Promise(requestAnimationFrame);
    return t(id);
}"""


class _Lengthen(FluentVisitor):
    def generic_visit(self, node):
        if isinstance(node, ast.TextElement):
            node.value = node.value.translate(LETTERS)
        super().generic_visit(node)


@cache
def catalogues():
    """By the path that each is fetched from."""
    texts = {}
    for file in WEB.glob("locales/en/*.ftl"):
        resource = parse(file.read_text("utf-8"))
        _Lengthen().visit(resource)
        texts[f"/locales/{CODE}/{file.name}"] = serialize(resource)
    return texts


def install(page):
    """Adds the language as docs/languages.md says: a folder, and a line in platform/i18n.js."""
    opening = "export const LANGUAGES = {"
    line = f'{CODE}: {{ name: "Made up", locale: "{CODE}" }},'
    script = (WEB / "platform/i18n.js").read_text("utf-8").replace(opening, opening + line)
    answer = {
        "responseCode": 200,
        "responseHeaders": [{"name": "Content-Type", "value": "text/javascript"}],
        "body": base64.b64encode(script.encode()).decode(),
    }
    # Playwright's `route` would hold up every request, where this holds up one.
    tools = page.context.new_cdp_session(page)
    tools.on(
        "Fetch.requestPaused",
        lambda held: tools.send("Fetch.fulfillRequest", {"requestId": held["requestId"], **answer}),
    )
    tools.send("Fetch.enable", {"patterns": [{"urlPattern": "*/platform/i18n.js"}]})
    page.add_init_script(f"({KEEP_CATALOGUES})({json.dumps(catalogues(), ensure_ascii=False)})")
    page.add_init_script(f"({WATCH})({json.dumps([CODE, PROPER_NAMES])})")


def switch(visitor, code):
    visitor.find(".language select").evaluate(
        "(menu, code) => { menu.value = code; menu.dispatchEvent(new Event('change')); }", code
    )
    visitor.find(f"html[lang={code}]").wait_for(state="attached")


class Reader:
    """A visitor on a phone, who knows a control by its message's id."""

    def __init__(self, visitor):
        self.visitor, self.cut_off = visitor, []
        install(visitor.page)

    def __getattr__(self, name):
        return getattr(self.visitor, name)

    def word(self, message):
        """Waits for its catalogue, which may be on its way."""
        return self.page.wait_for_function(WORD, arg=message).json_value()

    def choose(self, *messages):
        for message in messages:
            self.visitor.choose(self.word(message))

    def look(self, name, selector="h1", patience_ms=None):
        """Once `selector` shows, measures the screen in every translation, and switches back."""
        self.find(selector).first.wait_for(state="attached", timeout=patience_ms)
        for code in TRANSLATIONS:
            switch(self.visitor, code)
            self.cut_off += [(name, code, "split", word) for word in self.page.evaluate(SPLIT)]
            self.cut_off += [(name, code, text) for text in self.page.evaluate(CUT_OFF)]
            kept = self.page.evaluate(KEPT, f"[{ACCENTED}]{{3}}")
            self.faults.extend(f"Kept through the switch: {text} ({name})" for text in kept)
            self._photograph(code, name)
        if self.find(".board, .offer").count():  # what lies side by side then has less room
            self._look_sideways(name)
        switch(self.visitor, CODE)

    def _look_sideways(self, name):
        upright = self.page.viewport_size
        self.page.set_viewport_size(SIDEWAYS)
        for code in reversed(TRANSLATIONS):
            switch(self.visitor, code)
            self.cut_off += [(name, code, "split sideways", w) for w in self.page.evaluate(SPLIT)]
            self._photograph(code, f"{name}-sideways")
        self.page.set_viewport_size(upright)

    def _photograph(self, code, name):
        if SCREENSHOTS:
            whole = not self.find("dialog[open]").count()
            self.page.screenshot(path=Path(SCREENSHOTS, code, f"{name}.png"), full_page=whole)

    def dialog(self, message, selector="dialog[open]"):
        """Opens the dialog behind a button, looks at it, and closes it."""
        self.choose(message)
        self.look(message, selector)
        self.page.keyboard.press("Escape")
