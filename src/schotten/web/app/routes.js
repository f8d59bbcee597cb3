// Every screen: its address, and its module, which is fetched on the first visit.
// A module exports `Screen`, which is handed the address's named groups and the route's own props.

import { HAS_SERVER } from "../platform/build.js";

/** @typedef {{ Screen: import("preact").ComponentType<any> }} ScreenModule */

/** What the club adds to a table. @type {import("../types.js").Panels} */
const panels = {
  waiting: () => import("../features/club/waiting.js"),
  aside: () => import("../features/club/table.js"),
};

/** @type {[RegExp, () => Promise<ScreenModule>, object?][]} */
export const ROUTES = [
  [/^\/$/, () => import("./home.js")],
  [/^\/new\/(?<pool>totten|battle_line|rennen)$/, () => import("../features/setup/screen.js")],
  [/^\/t\/(?<id>[\w-]+)$/, () => import("../features/table/screen.js"), { panels }],
  [/^\/games$/, () => import("../features/my-games/screen.js")],
  [
    /^\/progress(\/(?<pool>totten|battle_line|rennen))?$/,
    () => import("../features/progress/screen.js"),
  ],
  [/^\/rules\/(?<pool>totten|battle_line|rennen)$/, () => import("./rules.js")],
  [/^\/analysis$/, () => import("../features/study/screen.js")],
  [/^\/review(\/(?<id>[\w-]+))?$/, () => import("../features/review/screen.js")],
  [/^\/train$/, () => import("../features/training/today.js")],
  [
    /^\/train\/(?<pool>totten|battle_line|rennen)\/(?<theme>\w+)$/,
    () => import("../features/training/drill.js"),
  ],
  [/^\/puzzles\/(mine\/)?(?<id>[\w-]+)$/, () => import("../features/training/drill.js")],
  [
    // The first release had puzzles and strategy pages, and links to them live on.
    /^\/(puzzles|(lessons|strategy)(\/(?<pool>totten|battle_line|rennen))?)$/,
    () => import("../features/training/lessons.js"),
  ],
  [
    /^\/lesson\/(?<pool>totten|battle_line|rennen)\/(?<theme>\w+)$/,
    () => import("../features/training/lesson.js"),
  ],
  [/^\/referee(\/totten)?$/, () => import("../features/referee/totten.js")],
  [/^\/referee\/rennen$/, () => import("../features/referee/rennen.js")],
];

/** @type {typeof ROUTES} */
const CLUB = [
  [/^\/club$/, () => import("../features/club/lobby.js")],
  [/^\/club\/ladder$/, () => import("../features/club/leaderboard.js")],
  [/^\/club\/players\/(?<id>\w+)$/, () => import("../features/club/profile.js")],
  [/^\/club\/account$/, () => import("../features/club/account.js")],
  [/^\/club\/sign-in$/, () => import("../features/club/sign-in.js")],
  [/^\/(?<page>privacy|imprint)$/, () => import("../features/club/legal.js")],
  [/^\/tournaments\/new$/, () => import("../features/club/new-tournament.js")],
  [/^\/tournaments\/(?<id>\w+)$/, () => import("../features/club/tournament.js")],
  [/^\/tournaments\/(?<id>\w+)\/projector$/, () => import("../features/club/projector.js")],
];

/** The links in the top bar. Each is labelled with the message `nav-NAME`. */
export const NAVIGATION = [
  { href: "/", name: "play" },
  { href: "/games", name: "games" },
  { href: "/lessons", name: "training" },
  { href: "/referee/totten", name: "referee" },
];

if (HAS_SERVER) {
  ROUTES.push(...CLUB);
  NAVIGATION.splice(2, 0, { href: "/club", name: "club" });
}
