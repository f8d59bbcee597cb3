// Every card at once, a colour to a row: one tap names any of them.

import { h } from "../../platform/dom.js";
import { COLOURS, cardFace, isTactic } from "./cards.js";

/** @param {string[]} cards @param {string} card */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];

/** @param {{ cards: string[], chosen: string[], isOffered: (card: string) => boolean,
 *   onPick: (card: string) => void }} grid */
export function cardGrid({ cards, chosen, isOffered, onPick }) {
  const buttons = cards.map((card) => {
    const state = { "aria-pressed": chosen.includes(card), disabled: !isOffered(card) };
    return h(
      "button",
      { type: "button", "data-card": card, onClick: () => onPick(card), ...state },
      cardFace(card, "small"),
    );
  });
  const columns = cards.filter((card) => !isTactic(card)).length / COLOURS.length;
  return h("div", { class: "picker", style: { "--columns": columns } }, buttons);
}
