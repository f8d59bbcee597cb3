// Some positions one after another, and how they went.

import { classes, div, h, p } from "../../platform/dom.js";
import { useTitle } from "../../platform/hooks.js";
import { t } from "../../platform/i18n.js";
import { icon } from "../../ui/art.js";
import { Button, LinkButton } from "../../ui/controls.js";
import { Gate } from "../../ui/page.js";
import { useLearner } from "./learner.js";
import { allIds, lastMet } from "./plan.js";
import { Position, useAnswer } from "./position.js";

/**
 * A position counts as done if it has been answered `since` that time, on any device.
 * @param {{ catalogue: import("./plan.js").Catalogue, ids: string[], since: number, title: string,
 *   pool?: string, onMore: (() => void) | 0 }} props
 */
export function Round({ catalogue, ids: chosen, since, title, pool, onMore }) {
  useTitle(title);
  const learner = useLearner();
  const [latest, onAnswer] = useAnswer();
  const known = new Set(allIds(catalogue, learner));
  const ids = chosen.filter((id) => known.has(id));
  const isDone = (/** @type {string} */ id) => lastMet(learner, id) >= since;
  // It stays in view until I go on, unless it is another day's or another person's.
  const answer = latest && ids.includes(latest.id) && isDone(latest.id) ? latest : undefined;
  const id = answer?.id ?? ids.find((each) => !isDone(each));
  if (id) {
    const count = t("round-count", { number: ids.indexOf(id) + 1, all: ids.length });
    const onNext = () => onAnswer(undefined);
    return h(Position, { key: id, id, count, answer, onAnswer, onNext });
  }
  const results = ids.map((each) => Boolean(learner.training[each]?.right));
  const right = results.filter(Boolean).length;
  const marks = results.map((isRight) =>
    h("li", { class: classes(!isRight && "missed") }, icon(isRight ? "check" : "close")),
  );
  return h(
    Gate,
    { title },
    ids.length
      ? [
          h("ul", { class: "plain round-marks", "aria-hidden": true }, marks),
          p("", h("b", null, t("round-over", { right, all: ids.length }))),
          right < ids.length && p("muted", t("round-over.missed")),
        ]
      : p("muted", t("round-empty")),
    div(
      "row centred",
      h(LinkButton, { href: "/", label: t("play"), kind: "primary" }),
      onMore ? h(Button, { label: t("round-more"), onClick: onMore }) : null,
    ),
    div(
      "row centred tight",
      h(LinkButton, { href: `/lessons/${pool ?? ""}`, label: t("round-lessons"), kind: "quiet" }),
      h(LinkButton, { href: `/progress/${pool ?? ""}`, label: t("round-progress"), kind: "quiet" }),
    ),
  );
}
