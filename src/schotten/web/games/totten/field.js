// The nine stones, each in a lane with the cards on its two sides.

import { classes, h, span } from "../../platform/dom.js";
import { loadMessages, percent, t } from "../../platform/i18n.js";
import { arrowsOver } from "../../platform/keys.js";
import { notify } from "../../ui/notices.js";
import { boulder, cardFace, formationId, isMode, pieceName, tacticArt } from "./cards.js";
import { readMove } from "./moves.js";
import { describeStone } from "./narrate.js";

/** @import { Stone } from "./types.js" */
/** @typedef {import("./types.js").Props & { near: number, steps: import("./moves.js").Steps }} Props */

loadMessages("totten");

/** @param {string} mode @param {Stone} stone */
const modeNote = (mode, { size }) => (mode === "mud" ? t("lane-mud", { size }) : t("lane-blind"));

/** @param {Props} props */
export function Field(props) {
  const { stones } = props.view;
  const deep = Math.max(...stones.map((stone) => stone.size));
  const depth = { style: { "--deep": deep }, "data-deep": deep };
  const { card, targets, target } = props.steps;
  const places = card ? "[data-stone][data-move]" : "[data-stone]";
  const onKeyDown = arrowsOver(targets.size && !target ? "[data-target]" : places);
  return h(
    "ol",
    { class: "plain lanes", ...depth, "aria-label": t("stones"), onKeyDown },
    stones.map((stone, index) => lane(props, stone, index + 1)),
  );
}

/** @param {Props} props @param {Stone} stone @param {number} number */
function lane(props, stone, number) {
  const { names, near, steps, highlights, onStone } = props;
  const move = steps.stones.get(number);
  const description = describeStone(stone, number, names);
  const advice = Object.entries((steps.card && highlights?.picked) || (highlights?.moves ?? {}))
    .map(([text, label]) => ({ ...readMove(text), label, worse: text === highlights?.worse }))
    .filter((each) => each.stone === number && (!steps.card || each.card === steps.card));
  const look = classes(
    "lane",
    move && "lit",
    stone.owner !== null && `seat-${stone.owner} won-${stone.owner === near ? "near" : "far"}`,
    (advice.length || highlights?.places?.includes(number)) && "advised",
    advice.length === 1 && advice[0].worse && "worse",
  );
  const button = {
    type: "button",
    class: "place",
    "data-stone": number,
    "data-move": move,
    "aria-label": move
      ? t(steps.card ? "lane-play" : "lane-claim", { stone: description })
      : description,
    title: stone.reason || stone.modes.length ? description : undefined,
    tabIndex: number === 1 ? 0 : -1,
    onClick: () => (move ? steps.commit(move) : onStone ? onStone(number) : notify(description)),
  };
  const modes = stone.modes.map((mode) =>
    h(
      "span",
      { class: `mode ${mode}`, "data-piece": mode, "data-from": "far hand" },
      tacticArt(mode, "figure"),
    ),
  );
  // The stone has room for the best move there, and for the one that is shown as a fault.
  const best = advice.find(({ worse }) => !worse);
  const labels = advice
    .filter((each) => each.label && (each === best || each.worse))
    .map(({ card, label, worse }) =>
      span(classes("advice-label", worse && "worse"), card && cardFace(card, "small"), label),
    );
  return h(
    "li",
    { class: look },
    h("button", button),
    side(props, stone, number, 1 - near),
    h(
      "span",
      { class: "stone", "data-piece": `stone ${number}`, "aria-hidden": true },
      boulder(number, stone.owner, props.view.rules),
    ),
    span("modes", modes),
    side(props, stone, number, near),
    span("labels", labels),
    highlights?.stones &&
      stone.owner === null &&
      stoneChance(highlights.stones[number - 1], number),
    highlights?.notes?.[number],
  );
}

/** @param {number} share @param {number} stone */
function stoneChance(share, stone) {
  const label = t("lane-chance", { stone, chance: percent(share) });
  const named = { role: "img", "aria-label": label, title: label };
  return h(
    "span",
    { class: "stone-chance", style: { "--share": share }, ...named },
    percent(share),
  );
}

/** @param {Props} props @param {Stone} stone @param {number} number @param {number} seat */
function side(props, stone, number, seat) {
  const { view, near, steps } = props;
  const made = stone.formations[seat];
  const lands = seat === view.seat && steps.card && !isMode(steps.card) && steps.stones.has(number);
  const mode = stone.modes.at(seat === near ? 0 : -1);
  const name = made && t("lane-formation", { formation: formationId(made.name) });
  return h(
    "span",
    {
      class: classes("side", seat === near ? "near" : "far", stone.owner === 1 - seat && "beaten"),
    },
    h(
      "span",
      { class: "formation", "aria-hidden": true },
      made
        ? span("", name, " ", h("b", null, made.sum))
        : mode && h("i", null, modeNote(mode, stone)),
    ),
    stone.cards[seat].map((card, depth) => laidCard(props, card, number, seat, depth)),
    lands && h("span", { class: "laid slot", style: { "--depth": stone.cards[seat].length } }),
  );
}

/** @param {Props} props @param {string} card @param {number} number @param {number} seat @param {number} depth */
function laidCard({ view, near, steps, highlights }, card, number, seat, depth) {
  const last = view.history.findLast((event) => event.stone && event.kind !== "claim");
  const isLast =
    last?.seat === seat && last.stone === number && (last.target ?? last.card) === card;
  // With a Joker on each side, only the side tells which one is meant.
  const reachable = steps.card !== undefined && view.target_sides[steps.card] === seat;
  const aimed = Object.keys(highlights?.moves ?? {}).filter(
    (move) => readMove(move).target === card,
  );
  const piece = {
    key: card,
    class: classes(
      "laid",
      isLast && "last",
      reachable && steps.target && (steps.target === card ? "picked" : "passed-over"),
      aimed.length > 0 && "advised",
      aimed.length === 1 && aimed[0] === highlights?.worse && "worse",
    ),
    style: { "--depth": depth },
    "data-piece": pieceName(card, seat),
    "data-from": seat === near ? "near hand" : "far hand",
  };
  if (!reachable || !steps.targets.has(card))
    return h("span", { ...piece, "aria-hidden": true }, cardFace(card));
  const picked = steps.target === card;
  const button = {
    type: "button",
    "data-target": steps.target ? undefined : card,
    "aria-pressed": picked,
    onClick: () => steps.aim(picked ? undefined : card),
  };
  return h(
    "button",
    { ...piece, ...button },
    cardFace(card),
    span("unseen", t("lane-target", { stone: number })),
  );
}
