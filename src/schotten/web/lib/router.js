// Moving between screens without loading the page again. Plain links just work.

import { useState } from "./dom.js";
import { useListener } from "./hooks.js";

/** @param {string} address @param {{ replace?: boolean }} [how] */
export function navigate(address, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The current path, and a count that rises with each visit. For the app's frame alone. */
export function useAddress() {
  const [visit, setVisit] = useState(0);
  useListener(window, "popstate", () => setVisit((count) => count + 1));
  useListener(document, "click", followLink);
  return { path: location.pathname.replace(/(.)\/$/, "$1"), visit };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}
