// A step by name, and as a line in a list that leads to it.

import { h, span } from "../../platform/dom.js";
import { loadMessages, rich, t } from "../../platform/i18n.js";
import { seatName } from "../../games/coach.js";
import { lostPoints, moveName } from "../../games/coach-words.js";

/** @import { Children } from "../../platform/dom.js" */
/** @import { Step } from "../../games/common/types.js" */

loadMessages("review", "explanation");

/** A study goes by the analysis board's numbers. @param {Step} step @param {number} index */
export const stepNumber = ({ place }, index) => (place ?? index) + 1;

/** @param {Step} step @param {number} index @param {string[]} names @param {string} [what] In place of its move. */
export const stepName = (step, index, names, what = moveName(step.move, names)) =>
  rich("step", {
    number: stepNumber(step, index),
    name: seatName(names[step.seat], step.seat),
    move: what,
  });

/** @param {import("../../games/common/types.js").Decision} decision */
export const markTag = (decision) =>
  span(`tag ${decision.mark}`, t(`graded-${decision.mark}`), " ", lostPoints(decision));

/** @param {Children} name @param {Children} tag @param {boolean} isCurrent @param {() => void} onClick */
export const entry = (name, tag, isCurrent, onClick) =>
  h(
    "li",
    null,
    h("button", { type: "button", "aria-current": isCurrent, onClick }, span("", name), tag),
  );
