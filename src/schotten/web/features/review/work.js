// A review while the coach works on it.

import { insist, isPassing } from "../../client/retry.js";
import { useEffect } from "../../platform/dom.js";
import { useStateFor } from "../../platform/hooks.js";

/**
 * Begins once there is a way to `ask`, and anew for another `part`. Leaving cancels the work.
 * It outlasts a `delay`, such as a lost connection, and only an `error` ends it.
 * @template T
 * @param {((signal: AbortSignal, onProgress: (done: number) => void) => Promise<T>) | undefined} ask
 * @param {number | null} part
 */
export function useWork(ask, part) {
  /** @type {{ done: number, review?: T, delay?: Error, error?: Error }} */
  const begun = { done: 0 };
  const [work, setWork] = useStateFor(begun, part);
  useEffect(() => {
    if (!ask) return undefined;
    const leaving = new AbortController();
    let done = 0;
    /** @param {number} share */
    function onProgress(share) {
      done = share;
      setWork({ done });
    }
    /** @param {Error} delay */
    function bears(delay) {
      if (isPassing(delay)) setWork({ done, delay });
      return isPassing(delay);
    }
    insist(() => ask(leaving.signal, onProgress), bears, leaving.signal).then(
      (review) => setWork({ done: 1, review }),
      (error) => leaving.signal.aborted || setWork({ done: 0, error }),
    );
    return () => leaving.abort();
  }, [Boolean(ask), part]);
  return work;
}
