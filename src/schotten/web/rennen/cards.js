// How a track card looks and what it is called. A card is its text, such as `7` or `jump2:7:10`.

import { classes, h, span } from "../lib/dom.js";
import { icon } from "../ui/art.js";

/** By kind: the name, and the rule short enough to print on the card.
 * @type {Record<string, [string, string]>} */
export const RED_CARDS = {
  duel: ["Duel", "Outroll a rival"],
  place: ["Place", "8, less 1 per marker ahead"],
  risk: ["Risk", "4, plus your risk markers"],
  busy: ["Busy", "# with a marker here"],
  back: ["Setback", "Fail red: go 2 back"],
  jump1: ["Jump 1", "Yellow goes 1 further"],
  jump2: ["Jump 2", "Yellow goes 2 further"],
  jump3: ["Jump 3", "Yellow goes 3 further"],
  refund: ["Refund", "Yellow wins a risk marker"],
};

/** @param {string} card */
export function readCard(card) {
  const [kind, ...numbers] = card.split(":");
  if (!(kind in RED_CARDS)) return { kind: "plain", name: card, numbers: [card], caption: "" };
  const [name, caption] = RED_CARDS[kind];
  return { kind, name, numbers, caption: caption.replace("#", numbers[1]) };
}

/** "7", "Duel" or "Jump 2 (7/10)". @param {string} card */
export function cardName(card) {
  const { kind, name, numbers } = readCard(card);
  return kind === "plain" || !numbers.length ? name : `${name} (${numbers.join("/")})`;
}

/** `card` may be "start". @param {{ card: string, finish?: boolean, doublets?: boolean }} props */
export function TrackCard({ card, finish, doublets }) {
  if (card === "start") return span("track-card start tartan", span("title", "Start"));
  const { kind, name, numbers, caption } = readCard(card);
  if (kind === "plain") {
    const or = doublets && span("caption", "or a doublet");
    const title = finish && span("title", "Finish");
    return span(classes("track-card", finish && "finish"), title, span("number", card), or);
  }
  return span(
    "track-card red",
    span("title", name),
    figures(kind, numbers),
    span("caption", caption),
  );
}

/** @param {string} kind @param {string[]} numbers */
function figures(kind, [red, yellow]) {
  if (!red) return span("print", icon(kind));
  const second = kind === "busy" ? icon("busy") : h("b", { class: "yellow" }, yellow);
  return span("print", h("b", null, red), second);
}

/** A card as a button's content, which a screen reader hears as `label`.
 * @param {string} label @param {...import("../lib/dom.js").Children} shown */
export const labelled = (label, ...shown) => [
  span("unseen", label),
  h("span", { "aria-hidden": true }, ...shown),
];
