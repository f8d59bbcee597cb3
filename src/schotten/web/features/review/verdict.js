// What a review opens with. The coach has worked it out: this only words it.

import { div, h, p, span } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { LinkButton } from "../../ui/controls.js";
import { swing } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { entry, markTag, stepName } from "./entries.js";

/** @import { Review } from "../../games/common/types.js" */
/** @import { Reviewed } from "./reviewed.js" */

loadMessages("review", "message-review");

/**
 * @param {{ review: Review, subject: Reviewed, names: string[], people: number[], at: number,
 *   look: (index: number) => void }} props
 */
export function Verdict({ review, subject, names, people, at, look }) {
  const { verdict, steps, ratings } = review;
  const moments = verdict.moments.map(({ step: index, kind, shift }) => {
    const step = steps[index];
    const what = kind === "luck" ? say(step, "event", names) : undefined;
    const tag =
      step.decision && !what
        ? markTag(step.decision)
        : span("tag", what && `${t("review-luck")} `, swing(shift[step.seat]));
    return entry(stepName(step, index, names, what), tag, index === at, () => look(index));
  });
  return [
    p(
      "ruling-on-play",
      h("b", null, say(verdict, "play", names)),
      " ",
      say(verdict, "luck", names),
      " ",
      say(verdict, "result", names),
    ),
    people.map((seat) => ratings[seat] && p("level", say(ratings[seat], "text", names))),
    review.unnamed !== null && unnamedDraw(review.unnamed, review, subject),
    moments.length > 0 && [
      h("h2", null, t(review.result?.includes(1) ? "review-moments" : "review-moments.open")),
      h("ol", { class: "plain entries moments" }, moments),
    ],
  ];
}

/** The board asks for the card right after the move that drew it.
 * @param {number} unnamed @param {Review} review @param {Reviewed} subject */
function unnamedDraw(unnamed, review, subject) {
  const next = review.steps.findIndex(({ place }, index) => (place ?? index) > unnamed);
  const href = subject.board(review, next);
  return div(
    "unnamed",
    p("", t("review-unnamed", { number: unnamed + 1 })),
    h(LinkButton, { href, label: t("review-unnamed.name"), kind: "primary" }),
  );
}
