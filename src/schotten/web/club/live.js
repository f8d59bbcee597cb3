// A state that the server pushes, such as the lobby's.

import { div, h, useLayoutEffect, useRef, useState } from "../lib/dom.js";
import { useListener } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { loadRefusals, say } from "../lib/said.js";
import { Socket } from "../table/socket.js";
import { useMe } from "./me.js";

loadMessages("club-news");

/** @param {string | null} path Below `/api`; null watches nothing. */
export function useLive(path) {
  const [state, setState] = useState(/** @type {any} */ (null));
  const [lost, setLost] = useState(false);
  const [refused, setRefused] = useState(/** @type {object | null} */ (null));
  const socket = useRef(/** @type {Socket | null} */ (null));
  useLayoutEffect(() => {
    if (!path) return undefined;
    socket.current = new Socket(path, null, {
      onOpen() {},
      onState(next) {
        setLost(false);
        setState({ ...next, received: performance.now() });
      },
      onLost: () => setLost(true),
      onRefused: (refusal) => loadRefusals().then(() => setRefused(refusal)),
    });
    return () => socket.current?.close();
  }, [path, useMe().player?.id]);
  useListener(window, "online", () => socket.current?.wake());
  useListener(document, "visibilitychange", () => document.hidden || socket.current?.wake());
  const warning = h("div", { role: "status" }, lost && div("club-lost", t("news-lost")));
  return { state, warning, refusal: refused && say(refused, "message") };
}
