// The list of a review's mistakes. Those that miss the same move are one entry: the dearest.

import { h, p, span, useEffect, useRef } from "../../platform/dom.js";
import { list, loadMessages, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { entry, markTag, stepName, stepNumber } from "./entries.js";

/** @import { Review } from "../../games/common/types.js" */

loadMessages("review");

/** @param {{ review: Review, names: string[], at: number, look: (index: number) => void }} props */
export function Mistakes({ review, names, at, look }) {
  const { steps } = review;
  const all = useRef(/** @type {HTMLOListElement | null} */ (null));
  useEffect(() => showCurrent(all.current), [at]);
  const firsts = steps.map(({ repeats }, index) => repeats ?? index);
  const loss = (/** @type {number} */ index) => steps[index].decision?.loss ?? 0;
  const rows = steps.flatMap((step, index) => {
    const { decision } = step;
    if (!decision?.mark) return [];
    const alike = [...steps.keys()].filter((each) => firsts[each] === firsts[index]);
    if (alike.toSorted((a, b) => loss(b) - loss(a))[0] !== index) return [];
    const others = alike.filter((each) => each !== index);
    const numbers = list(others.map((each) => String(stepNumber(steps[each], each))));
    const detail = [
      say(decision, "title"),
      others.length > 0 && t("review-mistakes.again", { count: others.length, numbers }),
    ];
    const name = [stepName(step, index, names), span("hint", detail.filter(Boolean).join(" · "))];
    return entry(name, markTag(decision), alike.includes(at), () => look(index));
  });
  return [
    h("h2", null, t("review-mistakes")),
    rows.length
      ? h("ol", { class: "plain entries slips", ref: all }, rows)
      : p("muted", none(review)),
  ];
}

/** @param {Review} review */
function none({ steps, unnamed }) {
  if (unnamed !== null) return t("review-mistakes.unknown");
  const isPartial = steps.some(({ loss }) => loss === null);
  return isPartial ? t("review-mistakes.none-judged") : t("review-mistakes.none");
}

/** Scrolls the list alone: on a phone, `scrollIntoView` would take the board away. @param {HTMLElement | null} all */
function showCurrent(all) {
  const row = all?.querySelector("[aria-current=true]");
  if (!row || !all) return;
  const [inner, outer] = [row.getBoundingClientRect(), all.getBoundingClientRect()];
  all.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}
