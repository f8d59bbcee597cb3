// Moving between screens without loading the page again. Plain links just work.
//
// An address is written as on the served page: `/new/totten?with=me`. A static host has no file
// there, so the browser edition keeps it in the query: `?/new/totten&with=me`. Either way
// `location.hash` and the query's parameters are read as usual.

import { useLayoutEffect, useState } from "./dom.js";
import { HAS_SERVER } from "./build.js";
import { useListener } from "./hooks.js";
import { setVocabulary } from "./i18n.js";

/** What the browser is given for an address. @param {string} address */
export function hrefOf(address) {
  if (HAS_SERVER || !address.startsWith("/")) return address;
  const query = address === "/" ? "" : `?${address.replace(/^([^#?]*)\?/, "$1&")}`;
  return location.pathname + query;
}

export function currentPath() {
  // Some programs that pass a link on spell its query anew, with escapes and an `=`.
  const inQuery = [...new URLSearchParams(location.search).keys()].find((key) => key[0] === "/");
  return (HAS_SERVER ? location.pathname : (inQuery ?? "/")).replace(/(.)\/$/, "$1");
}

/** Changes the address, and leaves the screen as it is. @param {string} address */
export const rewriteAddress = (address) => history.replaceState(null, "", hrefOf(address));

/** Keeps something for a return to this screen by Back or Forward. @param {object} state */
export const keepInHistory = (state) => history.replaceState({ ...history.state, ...state }, "");

/** @param {string} address @param {{ replace?: boolean }} [how] */
export function navigate(address, { replace = false } = {}) {
  if (replace) rewriteAddress(address);
  else {
    if (scrollY || history.state?.scrolled) keepInHistory({ scrolled: scrollY });
    history.pushState(null, "", hrefOf(address));
  }
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The current path, and a count that rises with each visit. For the app's frame alone. */
export function useAddress() {
  const [visit, setVisit] = useState(0);
  useListener(window, "popstate", () => {
    setVocabulary(null);
    setVisit((count) => count + 1);
  });
  useListener(document, "click", followLink);
  useLayoutEffect(() => (visit ? scrollBack() : undefined), [visit]);
  return { path: currentPath(), visit };
}

/**
 * A browser returns to the old place too early, while the screen is still loading and short. So the
 * place is held as the screen grows, until the reader takes over. Returns the way to let go.
 */
function scrollBack() {
  const top = history.state?.scrolled;
  if (!top) return undefined;
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  const holding = new AbortController();
  function letGo() {
    growth.disconnect();
    holding.abort();
  }
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, letGo, { signal: holding.signal, capture: true });
  return letGo;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.hasAttribute("download")) return;
  if (link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}
