// The coach's figures for a position: rough ones at once, and better ones while it stays in view.

import { api } from "../../client/api.js";
import { useState } from "../../platform/dom.js";
import { useTimeout } from "../../platform/hooks.js";
import { useRetried } from "../../client/retry.js";
import { patiently } from "../../games/coach.js";

/** @import { Figures } from "../../games/study/types.js" */

/** Before each deeper look. Someone who is tapping in a game has moved on by then. */
const PAUSES_MS = [500, 1000];

/** @param {string | null} record Null where there is nothing to judge. @returns {{ figures?: Figures, error?: Error }} */
export function useFigures(record) {
  const [wanted, want] = useState({ record, depth: 0 });
  const depth = wanted.record === record ? wanted.depth : 0;
  async function ask() {
    if (!record) return null;
    const answer = await api("/coach/figures", { body: { record, depth }, signal: patiently() });
    return { record, ...answer };
  }
  const { value, latest, error } = useRetried(ask, `${depth} ${record}`);
  const deeper = () => want({ record, depth: depth + 1 });
  useTimeout(deeper, value && !value.final ? PAUSES_MS[depth] : null, [value]);
  return { figures: latest?.record === record ? latest : undefined, error };
}
