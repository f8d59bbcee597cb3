// A review while the coach works on it.

import { useEffect } from "../../platform/dom.js";
import { useStateFor } from "../../platform/hooks.js";

/**
 * Begins once there is a way to `ask`, and anew for another `part`. Leaving cancels the work.
 * @template T
 * @param {((signal: AbortSignal, onProgress: (done: number) => void) => Promise<T>) | undefined} ask
 * @param {number | null} part
 */
export function useWork(ask, part) {
  /** @type {{ done: number, review?: T, error?: Error }} */
  const begun = { done: 0 };
  const [work, setWork] = useStateFor(begun, part);
  useEffect(() => {
    const leaving = new AbortController();
    ask?.(leaving.signal, (done) => setWork({ done })).then(
      (review) => setWork({ done: 1, review }),
      (error) => leaving.signal.aborted || setWork({ done: 0, error }),
    );
    return () => leaving.abort();
  }, [Boolean(ask), part]);
  return work;
}
