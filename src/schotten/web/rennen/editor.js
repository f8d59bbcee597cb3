// A row of track cards, any of which can be picked and changed.

import { div, h, range, useState } from "../lib/dom.js";
import { Select } from "../ui/controls.js";
import { RED_CARDS, TrackCard, cardName, labelled, readCard } from "./cards.js";

/** @typedef {[string, string]} Option */

const NUMBERS = range(11).map((index) => /** @type {Option} */ ([`${index + 2}`, `${index + 2}`]));
const NUMBERLESS = new Set(["duel", "place", "risk"]);

/**
 * With `finish`, the last card is the finish, which is always a plain number.
 * @param {{ label: string, cards: string[], allowed: "white" | "red" | "any", finish?: boolean,
 *   onChange: (cards: string[]) => void }} props
 */
export function CardsEditor({ label, cards, allowed, finish, onChange }) {
  const [picked, pick] = useState(0);
  /** @param {number} index */
  const isFinish = (index) => Boolean(finish) && index === cards.length - 1;
  const buttons = cards.map((card, index) => {
    const button = { type: "button", "aria-pressed": index === picked, onClick: () => pick(index) };
    const face = h(TrackCard, { card, finish: isFinish(index) });
    return h("button", button, labelled(`Card ${index + 1}: ${cardName(card)}`, face));
  });
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": label },
    div("card-row", buttons),
    cardFields(cards[picked], isFinish(picked) ? "white" : allowed, (card) =>
      onChange(cards.with(picked, card)),
    ),
  );
}

/** @param {string} card @param {string} allowed @param {(card: string) => void} onChange */
function cardFields(card, allowed, onChange) {
  const { kind, numbers } = readCard(card);
  const reds = Object.entries(RED_CARDS).map(
    ([each, [name]]) => /** @type {Option} */ ([each, name]),
  );
  /** @type {Option[]} */
  const kinds = allowed === "red" ? reds : [["plain", "White"], ...reds];
  const labels =
    kind === "plain" ? ["Number"] : kind === "busy" ? ["Free", "Occupied"] : ["Red", "Yellow"];
  const fields = numbers.map((value, index) =>
    h(Select, {
      label: labels[index],
      value,
      options: NUMBERS,
      onChange: (number) => onChange(writeCard(kind, numbers.with(index, number))),
    }),
  );
  return div(
    "pair",
    allowed !== "white" &&
      h(Select, {
        label: "Kind",
        value: kind,
        options: kinds,
        onChange: (chosen) => onChange(writeCard(chosen, numbers)),
      }),
    fields,
  );
}

/** @param {string} kind @param {string[]} numbers */
function writeCard(kind, [first = "7", second = "9"]) {
  if (kind === "plain") return first;
  return NUMBERLESS.has(kind) ? kind : `${kind}:${first}:${second}`;
}
