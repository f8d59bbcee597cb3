import { h } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { say } from "../lib/said.js";

loadMessages("analysis");

/** Whether the figures are exact, or still being refined. @param {import("./types.js").Figures | undefined} figures */
export function basisTag(figures) {
  const basis = figures?.hint.exact ? "exact" : figures?.final ? "estimate" : "refining";
  const title = figures && say(figures.hint, "basis");
  return h("span", { class: `tag basis ${basis}`, title }, t(`analysis-basis-${basis}`));
}
