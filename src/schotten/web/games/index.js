// Each game's modules, fetched when they are first needed.

/** @import { GameName, SetupModule } from "../types.js" */

/**
 * @typedef {object} Modules
 * @property {() => Promise<{ sections(): import("../ui/prose.js").Section[] }>} rules
 * @property {() => Promise<{ RECORDS: Record<string, string> }>} guide
 * @property {() => Promise<SetupModule>} setup
 */

/** @type {Record<GameName, Modules>} */
export const GAMES = {
  totten: {
    rules: () => import("./totten/rules.js"),
    guide: () => import("./totten/guide.js"),
    setup: () => import("./totten/setup.js"),
  },
  rennen: {
    rules: () => import("./rennen/rules.js"),
    guide: () => import("./rennen/guide.js"),
    setup: () => import("./rennen/setup.js"),
  },
};
