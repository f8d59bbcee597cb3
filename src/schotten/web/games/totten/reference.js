// What a player looks up: the ranking of formations, and the cards already seen.

import { classes, div, h, p, span } from "../../platform/dom.js";
import { list, loadMessages, t } from "../../platform/i18n.js";
import { art } from "../../ui/art.js";
import { Dialog } from "../../ui/dialog.js";
import { COLOURS, cardFace, cardPhrase, cardTitle, clanCards, strengthOf } from "./cards.js";

/** @import { TottenView } from "./types.js" */

loadMessages("totten");

/** An example of each, strongest first. */
const FORMATIONS = {
  "colour-run": "r4 r5 r6",
  "three-of-a-kind": "y8 g8 p8",
  colour: "b2 b5 b9",
  run: "o1 p2 g3",
  sum: "g2 y6 r9",
};

export const ranking = () =>
  h(
    "ol",
    { class: "plain ranking", "aria-label": t("ranking") },
    Object.entries(FORMATIONS).map(([name, cards]) =>
      h(
        "li",
        null,
        span(
          "row tight",
          cards.split(" ").map((card) => cardFace(card, "small")),
        ),
        span("", h("b", null, t(`formation-${name}`)), span("hint", t(`ranking-${name}`))),
      ),
    ),
  );

/** Every clan card: face up, in my hand, or still unseen. @param {TottenView} view */
export function seenGrid(view) {
  const faceUp = [...view.stones.flatMap((stone) => stone.cards.flat()), ...view.discard];
  const rows = COLOURS.map((letter) => {
    const cards = clanCards(view.rules).filter((card) => card[0] === letter);
    const unseen = cards.filter((card) => !faceUp.includes(card) && !view.hand.includes(card));
    const cells = cards.map((card) =>
      span(
        classes(faceUp.includes(card) && "gone", view.hand.includes(card) && "mine"),
        strengthOf(card),
      ),
    );
    const strengths = list(unseen.map((card) => String(strengthOf(card))));
    const label = t(strengths ? "seen.some" : "seen.all", { colour: letter, strengths });
    return h(
      "div",
      { class: `clan-${letter}`, role: "img", "aria-label": label },
      art(`suit-${letter}`, "suit"),
      cells,
    );
  });
  return div("seen", rows, p("hint", t("seen.key")), whereabouts(view));
}

/** Where the cards are that I have put back. @param {TottenView} view */
const whereabouts = (view) =>
  [
    ...view.known_in_decks.map(({ card, depth }) =>
      t("known-in-deck", { card: cardTitle(card), depth }),
    ),
    ...view.known_in_other_hand.map((card) => t("known-in-hand", { card: cardPhrase(card) })),
  ].map((text) => p("hint known", text));

/** @param {{ view: TottenView, onClose: () => void }} props */
export function Reference({ view, onClose }) {
  return h(
    Dialog,
    { title: t("reference"), wide: true, onClose },
    div("reference", div("stack", ranking(), p("hint", t("ranking.tie"))), seenGrid(view)),
  );
}

/** @param {{ view: TottenView, onClose: () => void }} props */
export function Discards({ view, onClose }) {
  const cards = view.discard.map((card) => cardFace(card));
  return h(
    Dialog,
    { title: t("discards"), onClose },
    cards.length ? div("row discards", cards) : p("muted", t("discards.empty")),
  );
}
