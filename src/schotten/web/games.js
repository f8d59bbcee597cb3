// Each game's modules, fetched when they are first needed.

export const GAMES = {
  totten: {
    play: () => import("./totten/play.js"),
    rules: () => import("./totten/rules.js"),
    guide: () => import("./totten/guide.js"),
  },
  rennen: {
    play: () => import("./rennen/play.js"),
    rules: () => import("./rennen/rules.js"),
    guide: () => import("./rennen/guide.js"),
  },
};
