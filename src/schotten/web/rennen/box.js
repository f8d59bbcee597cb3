// "My box": the numbers on an owner's own cards, which replace the assumed ones in every shuffle.

import { api } from "../lib/api.js";
import { div, h, p, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { Stored, useStored } from "../lib/storage.js";
import { Button } from "../ui/controls.js";
import { Confirm, EditDialog } from "../ui/dialog.js";
import { CardsEditor } from "./editor.js";

/** @import { Box, FieldProps, Info } from "../types.js" */

export const myBox = new Stored("box", { cards: /** @type {Box | null} */ (null) });

/** Mine, or else the assumed ones. @param {Info} info */
export const cardsInBox = (info) => myBox.read().cards ?? info.box;

/** @param {Box} box */
export const plainTrack = ({ whites, finish }) => [...whites, finish];

/** @param {FieldProps} props */
export function BoxField({ option, info }) {
  const own = useStored(myBox).cards;
  const [editing, setEditing] = useState(false);
  const fault = useLoaded(() => proRaceFault(own), [own]).value;
  const hint = own
    ? "Tracks are shuffled from your own box."
    : "Some card numbers are our guess. Own the game? Enter yours.";
  return [
    div(
      "row spread joined",
      p("hint", hint),
      h(Button, { label: option.label, onClick: () => setEditing(true) }),
    ),
    fault &&
      h("p", { class: "caution", role: "alert" }, `Your box can't make a pro race. ${fault}`),
    editing && h(BoxDialog, { info, onClose: () => setEditing(false) }),
  ];
}

/** @param {Box | null} box @returns {Promise<string | undefined>} */
async function proRaceFault(box) {
  if (!box) return undefined;
  return api("/options", { body: { game: "rennen", options: { box, pro: true } } }).then(
    () => undefined,
    (error) => (error.code === "invalid" ? error.message : undefined),
  );
}

/** @param {{ info: Info, onClose: () => void }} props */
function BoxDialog({ info, onClose }) {
  const [saved] = useState(() => cardsInBox(info));
  const [box, setBox] = useState(saved);
  const [asking, setAsking] = useState(false);
  /** @param {Box | null} cards */
  function save(cards) {
    myBox.update({ cards });
    onClose();
  }
  /** @param {string[]} cards */
  const setWhites = (cards) =>
    setBox({ ...box, whites: cards.slice(0, -1), finish: cards[cards.length - 1] });
  const editor = { info, box: info.box };
  return [
    h(
      EditDialog,
      { title: "My box", edited: box !== saved, onSave: () => save(box), onClose },
      p(
        "muted",
        "Pick a card and give it the number on yours. Every later race in this browser is shuffled from these.",
      ),
      h(CardsEditor, {
        ...editor,
        label: "White cards",
        cards: plainTrack(box),
        allowed: "white",
        finish: true,
        onChange: setWhites,
      }),
      h(CardsEditor, {
        ...editor,
        label: "Red cards",
        cards: box.reds,
        allowed: "red",
        onChange: (reds) => setBox({ ...box, reds }),
      }),
      div(
        "row end",
        h(Button, {
          label: "Use the assumed cards",
          onClick: () => (box === info.box ? onClose() : setAsking(true)),
        }),
        h(Button, { label: "Save my box", kind: "primary", onClick: () => save(box) }),
      ),
    ),
    asking &&
      h(Confirm, {
        title: "Use the assumed cards?",
        text: "The numbers that you entered for your own cards are erased.",
        label: "Erase my box",
        onConfirm: () => save(null),
        onClose: () => setAsking(false),
      }),
  ];
}
