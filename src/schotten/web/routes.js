// Every screen: its address, and its module, which is fetched on the first visit.
// A module exports `Screen`, which is handed the address's named groups.

/** @typedef {{ Screen: import("preact").ComponentType<any> }} ScreenModule */

/** @type {[RegExp, () => Promise<ScreenModule>][]} */
export const ROUTES = [
  [/^\/$/, () => import("./screens/home.js")],
  [/^\/new\/(?<game>totten|rennen)$/, () => import("./setup/screen.js")],
  [/^\/t\/(?<id>[\w-]+)$/, () => import("./table/screen.js")],
  [/^\/games$/, () => import("./screens/my-games.js")],
  [/^\/rules\/(?<game>totten|rennen)$/, () => import("./screens/rules.js")],
  [/^\/strategy\/(?<game>totten|rennen)$/, () => import("./strategy/screen.js")],
  [/^\/analysis$/, () => import("./analysis/screen.js")],
  [/^\/review(\/(?<id>[\w-]+))?$/, () => import("./coach/review.js")],
  [/^\/puzzles$/, () => import("./coach/puzzles.js")],
  [/^\/puzzles\/(mine\/(?<blunder>[\w-]+)|(?<id>\w+))$/, () => import("./coach/puzzle.js")],
  [/^\/referee(\/totten)?$/, () => import("./coach/referee-totten.js")],
  [/^\/referee\/rennen$/, () => import("./coach/referee-rennen.js")],
];

/** The links in the top bar. Each is labelled with the message `nav-NAME`. */
export const NAVIGATION = [
  { href: "/", name: "play" },
  { href: "/games", name: "games" },
  { href: "/puzzles", name: "puzzles" },
  { href: "/referee/totten", name: "referee" },
];
