import { unlessUpgraded } from "./build.js";
import { allArrived, h, useEffect, useLayoutEffect, useRef, useState } from "./dom.js";

/**
 * The result of a promise, asked for anew when `inputs` change. It waits for the styles and the
 * messages of any module that came with it.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{ value?: T, error?: Error }}
 */
export function useLoaded(load, inputs) {
  const [result, setResult] = useState({});
  useLayoutEffect(() => {
    let wanted = true;
    load()
      .finally(allArrived)
      .catch(unlessUpgraded)
      .then(
        (value) => wanted && setResult({ value }),
        (error) => wanted && setResult({ error }),
      );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}

/** @typedef {() => Promise<{ Panel: import("preact").ComponentType<any> }>} LoadPanel */

/** A module's `Panel`, fetched when it is first shown. @param {{ load: LoadPanel } & Record<string, unknown>} props */
export function Lazy({ load, ...props }) {
  const { value } = useLoaded(load, []);
  return value ? h(value.Panel, props) : null;
}

/**
 * Listens while the component is shown, always with its latest handler.
 * @param {EventTarget} target @param {string} type @param {(event: any) => void} handler
 */
export function useListener(target, type, handler) {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    /** @param {Event} event */
    const listener = (event) => latest.current(event);
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [target, type]);
}

/** Whether a media query holds. @param {string} query */
export function useMedia(query) {
  const [list] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(list.matches);
  useListener(list, "change", () => setMatches(list.matches));
  return matches;
}

/**
 * State that goes back to `initial` whenever `key` changes.
 * @template T
 * @param {T} initial @param {unknown} key
 * @returns {[T, (value: T) => void]}
 */
export function useStateFor(initial, key) {
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) Object.assign(held, { key, value: initial });
  return [held.value, (value) => setHeld({ key, value })];
}

/**
 * Calls the latest `action` once `inputs` have stayed the same for `ms`, or never if that is null.
 * `useEffect` would cancel the timer a frame late, when it may have fired on what came after.
 * @param {() => unknown} action @param {number | null} ms @param {unknown[]} inputs
 */
export function useTimeout(action, ms, inputs) {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    const timer = ms === null ? undefined : setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Whole seconds until a `performance.now()` time, or null. @param {number | null} deadline */
export function useCountdown(deadline) {
  const [tick, setTick] = useState(0);
  const left = deadline === null ? null : Math.max(0, deadline - performance.now());
  useTimeout(() => setTick(tick + 1), left ? left % 1000 : null, [deadline, tick]);
  return left === null ? null : Math.ceil(left / 1000);
}

/** Sets the tab's title. @param {string} title */
export function useTitle(title) {
  useEffect(() => showInTab({ title }), [title]);
}

const tab = { title: "", turns: 0, challenges: 0 };

/** The title, and what waits for the reader. That marks the top bar too. @param {Partial<typeof tab>} change */
export function showInTab(change) {
  const { title, turns, challenges } = Object.assign(tab, change);
  const count = turns + challenges ? `(${turns + challenges}) ` : "";
  document.title = count + (title ? `${title} · Schotten` : "Schotten");
  document.body.classList.toggle("turns-wait", turns > 0);
  document.body.classList.toggle("challenges-wait", challenges > 0);
}
