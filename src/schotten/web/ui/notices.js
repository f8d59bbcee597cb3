// Short messages: shown for a moment, or only spoken by a screen reader.

import { Fragment, classes, h, useState } from "../platform/dom.js";
import { useListener, useTimeout } from "../platform/hooks.js";

const SHOWN_MS = 6000;
const KEPT_SPOKEN = 6;
const channel = new EventTarget();
let serial = 0;

/** @typedef {{ key: number, text: string, bad?: boolean, secret?: boolean }} Message */

/** @param {string} type @param {string} text @param {Partial<Message>} [more] */
const send = (type, text, more) =>
  channel.dispatchEvent(new CustomEvent(type, { detail: { key: ++serial, text, ...more } }));

/** @param {string} text */
export const notify = (text) => send("show", text);

/** Says `text` for as long as `work` lasts. @template T @param {Promise<T>} work @param {string} text */
export function notifyDuring(work, text) {
  send("begin", text);
  return work.finally(() => send("end", text));
}

/** Says what went wrong. @param {unknown} error */
export const complain = (error) =>
  send("show", error instanceof Error ? error.message : String(error), { bad: true });

/** For screen readers only. @param {string} text */
export const announce = (text) => send("speak", text);

/** The same for what tells of a hand, until `forgetSecrets`. @param {string} text */
export const confide = (text) => send("speak", text, { secret: true });

export const forgetSecrets = () => send("forget", "");

export function Notices() {
  const [shown, setShown] = useState(/** @type {Message | null} */ (null));
  const [working, setWorking] = useState(/** @type {Message[]} */ ([]));
  const [spoken, setSpoken] = useState(/** @type {Message[]} */ ([]));
  useListener(channel, "show", (event) => setShown(event.detail));
  useListener(channel, "begin", (event) => {
    setShown(null);
    setWorking((all) => [...all, event.detail]);
  });
  useListener(channel, "end", () => setWorking((all) => all.slice(1)));
  useListener(channel, "speak", (event) =>
    setSpoken((earlier) => [...earlier.slice(1 - KEPT_SPOKEN), event.detail]),
  );
  useListener(channel, "forget", () => setSpoken((all) => all.filter((each) => !each.secret)));
  useListener(window, "popstate", () => setSpoken([])); // they were of the screen that is left
  useListener(document, "pointerdown", () => setShown(null));
  useTimeout(() => setShown(null), shown && SHOWN_MS + 30 * shown.text.length, [shown]);
  const notice = shown ?? working.at(-1);
  const lines = spoken.map(({ key, text }) => h("p", { key }, text));
  return h(
    Fragment,
    null,
    h("div", { role: "alert" }, notice && h(Notice, notice)),
    h("div", { class: "unseen", id: "spoken", "aria-live": "polite" }, lines),
  );
}

/** A popover, so that it shows above an open dialog too. @param {Message} message */
function Notice({ text, bad }) {
  /** @param {HTMLElement | null} element */
  const ref = (element) => queueMicrotask(() => element?.isConnected && element.showPopover?.());
  return h("p", { class: classes("notice", bad && "bad"), popover: "manual", ref }, text);
}
