// Dice, drawn and typed in.

import { classes, div, h, p, range, useState } from "../lib/dom.js";
import { useShortcuts } from "../lib/keys.js";
import { Button } from "../ui/controls.js";

/** @typedef {import("./types.js").Face} Face */

/** Each face's pips, as cells of a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {Face[]} */
export const RISK_FACES = [1, 2, 3, 4, "green", "red"];

/** @param {number} value */
export function die(value) {
  const pips = PIPS[value - 1].map((cell) =>
    h("circle", { cx: 6.5 + (cell % 3) * 5.5, cy: 6.2 + Math.floor(cell / 3) * 5.5, r: 2.1 }),
  );
  const named = { role: "img", "aria-label": String(value) };
  return h("svg", { class: "die", viewBox: "0 0 24 24", ...named }, pips);
}

/** @param {Face} face */
export function riskDie(face) {
  const colour = typeof face === "string" && face;
  const mark = colour
    ? h("path", { d: face === "green" ? "M6 12.5l4 4 8-9" : "M7 7l10 10M17 7L7 17" })
    : h("text", { x: 12, y: 16.2, "text-anchor": "middle" }, `+${face}`);
  const named = { role: "img", "aria-label": `Risk die: ${face}` };
  return h("svg", { class: classes("die risk-die", colour), viewBox: "0 0 24 24", ...named }, mark);
}

/**
 * Asks for what real dice show, one at a time, and hands back the move with its dice.
 * @param {{ move: string, rival?: string, onMove: (move: string) => void, onCancel: () => void }} props
 */
export function DiceEntry({ move, rival, onMove, onCancel }) {
  const [given, setGiven] = useState(/** @type {Face[]} */ ([]));
  const own = ["Your first die", "Your second die"];
  const theirs = rival ? [`${rival}: first die`, `${rival}: second die`] : [];
  const questions = move === "risk" ? ["The risk die"] : [...theirs, ...own];
  const faces = move === "risk" ? RISK_FACES : range(6).map((index) => index + 1);
  /** @param {Face} face */
  function enter(face) {
    const all = [...given, face];
    if (all.length < questions.length) setGiven(all);
    else onMove(`${move} = ${all.join(" ")}`);
  }
  /** @param {Face} face */
  const draw = (face) => (move === "risk" ? riskDie(face) : die(Number(face)));
  useShortcuts({
    ...Object.fromEntries(faces.map((face) => [String(face)[0], () => enter(face)])),
    escape: onCancel,
  });
  const buttons = faces.map((face) =>
    h("button", { type: "button", onClick: () => enter(face) }, draw(face)),
  );
  const question = questions[given.length];
  return div(
    "dice-entry",
    div(
      "row centred",
      given.map(draw),
      p("question", h("b", { role: "status" }, question)),
      h(Button, { label: "Cancel", kind: "quiet", onClick: onCancel }),
    ),
    h("div", { class: "faces", role: "group", "aria-label": question }, buttons),
  );
}
