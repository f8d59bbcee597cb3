// The table's Totten board in a study. Under the stones lies the hand to play, with every move's
// chance; where a card is unknown, every card that it could be.

import { cardGrid } from "../../games/totten/grid.js";
import { figure, moveName } from "../../games/coach-words.js";
import { div, h, p, span, useState } from "../../platform/dom.js";
import { useStateFor } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { TottenBoard } from "../../games/totten/board.js";
import { TACTICS, cardFace, clanCards } from "../../games/totten/cards.js";
import { Hand } from "../../games/totten/hand.js";
import { readMove } from "../../games/totten/moves.js";
import { summarise } from "../../games/totten/narrate.js";
import { Prompt } from "../../games/totten/prompt.js";
import { Button, IconButton } from "../../ui/controls.js";
import { basisTag } from "./basis.js";
import { LikelyCards } from "./likely.js";

/** @import { BoardProps } from "../../games/study/types.js" */
/** @typedef {Parameters<typeof Hand>[0]} Parts */

loadMessages("analysis");

/** So many moves are marked on the board before a card is picked. */
const MARKED = 3;

/** @param {BoardProps} props */
export function StoneBoard(props) {
  const { position, figures, names, near, onMove } = props;
  const { view, record, draw, known: knower } = position;
  const [skipped, skip] = useStateFor(false, record);
  const [guessing, setGuessing] = useStateFor(false, record);
  const asked = skipped ? null : draw;
  const rated = figures?.hint.moves ?? [];
  const labels = rated.map((option) => [option.move, figure(option, rated[0])]);
  const highlights = {
    moves: Object.fromEntries(labels.slice(0, MARKED)),
    picked: Object.fromEntries(labels),
    stones: view.seat === near ? figures?.hint.stones : figures?.hint.rival_stones,
  };
  const likely =
    view.seat === near &&
    h(IconButton, { label: t("analysis-likely"), icon: "eye", onClick: () => setGuessing(true) });
  /** @param {Parts} parts */
  function controls(parts) {
    if (asked) return h(Drawn, { ...props, draw: asked, key: record, onSkip: () => skip(true) });
    if (view.player === null) return ending(props);
    if (position.guessed) return [h(Prompt, parts), unknownHand(parts, props)];
    return [h(Prompt, parts), h(Hand, parts), chances(parts, props, likely)];
  }
  const moves = [...(asked ? [] : position.moves), ...position.claims];
  return [
    h(TottenBoard, { view, moves, onMove, names, near, knower, highlights, controls }),
    guessing &&
      h(LikelyCards, { cards: figures?.hint.rival_cards ?? [], onClose: () => setGuessing(false) }),
  ];
}

/** @param {import("../../games/totten/types.js").TottenView} view */
const allCards = ({ rules }) => [...clanCards(rules), ...(rules.tactics ? TACTICS : [])];

/** Every card keeps its place, so that the thumb learns it.
 * @param {Parameters<typeof cardGrid>[0]} grid */
const keypad = (grid) => h("div", { class: "keypad", "data-repeatable": true }, cardGrid(grid));

/** @param {BoardProps & { draw: import("../../games/study/types.js").Draw, onSkip: () => void }} props */
function Drawn({ position: { view }, draw: { by, cards: draws }, onDrawn, onSkip }) {
  const [named, setNamed] = useState(/** @type {string[]} */ ([]));
  /** @param {string[]} cards @param {string} card */
  const count = (cards, card) => cards.filter((each) => each === card).length;
  return [
    div(
      "prompt asked",
      h("p", { role: "status" }, h("b", null, t("analysis-drawn", { count: draws.length }))),
      h(Button, { label: t("analysis-drawn.skip"), onClick: onSkip }),
    ),
    keypad({
      cards: allCards(view),
      chosen: named,
      isOffered: (card) => count(draws[named.length] ?? [], card) > count(named, card),
      onPick: (card) =>
        named.length + 1 < draws.length
          ? setNamed([...named, card])
          : onDrawn(by, [...named, card]),
    }),
  ];
}

/** @param {Parts} parts @param {BoardProps} props */
function unknownHand({ view, steps }, { names }) {
  const faceDown = steps.all.filter(({ card }) => card && card in view.decks);
  const buttons = faceDown.map(({ text }) =>
    h(Button, { label: moveName(text, names), kind: "primary", onClick: () => steps.commit(text) }),
  );
  if (faceDown.length || !steps.all.some(({ card }) => card)) return div("row centred", buttons);
  return keypad({
    cards: allCards(view),
    chosen: steps.card ? [steps.card] : [],
    isOffered: (card) => steps.all.some((move) => move.card === card),
    onPick: steps.pick,
  });
}

/** Best first; with a card picked, only its moves. @param {Parts} parts @param {BoardProps} props @param {import("../../platform/dom.js").Children} likely */
function chances({ steps }, { figures, names }, likely) {
  const all = figures?.hint.moves ?? [];
  const rated = all.filter(({ move }) => !steps.card || readMove(move).card === steps.card);
  const rows = rated.map((option) => {
    const { move } = option;
    const { kind, card = "", stone } = readMove(move);
    const name = moveName(move, names);
    const shown =
      kind === "play"
        ? [
            span("unseen", name),
            h(
              "span",
              { class: "row tight", "aria-hidden": true },
              cardFace(card, "small"),
              "→",
              stone,
            ),
          ]
        : span("", name);
    const button = { type: "button", "data-rated": move, onClick: () => steps.commit(move) };
    return h("li", { key: move }, h("button", button, shown, h("b", null, figure(option, all[0]))));
  });
  return [
    div(
      "counsel",
      basisTag(figures),
      p("muted", rated[0] && say(rated[0], "reason", names)),
      likely,
    ),
    h("ol", { class: "plain chances", "aria-label": t("analysis-chances") }, rows),
  ];
}

/** @param {BoardProps} props */
const ending = ({ position: { view, may_go_on: mayGoOn }, names, onGoOn }) =>
  div(
    "result",
    h("h2", null, view.winner === null ? t("a-draw") : t("wins", { who: names[view.winner] })),
    p("muted", summarise(view, names)),
    mayGoOn && h(Button, { label: t("analysis-late.go-on"), onClick: onGoOn }),
  );
