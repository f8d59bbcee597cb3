// Asking the server for as long as it takes: a phone beside a real table drops in and out of reach.

import { api } from "./api.js";
import { useLayoutEffect, useState } from "../platform/dom.js";
import { word } from "../games/common/messages.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;

/** Whether the server found fault with the question, so that asking again is of no use.
 * @param {any} error */
export const isRefusal = (error) => ["invalid", "too_large"].includes(error.code);

/** Whether the server was out of reach or busy, so that it may answer later. @param {any} error */
export const isPassing = (error) => ["unreachable", "too_many", "unavailable"].includes(error.code);

/**
 * Asks again after each fault that `bears`, with a rest that doubles, until `signal` is aborted.
 * @template T
 * @param {() => Promise<T>} ask @param {(error: any) => boolean} bears @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function insist(ask, bears, signal) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      return await ask();
    } catch (error) {
      if (signal.aborted || !bears(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
    signal.throwIfAborted();
  }
}

/**
 * `value` answers `question`; `latest` is the last answer to any, to show in the meantime.
 * @template T
 * @param {() => Promise<T>} ask @param {string} question
 * @returns {{ value?: T, latest?: T, error?: Error }}
 */
export function useRetried(ask, question) {
  const [held, setHeld] = useState(
    /** @type {{ question?: string, value?: T, latest?: T, error?: Error }} */ ({}),
  );
  useLayoutEffect(() => {
    const leaving = new AbortController();
    /** @param {any} error */
    function bears(error) {
      setHeld(({ latest }) => ({ question, latest, error }));
      return !isRefusal(error);
    }
    insist(ask, bears, leaving.signal).then(
      (value) => leaving.signal.aborted || setHeld({ question, value, latest: value }),
      () => {}, // `bears` has shown it
    );
    return () => leaving.abort();
  }, [question]);
  return held.question === question ? held : { latest: held.latest };
}

/** What a route says of a record. @param {string} path @param {string} record @param {() => AbortSignal} [patience] */
export const useAnswer = (path, record, patience) =>
  useRetried(() => api(path, { body: { record }, signal: patience?.() }), record);

/** Nobody saw the record, so its line numbers mean nothing. @param {any} error @returns {string} */
export const faultText = ({ says, message }) =>
  (says?.name === "notation-line" && word(says.args.fault.message)) || message;
