// The turn's clock: starting it once the player can see the position, and keeping it in sight.

import { api } from "../lib/api.js";
import { classes, h, span, useEffect, useRef, useState } from "../lib/dom.js";
import { useCountdown, useListener } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { clockFace } from "../lib/words.js";

/** @import { Table } from "../types.js" */

loadMessages("table");

const HURRY_SECONDS = 10;

/**
 * Starts a paused clock when the player to act has the position before their eyes.
 * @param {Table<any>} table @param {boolean} shown False while anything covers the position.
 */
export function useInSight({ state, token, myTurn, lost }, shown) {
  const due = shown && myTurn && !lost && Boolean(state.clock?.paused);
  function start() {
    if (!due || document.hidden) return;
    const body = { version: state.version };
    // If this is lost, the clock starts by itself a little later.
    api(`/tables/${state.id}/ready`, { token, body }).catch(() => {});
  }
  useEffect(start, [due, state.version]);
  useListener(document, "visibilitychange", start);
}

/** @param {{ table: Table<any>, seat: number }} props */
export function Clock({ table, seat }) {
  const { face, label, look } = useReading(table);
  const [ref, inView] = useInView();
  const timer = { ref, class: classes("clock", look), role: "timer", "aria-label": label };
  // A popover lies above the page wherever its parent is.
  const copy = { class: classes("floating-clock", look), popover: "manual", "aria-hidden": true };
  return [
    h("span", timer, face),
    !inView && h("span", { ...copy, ref: showPopover }, span("name", table.names[seat]), face),
  ];
}

/** @param {HTMLElement | null} element */
const showPopover = (element) =>
  queueMicrotask(() => element?.isConnected && element.showPopover?.());

/** @param {Table<any>} table */
function useReading({ state: { clock, received }, lost }) {
  const [given, pause] = [clock?.left ?? 0, clock?.paused ?? 0];
  const waiting = useCountdown(received + pause * 1000);
  const left = useCountdown(received + (pause + given) * 1000) ?? 0;
  // It stands still if the server is down and runs on if only this device is cut off.
  if (lost) return { face: "–:––", label: t("clock-unknown"), look: "paused" };
  if (waiting)
    return { face: clockFace(Math.ceil(given)), label: t("clock-paused"), look: "paused" };
  return { face: clockFace(left), label: t("clock-left"), look: left <= HURRY_SECONDS && "hurry" };
}

/** @returns {[import("preact").RefObject<HTMLSpanElement | null>, boolean]} */
function useInView() {
  const ref = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const [inView, setInView] = useState(true);
  useEffect(() => {
    const threshold = 0.9;
    const observer = new IntersectionObserver(
      (entries) => setInView(entries[entries.length - 1].intersectionRatio >= threshold),
      { threshold },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, inView];
}
