// Tapping in the hand that a game starts with.

import { cardGrid, toggled } from "../../games/totten/grid.js";
import { h } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { TACTICS } from "../../games/totten/cards.js";

loadMessages("analysis");

/** @param {{ tactics?: boolean }} rules @param {import("../../types.js").Info} info */
export const handSize = ({ tactics }, { pieces }) =>
  tactics ? pieces.hand_with_tactics : pieces.hand;

/**
 * @param {{ clan: string[], hand: string[], size: number, tactics?: boolean, used?: string[],
 *   onChange: (hand: string[]) => void }} props
 */
export function HandField({ clan, hand, size, tactics, used = [], onChange }) {
  return h(
    "fieldset",
    { class: "field keypad" },
    h("legend", null, t("analysis-hand.count", { count: hand.length, size })),
    cardGrid({
      cards: tactics ? [...clan, ...TACTICS] : clan,
      chosen: hand,
      isOffered: (card) => hand.includes(card) || (hand.length < size && !used.includes(card)),
      onPick: (card) => onChange(toggled(hand, card)),
    }),
  );
}
