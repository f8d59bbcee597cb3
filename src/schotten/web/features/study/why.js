// The study's last move against the best, as a review would explain it.

import { api } from "../../client/api.js";
import { faultText } from "../../client/retry.js";
import { h } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { Dialog } from "../../ui/dialog.js";
import { loadBoard, patiently } from "../../games/coach.js";
import { ExplanationDialog } from "../../games/explanation.js";
import { decision, lineOf } from "../../games/study/lines.js";

/** @import { Position, Study } from "../../games/study/types.js" */

loadMessages("coach", "explanation");

/** @param {{ study: Study, names: string[], near: number, heading: string, onClose: () => void }} props */
export function Why({ study, names, near, heading, onClose }) {
  const { value, error } = useLoaded(() => weigh(study), []);
  if (typeof value === "object")
    return h(ExplanationDialog, { ...value, names, near, heading, onClose });
  const text = error ? faultText(error) : value ? t(`unweighed-${value}`) : t("coach-thinking");
  return h(Dialog, { title: heading, onClose }, h("p", { role: "status" }, text));
}

/** Or why it isn't weighed: a claim, say, is never a mistake. @param {Study} study */
async function weigh(study) {
  const [lines, at] = [lineOf(study), study.at - 1];
  /** @type {Position} */
  const { record, view, guessed } = await api("/coach/board", {
    body: { start: study.start, lines, at },
  });
  if (guessed) return "unknown";
  if (!view.legal_moves.includes(decision(lines[at]))) return "forced";
  const [weighed, Board] = await Promise.all([
    api("/coach/why", { body: { record, move: lines[at] }, signal: patiently() }),
    loadBoard(view.game),
  ]);
  return { view, decision: weighed, Board };
}
