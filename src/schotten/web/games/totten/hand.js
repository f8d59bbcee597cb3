// The cards in a hand: mine face up, anybody else's from behind.

import { classes, h, range, useRef } from "../../platform/dom.js";
import { list, loadMessages, t } from "../../platform/i18n.js";
import { arrowsOver } from "../../platform/keys.js";
import { cardBack, cardFace, cardPhrase, isTactic, pieceName } from "./cards.js";
import { drag } from "./drag.js";
import { readMove } from "./moves.js";

/** @import { TottenView } from "./types.js" */

loadMessages("totten");

/** @param {import("./field.js").Props & { cards: string[] }} props */
export function Hand({ view, cards, steps, highlights }) {
  const latest = useRef(steps); // a drag outlasts the render that began it
  latest.current = steps;
  const advised = Object.keys(highlights?.moves ?? {}).map((move) => readMove(move).card);
  const worse = highlights?.worse && readMove(highlights.worse).card;
  const choosing = steps.all.some((move) => move.card);

  /** @param {number} stone */
  function onDrop(stone) {
    const move = latest.current.stones.get(stone);
    if (move) latest.current.commit(move);
  }

  const buttons = cards.map((card, index) => {
    const twin = cards.indexOf(card) < index;
    const playable = steps.all.some((move) => move.card === card);
    const picked = steps.card === card && !twin;
    const button = {
      key: twin ? `second ${card}` : card,
      type: "button",
      class: classes(
        "held",
        choosing && !playable && "idle",
        advised.includes(card) && "advised",
        card === worse && advised.filter((each) => each === card).length < 2 && "worse",
      ),
      "aria-pressed": picked,
      "data-card": card,
      "data-playable": playable ? "" : undefined,
      "data-piece": twin ? undefined : pieceName(card, view.seat),
      "data-from": `deck ${isTactic(card) ? "tactic" : "clan"}`,
      /** @param {PointerEvent} event */
      onPointerDown: (event) => drag(event, { onStart: () => steps.pick(card), onDrop }),
      /** @param {{ currentTarget: HTMLElement }} event */
      onClick: ({ currentTarget }) =>
        currentTarget.hasAttribute("data-dragged") || steps.pick(picked ? undefined : card),
    };
    return h("button", button, cardFace(card));
  });
  const group = { role: "group", "aria-label": t("hand-mine"), onKeyDown: arrowsOver("button") };
  return h(
    "div",
    { class: "hand", style: { "--held": Math.max(7, cards.length) }, ...group },
    buttons,
  );
}

/** @param {TottenView} view @param {number} seat @param {"near" | "far"} where
 * @param {number | null} [knower] Whose known cards the view has, if not its own seat's. */
export function hiddenHand(view, seat, where, knower) {
  const [size, tactics] = [view.hand_sizes[seat], view.tactics_held[seat]];
  const known = seat === (knower ?? view.seat) ? [] : view.known_in_other_hand;
  const hand = t(tactics ? "hand-hidden.tactics" : "hand-hidden", { count: size, tactics });
  const label = known.length ? t("hand-known", { hand, cards: list(known.map(cardPhrase)) }) : hand;
  const hidden = size - known.length;
  const clan = hidden - tactics + known.filter(isTactic).length;
  const backs = range(size).map((index) =>
    h(
      "span",
      {
        class: index < hidden ? undefined : "known",
        "data-piece": index ? undefined : `${where} hand`,
      },
      index < hidden
        ? cardBack(index < clan ? "clan" : "tactic")
        : cardFace(known[index - hidden], "small"),
    ),
  );
  const named = { role: "img", "aria-label": label, title: label };
  return h(
    "div",
    { class: where === "far" ? "backs" : "hand", style: { "--held": Math.max(7, size) }, ...named },
    backs,
  );
}
