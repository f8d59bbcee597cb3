// The step that a review is at, which outlasts a reload and a visit to another screen.

import { useState } from "../../platform/dom.js";
import { useTimeout } from "../../platform/hooks.js";
import { keepInHistory } from "../../platform/router.js";

/** @import { Step } from "../../games/common/types.js" */

/** Safari refuses a page that rewrites its history too often, as a drag along the graph would. */
const SETTLING_MS = 400;

/** Where the review was left, or else where its link points. @returns {{ part: number, at?: number } | undefined} */
function wantedPlace() {
  const query = new URLSearchParams(location.search);
  const [part, at] = ["part", "step"].map((name) =>
    Number(/^\d+$/.exec(query.get(name) ?? "")?.[0]),
  );
  return history.state?.review ?? (at >= 0 ? { part: part || 0, at } : undefined);
}

/** A part is kept as soon as it is picked, since its review may take a while. */
export function usePart() {
  const [part, setPart] = useState(() => wantedPlace()?.part ?? 0);
  /** @param {number} picked */
  function pick(picked) {
    keepInHistory({ review: { part: picked } });
    setPart(picked);
  }
  return /** @type {const} */ ([part, pick]);
}

/** `keep` is for just before leaving. @param {Step[]} steps @param {number} part @param {number} near */
export function usePlace(steps, part, near) {
  const wanted = wantedPlace()?.at;
  const [start] = useState(wanted === undefined ? null : Math.min(wanted, steps.length));
  const [at, setAt] = useState(start ?? worstStep(steps, near));
  const keep = () => keepInHistory({ review: { part, at } });
  useTimeout(keep, SETTLING_MS, [at]);
  /** @param {number} index */
  const go = (index) => setAt(Math.max(0, Math.min(steps.length, index)));
  return { at, go, keep, wasWanted: start !== null };
}

/** The first step, if the seat made no mistake. @param {Step[]} steps @param {number} seat */
function worstStep(steps, seat) {
  const losses = steps.map((step) =>
    step.seat === seat && step.decision?.mark ? step.decision.loss : 0,
  );
  return Math.max(0, losses.indexOf(Math.max(...losses)));
}
