// Typed cards, shown as they were read: g7 is green, whatever a German reader meant by it.

import { h, span } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { cardFace } from "./cards.js";

loadMessages("my-games");

/** @param {import("./types.js").TottenView} view @param {string[]} hand */
export function cardsRead({ stones, discard }, hand) {
  /** @type {[string, string[][]][]} */
  const places = [
    [t("read-hand"), [hand]],
    ...stones.map(
      ({ cards, modes }, index) =>
        /** @type {[string, string[][]]} */ ([
          t("read-stone", { stone: index + 1 }),
          [cards[0], [...cards[1], ...modes]],
        ]),
    ),
    [t("read-discard"), [discard]],
  ];
  const rows = places
    .filter(([, sides]) => sides.flat().length)
    .map(([place, sides]) => {
      const faces = sides.map((cards, seat) => [
        seat > 0 && span("muted", "|"),
        cards.map((card) => cardFace(card, "small")),
      ]);
      return [h("dt", null, place), h("dd", { class: "row tight" }, faces)];
    });
  return (
    rows.length > 0 && [h("h3", null, t("read-cards")), h("dl", { class: "cards-read" }, rows)]
  );
}
