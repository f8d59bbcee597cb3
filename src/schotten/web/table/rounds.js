// The finished rounds of a match, which a table's state leaves out.

import { api } from "../lib/api.js";
import { range, useEffect, useMemo, useState } from "../lib/dom.js";

/** @import { State, Table, View } from "../types.js" */

/** About as many as the log has room for. */
const MOST_FETCHED = 6;

/**
 * @param {State | null} state
 * @param {number} setbacks Each may have undone a round's end.
 * @returns {Table["rounds"]}
 */
export function useRounds(state, setbacks) {
  const known = useMemo(
    () => ({ views: /** @type {Table["rounds"]} */ ([]), asked: new Set() }),
    [setbacks],
  );
  const [, redraw] = useState({});

  /** @param {number} index */
  async function fetchRound(index) {
    known.asked.add(index);
    /** @type {{ view: View } | null} */
    const answer = await api(`/tables/${state?.id}/rounds/${index + 1}`).catch(() => null);
    if (!answer) known.asked.delete(index); // the next state tries again
    known.views[index] = answer?.view ?? null;
    redraw({});
  }
  useEffect(() => {
    const finished = range((state?.view?.round ?? 1) - 1).slice(-MOST_FETCHED);
    for (const index of finished) if (!known.asked.has(index)) fetchRound(index);
  }, [state]);
  return known.views;
}
