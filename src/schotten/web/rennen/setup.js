// Rennen's choices for a new table.

import { div, h, loadStyles, p, useState } from "../lib/dom.js";
import { useStored } from "../lib/storage.js";
import { Button, Choice, Switch } from "../ui/controls.js";
import { BoxDialog, myBox } from "./box.js";
import { TrackCard, cardName, labelled } from "./cards.js";
import { CardsEditor } from "./editor.js";

loadStyles("rennen/cards.css");

const REDS_IN_RACE = 4;

export const MOST_PLAYERS = 4;
export const DEFAULTS = {
  race: /** @type {"basic" | "pro" | "own"} */ ("basic"),
  /** With none, they are drawn at random. */
  reds: /** @type {string[]} */ ([]),
  track: "7 5 8 3 10 6 9 4 11 7 6 8 7".split(" "),
  places: false,
  real_dice: false,
};

/** @type {[string, string][]} */
const RACES = [
  ["basic", "Basic"],
  ["pro", "Pro race"],
  ["own", "My own track"],
];

const HINTS = {
  basic: "The twelve white cards, shuffled.",
  pro: "Four red cards are shuffled in. Pick them, or leave them to chance.",
  own: "Pick a card to change it. The last one is the finish.",
};

/** @param {typeof DEFAULTS} rules */
export function options({ race, reds: picked, track, places, real_dice }) {
  if (race === "own") return { track, places, real_dice };
  const reds = race === "pro" && picked.length ? picked : null;
  if (reds && reds.length !== REDS_IN_RACE)
    throw new Error("Pick four red cards, or none to leave them to chance.");
  return { pro: race === "pro", reds, box: myBox.read().cards, places, real_dice };
}

/** @param {import("../types.js").OptionsProps<typeof DEFAULTS>} props */
export function Options({ rules, info, onChange }) {
  const own = useStored(myBox).cards;
  const [editing, setEditing] = useState(false);
  const box = own ?? info.box;
  function closeBox() {
    setEditing(false);
    onChange({ reds: [] }); // they may have left the box
  }
  return [
    h(Choice, {
      label: "Track",
      value: rules.race,
      options: RACES,
      hint: HINTS[rules.race],
      onChange: (race) => onChange({ race }),
    }),
    rules.race === "pro" && redPicker(box.reds, rules.reds, (reds) => onChange({ reds })),
    rules.race === "own" &&
      h(CardsEditor, {
        label: "Track",
        cards: rules.track,
        allowed: "any",
        finish: true,
        onChange: (track) => onChange({ track }),
      }),
    h(Switch, {
      label: "Play on for places",
      hint: "The others race on after the winner is home.",
      value: rules.places,
      onChange: (places) => onChange({ places }),
    }),
    h(Switch, {
      label: "Real dice",
      hint: "Roll your own, and tap in what they show.",
      value: rules.real_dice,
      onChange: (on) => onChange({ real_dice: on }),
    }),
    div(
      "row spread joined",
      p(
        "hint",
        own
          ? "Tracks are shuffled from your own box."
          : "Some card numbers are our guess. Own the game? Enter yours.",
      ),
      h(Button, { label: "My box", onClick: () => setEditing(true) }),
    ),
    editing && h(BoxDialog, { assumed: info.box, onClose: closeBox }),
  ];
}

/** @param {string[]} cards @param {string[]} picked @param {(picked: string[]) => void} onChange */
function redPicker(cards, picked, onChange) {
  const buttons = [...new Set(cards)].map((card) => {
    const on = picked.includes(card);
    const next = on
      ? picked.filter((each) => each !== card)
      : [...picked, card].slice(-REDS_IN_RACE);
    const button = {
      type: "button",
      "aria-pressed": on,
      onClick: () => onChange(next),
    };
    return h("button", button, labelled(cardName(card), h(TrackCard, { card })));
  });
  return h("div", { class: "card-row", role: "group", "aria-label": "Red cards" }, buttons);
}
