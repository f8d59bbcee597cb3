// What a player looks up: the ranking of formations, and the cards already seen.

import { classes, div, h, p, range, span } from "../lib/dom.js";
import { capital, list } from "../lib/words.js";
import { art } from "../ui/art.js";
import { Dialog } from "../ui/dialog.js";
import { COLOURS, cardFace } from "./cards.js";

/** @import { TottenView } from "./types.js" */

const FORMATIONS = [
  ["Colour run", "r4 r5 r6", "One colour, in a row"],
  ["Three of a kind", "y8 g8 p8", "One strength"],
  ["Colour", "b2 b5 b9", "One colour"],
  ["Run", "o1 p2 g3", "In a row"],
  ["Sum", "g2 y6 r9", "Anything else"],
];

export const ranking = () =>
  h(
    "ol",
    { class: "plain ranking", "aria-label": "Formations, strongest first" },
    FORMATIONS.map(([name, cards, rule]) =>
      h(
        "li",
        null,
        span(
          "row tight",
          cards.split(" ").map((card) => cardFace(card, "small")),
        ),
        span("", h("b", null, name), span("hint", rule)),
      ),
    ),
  );

/** Every clan card: face up, in my hand, or still unseen. @param {TottenView} view */
export function seenGrid(view) {
  const faceUp = [...view.stones.flatMap((stone) => stone.cards.flat()), ...view.discard];
  const rows = Object.entries(COLOURS).map(([letter, colour]) => {
    const cards = range(9).map((index) => `${letter}${index + 1}`);
    const unseen = cards.filter((card) => !faceUp.includes(card) && !view.hand.includes(card));
    const cells = cards.map((card) =>
      span(classes(faceUp.includes(card) && "gone", view.hand.includes(card) && "mine"), card[1]),
    );
    const label = `${capital(colour)}, unseen: ${list(unseen.map((card) => card[1])) || "none"}`;
    return h(
      "div",
      { class: `clan-${letter}`, role: "img", "aria-label": label },
      art(`suit-${letter}`, "suit"),
      cells,
    );
  });
  return div("seen", rows, p("hint", "Filled: unseen. Ringed: yours. Struck out: face up."));
}

/** @param {{ view: TottenView, onClose: () => void }} props */
export function Reference({ view, onClose }) {
  return h(
    Dialog,
    { title: "Formations and cards", wide: true, onClose },
    div(
      "reference",
      div(
        "stack",
        ranking(),
        p("hint", "Between equals the higher sum wins, then the side completed first."),
      ),
      seenGrid(view),
    ),
  );
}

/** @param {{ view: TottenView, onClose: () => void }} props */
export function Discards({ view, onClose }) {
  const cards = view.discard.map((card) => cardFace(card));
  return h(
    Dialog,
    { title: "Discard pile", onClose },
    cards.length ? div("row discards", cards) : p("muted", "Nothing is discarded yet."),
  );
}
