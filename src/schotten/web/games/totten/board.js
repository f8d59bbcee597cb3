// The Totten board. It knows no rules: it offers the moves that it is handed.

import { div, h, loadStyles, span, useRef, useState } from "../../platform/dom.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { useGuidedFocus } from "../../platform/keys.js";
import { useGlide } from "../../platform/motion.js";
import { preferences, setPreference, useStored } from "../../platform/storage.js";
import { moor } from "../../ui/art.js";
import { Button } from "../../ui/controls.js";
import { NamePlate } from "../../ui/plate.js";
import { cardBack, cardFace, cardPhrase, sortHand, stoneArt } from "./cards.js";
import { Field } from "./field.js";
import { Hand, hiddenHand } from "./hand.js";
import { useSteps } from "./moves.js";
import { Prompt } from "./prompt.js";
import { Discards, Reference } from "./reference.js";

/** @import { Deck, Props, TottenView } from "./types.js" */

loadStyles("games/totten/board.css", "games/totten/field.css", "games/totten/reference.css");
loadMessages("totten");

const DIALOGS = { reference: Reference, discards: Discards };

/** Where the keyboard goes at each step of a move, best first. */
const NEXT_CONTROLS = [
  ".cover",
  ".result .button",
  "[data-target]",
  ".prompt [data-move='done']",
  ".place[data-move]",
  ".prompt [data-move]",
  ".held[aria-pressed='true']",
  ".held[data-playable]",
  ".held",
];

/** @param {Props} props */
export function TottenBoard(props) {
  const { view, moves, onMove, overlay, near = view.seat ?? 0 } = props;
  setVocabulary(view.rules);
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [open, setOpen] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const { sort } = useStored(preferences);
  const steps = useSteps(view, moves, onMove);
  const cards = sortHand(view.hand, sort);
  useGlide(root, `${view.history.length} ${cards}`);
  useGuidedFocus(
    root,
    NEXT_CONTROLS,
    `${moves.length > 0} ${view.phase} ${steps.card} ${steps.target}`,
  );
  const parts = { ...props, near, steps };
  const otherSort = sort === "colour" ? "strength" : "colour";
  const hand = view.seat === near ? h(Hand, { ...parts, cards }) : hiddenHand(view, near, "near");
  return h(
    "div",
    { class: "board totten", ref: root },
    div(
      "camp far",
      standing(props, 1 - near),
      hiddenHand(view, 1 - near, "far", props.knower),
      div(
        "piles",
        deck(view, "clan", steps),
        view.rules.tactics && [
          deck(view, "tactic", steps),
          discardPile(view, () => setOpen("discards")),
        ],
      ),
    ),
    moor(h(Field, parts)),
    props.controls
      ? div("camp near own", props.controls({ ...parts, cards }))
      : div(
          "camp near",
          overlay ? div("instead", overlay) : [h(Prompt, parts), hand],
          standing(props, near),
          div(
            "tools",
            props.tools,
            view.seat === near &&
              !overlay &&
              h(Button, {
                label: t(`sort-by-${otherSort}`),
                title: t(`sort-by-${otherSort}.title`),
                icon: "sort",
                kind: "quiet",
                onClick: () => setPreference({ sort: otherSort }),
              }),
            h(Button, {
              label: t("formations"),
              icon: "rank",
              kind: "quiet",
              onClick: () => setOpen("reference"),
            }),
          ),
        ),
    open && h(DIALOGS[open], { view, onClose: () => setOpen(null) }),
  );
}

/** A seat's plate, with its stones, tactic cards played and points. @param {Props} props @param {number} seat */
function standing({ view, names, plate }, seat) {
  const stones = view.stones.filter((stone) => stone.owner === seat).length;
  /** @param {string} label @param {...import("../../platform/dom.js").Children} shown */
  const figure = (label, ...shown) =>
    h("span", { role: "img", "aria-label": label, title: label }, ...shown);
  const played = view.tactics_played[seat];
  return div(
    "standing",
    plate ? plate(seat) : h(NamePlate, { seat, name: names[seat] }),
    span(
      "tally",
      figure(t("tally-stones", { count: stones }), stoneArt(view.rules, 1, "pebble"), stones),
      view.rules.tactics &&
        figure(t("tally-tactics", { count: played }), cardBack("tactic"), played),
      view.scores && span("points", t("tally-points", { count: view.scores[seat] })),
    ),
  );
}

/** @param {TottenView} view @param {Deck} name @param {import("./moves.js").Steps} steps */
function deck(view, name, steps) {
  const left = view.decks[name];
  const move = steps.all.find(({ text }) => text === `draw ${name}`);
  const top = view.known_in_decks.find((known) => known.deck === name && !known.depth)?.card;
  const size = t(`deck-${name}`, { count: left });
  const label = top ? t("known-on-top", { deck: size, card: cardPhrase(top) }) : size;
  const pile = { class: left ? "pile" : "pile empty", "data-piece": `deck ${name}`, title: label };
  const shown = [
    top ? span("", cardFace(top, "small")) : left > 0 && cardBack(name),
    span("left", left),
  ];
  return move
    ? h(
        "button",
        {
          ...pile,
          type: "button",
          "aria-label": t("draw-from", { deck: label }),
          onClick: () => steps.commit(move.text),
        },
        shown,
      )
    : h("span", { ...pile, role: "img", "aria-label": label }, shown);
}

/** @param {TottenView} view @param {() => void} onClick */
function discardPile({ discard }, onClick) {
  const top = discard.at(-1);
  const label = t("discard-pile", { count: discard.length });
  return h(
    "button",
    {
      type: "button",
      class: top ? "pile discard" : "pile discard empty",
      title: label,
      onClick,
    },
    span("unseen", top ? t("discard-pile-top", { count: discard.length }) : label),
    top &&
      h("span", { key: top, "data-piece": top, "data-from": "far hand" }, cardFace(top, "small")),
    h("span", { class: "left", "aria-hidden": true }, discard.length),
  );
}
