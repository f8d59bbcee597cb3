// "My box": the numbers on an owner's own cards, which replace the assumed ones in every shuffle.

import { div, h, p, useState } from "../lib/dom.js";
import { Stored } from "../lib/storage.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { CardsEditor } from "./editor.js";

/** @import { Box } from "../types.js" */

export const myBox = new Stored("box", { cards: /** @type {Box | null} */ (null) });

/** @param {{ assumed: Box, onClose: () => void }} props */
export function BoxDialog({ assumed, onClose }) {
  const [box, setBox] = useState(myBox.read().cards ?? assumed);
  /** @param {Box | null} cards */
  function save(cards) {
    myBox.update({ cards });
    onClose();
  }
  /** @param {string[]} cards */
  const setWhites = (cards) =>
    setBox({ ...box, whites: cards.slice(0, -1), finish: cards[cards.length - 1] });
  return h(
    Dialog,
    { title: "My box", wide: true, onClose },
    p(
      "muted",
      "Pick a card and give it the number on yours. Every later race in this browser is shuffled from these.",
    ),
    h(CardsEditor, {
      label: "White cards",
      cards: [...box.whites, box.finish],
      allowed: "white",
      finish: true,
      onChange: setWhites,
    }),
    h(CardsEditor, {
      label: "Red cards",
      cards: box.reds,
      allowed: "red",
      onChange: (reds) => setBox({ ...box, reds }),
    }),
    div(
      "row end",
      h(Button, { label: "Use the assumed cards", onClick: () => save(null) }),
      h(Button, { label: "Save my box", kind: "primary", onClick: () => save(box) }),
    ),
  );
}
