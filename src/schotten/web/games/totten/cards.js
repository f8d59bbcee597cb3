// How a card looks. A card is its text, such as `r7` or `joker`.

import { classes, h, range, span } from "../../platform/dom.js";
import { t, vocabulary } from "../../platform/i18n.js";
import { poolOf } from "../../platform/words.js";
import { art } from "../../ui/art.js";
import { cardName, isTactic, isUnknown, strengthOf } from "../common/card-names.js";

export * from "../common/card-names.js";

/** @import { Rules } from "../../platform/i18n.js" */

export const COLOURS = [..."ybgopr"];

/** Those that stand in for others show their strengths, where the rest show a name. */
const WILDS = ["joker", "spy", "shield"];

/** Those whose name in another vocabulary calls for another drawing. */
const REDRAWN = ["joker", "spy", "blind", "banshee"];

/** @param {string} card @param {string} name Its class. */
export const tacticArt = (card, name) =>
  art(vocabulary && REDRAWN.includes(card) ? `${vocabulary}-${card}` : card, name);

/** By edition. A test holds it to the rules' own data. @type {Record<string, number>} */
const STRONGEST = { totten: 9, battle_line: 10 };

/** Every clan card of the edition, by colour. @param {Rules} rules */
export const clanCards = (rules) =>
  COLOURS.flatMap((colour) =>
    range(STRONGEST[poolOf("totten", rules)]).map((index) => `${colour}${index + 1}`),
  );

/** Whether it goes on the stone itself. @param {string} card */
export const isMode = (card) => card === "blind" || card === "mud";

/** Empty for a clan card. @param {string} card */
export const tacticRule = (card) => (isTactic(card) ? t(`tactic-${card}.rule`) : "");

/** Its name for `useGlide`. Each side may have a Joker. @param {string} card @param {number | null} seat */
export const pieceName = (card, seat) => (card === "joker" ? `joker ${seat}` : card);

/** A view's hand comes sorted by colour. @param {string[]} hand @param {"colour" | "strength"} by */
export function sortHand(hand, by) {
  /** @param {string} card */
  const strength = (card) => (isTactic(card) ? Number.MAX_SAFE_INTEGER : strengthOf(card));
  return by === "colour" ? hand : hand.toSorted((a, b) => strength(a) - strength(b));
}

/** A card, `--w` wide. `kind` "small" leaves out the picture. @param {string} card @param {string} [kind] */
export function cardFace(card, kind) {
  const named = { role: "img", "aria-label": cardName(card) };
  if (isUnknown(card)) {
    const deck = card === "?" ? "clan" : "tactic";
    return h("span", { class: classes("card back", deck, kind), ...named });
  }
  if (!isTactic(card)) {
    return h(
      "span",
      { class: classes(`card clan-${card[0]}`, kind), ...named },
      span(
        classes("band", card.length > 2 && "long"),
        strengthOf(card),
        art(`suit-${card[0]}`, "suit"),
      ),
      span("picture tartan", art(`clan-${strengthOf(card)}`, "figure")),
    );
  }
  const [isWild, band] = [WILDS.includes(card), t(`tactic-${card}.band`)];
  return h(
    "span",
    { class: classes("card clan-tactic", !isWild && "named", kind), ...named },
    isWild
      ? span(classes("band", band.length > 3 && "long"), band, tacticArt(card, "suit"))
      : span("band name", band),
    span("picture tartan", tacticArt(card, "figure")),
  );
}

/** @param {import("./types.js").Deck} deck */
export const cardBack = (deck) => span(`card back ${deck}`);

/** The drawing of a stone, or of a flag. @param {Rules} rules @param {number} number @param {string} name */
export const stoneArt = (rules, number, name) =>
  art(rules?.battle_line ? "flag" : `stone-${number % 3}`, name);

/** A stone, in its owner's tartan once it is claimed.
 * @param {number} number @param {number | null} [owner] @param {Rules} [rules] */
export const boulder = (number, owner = null, rules = null) =>
  span(
    "boulder",
    stoneArt(rules, number, "rock"),
    span(owner === null ? "" : `tartan seat-${owner}`, number),
  );
