// The cards on a real Totten table: as the referee holds them, as a link, and as a record.

import { range } from "../../platform/dom.js";
import { POOLS } from "../../platform/words.js";
import { clanCards, isMode, isTactic } from "./cards.js";

/** @import { Pieces } from "../../types.js" */

/**
 * @typedef {object} Laid A stone as the referee is told it.
 * @property {string[][]} sides
 * @property {string[]} modes
 * @property {string} taps In order, `A` or `B` for each card laid on that side, and `a` or `b` for
 *   each one taken off. From these the server tells which side was complete first.
 */
/** @typedef {{ edition: import("./edition.js").EditionName, tactics: boolean, stones: Laid[], discard: string[] }} Layout */
/** @typedef {import("../common/types.js").Verdict & { first: number | null }} Ruling */

const CARD = /joker|spy|shield|blind|mud|[ybgopr](?:10|[1-9])/g;

/** @param {string} [text] @returns {string[]} */
const cardsIn = (text = "") => text.match(CARD) ?? [];

/** @param {{ modes: string[] }} stone @param {Pieces} pieces */
export const sideSize = ({ modes }, pieces) =>
  Math.max(pieces.side, ...modes.map((mode) => pieces.side_with[mode]));

/** @param {Laid} stone @param {Pieces} pieces */
export const isFull = (stone, pieces) =>
  stone.sides.every((side) => side.length === sideSize(stone, pieces));

/** @type {Laid} */
const BARE = { sides: [[], []], modes: [], taps: "" };

/** The stone with these cards, and the taps that lead to them.
 * @param {Laid} stone @param {string[][]} sides @returns {Laid} */
export function withSides(stone, sides) {
  const taps = sides.map((side, seat) => {
    const added = side.length - stone.sides[seat].length;
    return (added > 0 ? "AB" : "ab")[seat].repeat(Math.abs(added));
  });
  return { ...stone, sides, taps: sides.flat().length ? stone.taps + taps.join("") : "" };
}

/** The stone as if it had been filled a side at a time, beginning with `seat`'s.
 * @param {Laid} stone @param {number} seat @param {Pieces} pieces */
export function filledFrom(stone, seat, pieces) {
  const full = Array(sideSize(stone, pieces)).fill("");
  const taps = [seat, 1 - seat].map((side) => "AB"[side].repeat(full.length)).join("");
  return withSides({ ...stone, sides: [full, full], taps }, stone.sides);
}

/** @param {Layout} layout @param {Pieces} pieces @returns {Layout} */
export function withoutTactics({ edition, stones }, pieces) {
  const plain = stones.map((stone) => {
    const sides = stone.sides.map((side) =>
      side.filter((card) => !isTactic(card)).slice(0, pieces.side),
    );
    return withSides({ ...stone, modes: [] }, sides);
  });
  return { edition, tactics: false, stones: plain, discard: [] };
}

/** The same table without the cards that the edition lacks.
 * @param {Layout} layout @param {Layout["edition"]} edition @returns {Layout} */
export function inEdition({ tactics, stones, discard }, edition) {
  const known = clanCards(POOLS[edition].options);
  /** @param {string[]} cards */
  const kept = (cards) => cards.filter((card) => isTactic(card) || known.includes(card));
  return {
    edition,
    tactics: POOLS[edition].options.tactics ?? tactics,
    stones: stones.map((stone) => withSides(stone, stone.sides.map(kept))),
    discard: kept(discard),
  };
}

/** @param {Layout} layout */
export const cardsOn = ({ stones, discard }) => [
  ...stones.flatMap(({ sides, modes }) => [...sides.flat(), ...modes]),
  ...discard,
];

/** A stone is written `3=r7r8-b2-mud-ABA`: A's cards, B's, the modes, and the taps unless A's simply
 * came first. In place of the taps, a link may name the first side after the modes: `mudB`.
 * @param {URLSearchParams} link @param {Pieces} pieces @returns {Layout} */
export function readLink(link, pieces) {
  const stones = range(9).map((index) => {
    const [a, b, notes = "", taps] = link.get(`${index + 1}`)?.split("-") ?? [];
    const modes = cardsIn(notes).filter(isMode);
    const stone = withSides({ ...BARE, modes }, [cardsIn(a), cardsIn(b)]);
    if (/[AB]/.test(notes)) return filledFrom(stone, Number(notes.includes("B")), pieces);
    return taps ? { ...stone, taps } : stone;
  });
  const edition = link.has("battle_line") ? "battle_line" : "totten";
  const tactics = POOLS[edition].options.tactics ?? link.has("tactics");
  return { edition, tactics, stones, discard: cardsIn(link.get("tactics") ?? "") };
}

/** @param {Layout} layout */
export function writeLink({ edition, tactics, stones, discard }) {
  const written = stones.map(({ sides, modes, taps }, index) => {
    const order = taps === withSides(BARE, sides).taps ? "" : taps;
    const piles = [...sides, modes].map((cards) => cards.join(""));
    const text = [...piles, order].join("-").replace(/-+$/, "");
    return text && `${index + 1}=${text}`;
  });
  const notes = [tactics && `tactics=${discard.join("")}`, edition !== "totten" && edition];
  return [...written, ...notes].filter(Boolean).join("&");
}

/** The header for a round's options, if it needs one. @param {Record<string, any>} rules */
export function rulesHeaders({ battle_line: battleLine, tactics, expert, claims }) {
  const decks = battleLine ? "battle line" : tactics && "tactics";
  const names = [decks, expert && "expert", claims === "manual" && "manual"];
  return names.some(Boolean) ? [`Rules: ${names.filter(Boolean).join(" ")}`] : [];
}

/** The headers for the cards that lie face up. @param {Layout} layout @param {Pieces} pieces
 * @param {Ruling[]} [rulings] Until there are any, a full stone's record names A as the first. */
export function tableLines({ stones, discard }, pieces, rulings = []) {
  const lines = stones.flatMap((stone, index) => {
    const { first = 0, claimant = null } = rulings[index] ?? {};
    const notes = [...stone.modes];
    if (isFull(stone, pieces)) notes.push("first", "AB"[first ?? 0]);
    if (claimant !== null) notes.push("won", "AB"[claimant]);
    const piles = [...stone.sides, notes].map((cards) => cards.join(" "));
    return piles.some(Boolean) ? `Stone ${index + 1}: ${piles.join(" | ")}` : [];
  });
  return discard.length ? [...lines, `Discard: ${discard.join(" ")}`] : lines;
}

/** @param {Layout} layout @param {Pieces} pieces */
export const writeRecord = (layout, pieces) =>
  [
    "Game: totten",
    ...rulesHeaders({
      ...POOLS[layout.edition].options,
      tactics: layout.tactics,
      claims: "manual",
    }),
    ...tableLines(layout, pieces),
  ].join("\n");
