// How a card looks and what it is called. A card is its text, such as `r7` or `joker`.

import { classes, h, span } from "../lib/dom.js";
import { art } from "../ui/art.js";

/** @type {Record<string, string>} */
export const COLOURS = { y: "yellow", b: "blue", g: "green", o: "orange", p: "purple", r: "red" };

/** `band` is printed at the top of the card, and breaks at its soft hyphen on a narrow one.
 * @type {Record<string, { name: string, band: string, rule: string }>} */
export const TACTICS = {
  joker: { name: "Joker", band: "1–9", rule: "Counts as any colour and strength. One a player." },
  spy: { name: "Spy", band: "7", rule: "Counts as a 7 of any colour." },
  shield: { name: "Shield-Bearer", band: "1–3", rule: "Counts as a 1, 2 or 3 of any colour." },
  blind: { name: "Blind-Man's Bluff", band: "Bluff", rule: "Only sums count at its stone." },
  mud: { name: "Mud Fight", band: "Mud", rule: "Its stone takes four cards a side." },
  recruiter: {
    name: "Recruiter",
    band: "Re\u00adcruiter",
    rule: "Draw three cards, then put two back.",
  },
  strategist: {
    name: "Strategist",
    band: "Strat\u00adegist",
    rule: "Move one of your cards, or discard it.",
  },
  banshee: {
    name: "Banshee",
    band: "Ban\u00adshee",
    rule: "Discard one of your opponent's cards.",
  },
  traitor: {
    name: "Traitor",
    band: "Trai\u00adtor",
    rule: "Bring an opponent's clan card to your side.",
  },
};

/** @param {string} card */
export const isTactic = (card) => card in TACTICS;

/** Whether it goes on the stone itself. @param {string} card */
export const isMode = (card) => card === "blind" || card === "mud";

/** "red 7" or "Mud Fight". @param {string} card */
export const cardName = (card) => TACTICS[card]?.name ?? `${COLOURS[card[0]]} ${card[1]}`;

/** Its name for `useGlide`. Each side may have a Joker. @param {string} card @param {number | null} seat */
export const pieceName = (card, seat) => (card === "joker" ? `joker ${seat}` : card);

/** A view's hand comes sorted by colour. @param {string[]} hand @param {"colour" | "strength"} by */
export function sortHand(hand, by) {
  /** @param {string} card */
  const strength = (card) => (isTactic(card) ? 10 : Number(card[1]));
  return by === "colour" ? hand : hand.toSorted((a, b) => strength(a) - strength(b));
}

/** A card, `--w` wide. `kind` "small" leaves out the picture. @param {string} card @param {string} [kind] */
export function cardFace(card, kind) {
  const named = { role: "img", "aria-label": cardName(card) };
  if (!isTactic(card)) {
    return h(
      "span",
      { class: classes(`card clan-${card[0]}`, kind), ...named },
      span("band", card[1], art(`suit-${card[0]}`, "suit")),
      span("picture tartan", art(`clan-${card[1]}`, "figure")),
    );
  }
  const { band } = TACTICS[card];
  return h(
    "span",
    { class: classes("card clan-tactic", kind), ...named },
    /^\d/.test(band) ? span("band", band, art(card, "suit")) : span("band name", band),
    span("picture tartan", art(card, "figure")),
  );
}

/** @param {import("./types.js").Deck} deck */
export const cardBack = (deck) => span(`card back ${deck}`);

/** A boundary stone, in its owner's tartan once it is claimed. @param {number} number @param {number | null} [owner] */
export const boulder = (number, owner = null) =>
  span(
    "boulder",
    art(`stone-${number % 3}`, "rock"),
    span(owner === null ? "" : `tartan seat-${owner}`, number),
  );
