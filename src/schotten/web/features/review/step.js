// The board at one step of a review, with the coach's word on it.

import { h, span } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { swing } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { Explanation } from "../../games/explanation.js";
import { stepName, stepNumber } from "./entries.js";

/** @import { Review, Step } from "../../games/common/types.js" */

loadMessages("review", "message-review");

/**
 * @param {{ review: Review, Board: import("preact").ComponentType<any>, names: string[], near: number,
 *   at: number, controls: import("../../platform/dom.js").Children }} props
 */
export function StepBoard({ review, Board, names, near, at, controls }) {
  const { steps, end } = review;
  const step = steps.at(at);
  if (!step) {
    const title = say(review.verdict, "result", names);
    return h(Explanation, {
      Board,
      names,
      near,
      controls,
      view: end,
      title,
      note: t("review-end"),
    });
  }
  const view = { ...step.view, history: end.history.slice(0, step.events) };
  const first = step.repeats === null ? null : stepNumber(steps[step.repeats], step.repeats);
  const luck = swing(step.luck ?? 0);
  const event = step.event && say(step, "event", names);
  const note = [
    !step.decision && unweighed(step, review),
    first && [" ", t("step.repeats", { number: first })],
    event && span("luck", t(luck === swing(0) ? "step.no-luck" : "step.luck", { event, luck })),
  ];
  const title = stepName(step, at, names);
  return h(Explanation, {
    Board,
    names,
    near,
    controls,
    view,
    title,
    note,
    decision: step.decision,
  });
}

/** @param {Step} step @param {Review} review */
function unweighed({ loss, seat }, { unnamed, unknown }) {
  if (loss !== null) return t("unweighed-forced");
  const isMine = unnamed !== null && !unknown.includes(seat);
  return isMine ? t("review-unnamed", { number: unnamed + 1 }) : t("unweighed-unknown");
}
