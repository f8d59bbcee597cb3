// What a review opens with. The coach has worked it out: this only words it.

import { div, h, p, span } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { Fold, LinkButton } from "../../ui/controls.js";
import { meter } from "../../games/coach.js";
import { swing } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { entry, markTag, stepName } from "./entries.js";
import { useWork } from "./work.js";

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
    ruling(verdict, names),
    people.map((seat) => ratings[seat] && p("level", say(ratings[seat], "text", names))),
    review.unnamed !== null && unnamedDraw(review.unnamed, review, subject),
    moments.length > 0 && [
      h("h2", null, t(review.result?.includes(1) ? "review-moments" : "review-moments.open")),
      h("ol", { class: "plain entries moments" }, moments),
    ],
    subject.game === "totten" &&
      review.parts.length > 1 &&
      h(Fold, { name: "match", title: t("review-match") }, h(WholeMatch, { subject, names })),
  ];
}

/** @param {unknown} verdict @param {string[]} names */
const ruling = (verdict, names) =>
  p(
    "ruling-on-play",
    h("b", null, say(verdict, "play", names)),
    " ",
    say(verdict, "luck", names),
    " ",
    say(verdict, "result", names),
  );

/** It takes a review of every round, so it waits to be asked for. @param {{ subject: Reviewed, names: string[] }} props */
function WholeMatch({ subject, names }) {
  const { done, review, delay, error } = useWork(subject.fetchMatch, null);
  if (error) return p("muted", error.message);
  if (delay) return p("muted", t("reviewing.delayed"));
  return review ? ruling(review, names) : meter(t("reviewing.progress"), done);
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
