// The cards on a real Totten table: as the referee holds them, as a link, and as a record.

import { range } from "../lib/dom.js";
import { isMode } from "../totten/cards.js";

/** @import { Laid, Layout } from "./types.js" */

const CARD = /joker|spy|shield|blind|mud|[ybgopr][1-9]/g;

/** @param {string} [text] @returns {string[]} */
const cardsIn = (text = "") => text.match(CARD) ?? [];

/** @param {Laid} stone */
export const sideSize = ({ modes }) => (modes.includes("mud") ? 4 : 3);

/** @param {Laid} stone */
export const isFull = (stone) => stone.sides.every((side) => side.length === sideSize(stone));

/** @param {Layout} layout */
export const cardsOn = ({ stones, discard }) => [
  ...stones.flatMap(({ sides, modes }) => [...sides.flat(), ...modes]),
  ...discard,
];

/** A stone is written `3=r7r8-b2-mudB`: A's cards, B's, the modes and who was first.
 * @param {URLSearchParams} link @returns {Layout} */
export function readLink(link) {
  const stones = range(9).map((index) => {
    const [a, b, notes = ""] = link.get(`${index + 1}`)?.split("-") ?? [];
    const modes = cardsIn(notes).filter(isMode);
    return { sides: [cardsIn(a), cardsIn(b)], modes, first: Number(notes.includes("B")) };
  });
  return { tactics: link.has("tactics"), stones, discard: cardsIn(link.get("tactics") ?? "") };
}

/** @param {Layout} layout */
export function writeLink({ tactics, stones, discard }) {
  const written = stones.map((stone, index) => {
    const notes = stone.modes.join("") + (isFull(stone) && stone.first ? "B" : "");
    const text = [...stone.sides.map((side) => side.join("")), notes].join("-").replace(/-+$/, "");
    return text && `${index + 1}=${text}`;
  });
  return [...written, tactics && `tactics=${discard.join("")}`].filter(Boolean).join("&");
}

/** @param {Layout} layout */
export function writeRecord({ tactics, stones, discard }) {
  const lines = stones.map((stone, index) => {
    const notes = [...stone.modes, ...(isFull(stone) ? ["first", "AB"[stone.first]] : [])];
    return `Stone ${index + 1}: ${[...stone.sides, notes].map((cards) => cards.join(" ")).join(" | ")}`;
  });
  const rules = `Rules: manual ${tactics ? "tactics" : ""}`;
  return ["Game: totten", rules, ...lines, `Discard: ${discard.join(" ")}`].join("\n");
}
