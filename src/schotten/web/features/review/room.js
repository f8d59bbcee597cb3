// A review in view: its verdict, the board at one step, and the ways to the other steps.

import { div, h, useEffect } from "../../platform/dom.js";
import { useTitle } from "../../platform/hooks.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { useShortcuts } from "../../platform/keys.js";
import { navigate } from "../../platform/router.js";
import { Button, IconButton, Select } from "../../ui/controls.js";
import { repeatable } from "../../games/coach.js";
import { sayEach } from "../../games/common/messages.js";
import { Course } from "./course.js";
import { Mistakes } from "./mistakes.js";
import { usePlace } from "./place.js";
import { StepBoard } from "./step.js";
import { Terms } from "./terms.js";
import { Verdict } from "./verdict.js";

loadMessages("review");

/**
 * On a phone, the board lies between the verdict and the mistakes. Once the step is drawn, its stage
 * may be taller than the screen, and then the coach's words come first.
 */
const showBoard = () =>
  requestAnimationFrame(() => {
    for (const part of [".stage", ".stage > .remark"])
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  });

/**
 * @param {{ subject: import("./reviewed.js").Reviewed, Board: import("preact").ComponentType<any>,
 *   review: import("../../games/common/types.js").Review, part: number, setPart: (part: number) => void }} props
 */
export function Room({ subject, Board, review, part, setPart }) {
  const { steps, parts } = review;
  setVocabulary(review.end.rules);
  const { names, near, people } = subject.cast(review);
  const { at, go, keep, wasWanted } = usePlace(steps, part, near);
  useTitle(t("review"));
  useShortcuts({
    arrowleft: () => go(at - 1),
    arrowright: () => go(at + 1),
    home: () => go(0),
    end: () => go(steps.length),
  });
  useEffect(() => void (wasWanted && showBoard()), []);
  /** @param {number} index */
  function look(index) {
    go(index);
    showBoard();
  }
  function onTryAgain() {
    keep();
    return subject.tryAgain?.(review, at);
  }
  function onAnalyse() {
    keep();
    navigate(subject.board(review, at));
  }
  const again = { label: t("review-again"), icon: "again", disabled: at === steps.length };
  const controls = [
    repeatable(
      h(IconButton, { icon: "left", label: t("review-previous"), onClick: () => go(at - 1) }),
      h(IconButton, { icon: "right", label: t("review-next"), onClick: () => go(at + 1) }),
    ),
    subject.tryAgain
      ? [
          h(IconButton, { icon: "branch", label: t("analyse"), onClick: onAnalyse }),
          h(Button, { ...again, kind: "again", onClick: onTryAgain }),
        ]
      : h(Button, { icon: "branch", label: t("analyse"), onClick: onAnalyse }),
  ];
  const options = [...sayEach(review, "parts").entries()];
  const picker = { label: t("review-part"), bare: true, value: part, options, onChange: setPart };
  const shared = { review, names, near, at };
  return div(
    "room study review",
    h(
      "header",
      { class: "summary panel" },
      div("row spread joined", h("h1", null, t("review")), parts.length > 1 && h(Select, picker)),
      h(Verdict, { ...shared, subject, people, look }),
    ),
    div("stage", h(StepBoard, { ...shared, Board, controls })),
    h(
      "section",
      { class: "aside panel", "aria-label": t("review-findings"), tabIndex: 0 },
      h(Course, { ...shared, onPick: go }),
      h(Mistakes, { ...shared, look }),
      h(Terms, { review, names }),
    ),
  );
}
