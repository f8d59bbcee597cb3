// Which positions to set next: for today's ten, and for a drill.

import { daysToGo, startOfDay } from "./memory.js";

/** @import { Mistake } from "../../client/progress.js" */
/**
 * @typedef {object} Drill
 * @property {string} theme
 * @property {number} loss_a_game
 * @property {{ id: string, played: string }[]} examples
 * @property {Record<string, string>} exercises Each one's variant, by id.
 */
/** @typedef {{ pools: Record<string, Drill[]>, endgames: string[], puzzles: string[], fault: string | null }} Catalogue */
/**
 * @typedef {object} Learner
 * @property {Record<string, Mistake | undefined>} mistakes
 * @property {Record<string, import("./memory.js").Entry | undefined>} training
 * @property {Record<string, boolean | undefined>} solved
 * @property {string} edition The one of Totten that I chose last.
 * @property {Date} now
 */

export const ROUND = 10;
/** My leaks are read from so many of my latest mistakes. */
const LATEST = 60;
/** A race's choice has two sides, so a drill of one alone would always have the same answer. */
export const OPPOSITES = /** @type {Record<string, string | undefined>} */ ({
  stopped_too_early: "rolled_too_long",
  rolled_too_long: "stopped_too_early",
  risk_hoarded: "risk_wasted",
  risk_wasted: "risk_hoarded",
});
const OPPOSITES_A_ROUND = 4;

/** As the catalogue names it, and its pool. @param {Mistake} mistake */
function variantOf({ game, record }) {
  const rules = /^Rules: .*/m.exec(record)?.[0] ?? "";
  if (game === "rennen") return [rules.includes("pro") ? "rennen-pro" : "rennen", game];
  if (rules.includes("battle line")) return ["battle_line", "battle_line"];
  return [rules.includes("tactics") ? "tactics" : "base", game];
}

/** The latest first. @param {Learner} learner */
function myMistakes({ mistakes }) {
  const all = Object.entries(mistakes).flatMap(([id, mistake]) => {
    if (!mistake) return [];
    const [variant, pool] = variantOf(mistake);
    return [{ ...mistake, id, variant, pool }];
  });
  return all.toSorted((a, b) => b.time - a.time || b.loss - a.loss);
}

/** Those of my latest mistakes, or else the plainest. @param {Learner} learner */
function myVariants(learner) {
  const latest = myMistakes(learner).slice(0, LATEST);
  if (latest.length) return latest.map(({ variant }) => variant);
  return [learner.edition === "battle_line" ? "battle_line" : "base", "rennen"];
}

/** The pool of my latest mistake. @param {Learner} learner */
export const usualPool = (learner) => myMistakes(learner).at(0)?.pool ?? learner.edition;

/** At my last try. @param {Learner} learner @param {string} id */
export const isSolved = ({ training, solved, mistakes }, id) =>
  training[id]?.right ?? Boolean(solved[id] || mistakes[id]?.mended);

/** When I last answered it, or 0. @param {Learner} learner @param {string} id */
export const lastMet = ({ training }, id) => training[id]?.time ?? 0;

/** @param {Learner} learner @param {string} id */
const isNew = (learner, id) => !learner.training[id] && !isSolved(learner, id);

/** @param {Learner} learner @param {string} id */
const isDue = ({ training, now }, id) => daysToGo(training[id], now) === 0;

/** Every position that there is. @param {Catalogue} catalogue @param {Learner} learner */
export const allIds = ({ pools, endgames, puzzles }, learner) => [
  ...myMistakes(learner).map(({ id }) => id),
  ...Object.values(pools).flatMap((drills) => drills.flatMap((it) => Object.keys(it.exercises))),
  ...endgames,
  ...puzzles,
];

/** The longest overdue first. @param {Catalogue} catalogue @param {Learner} learner */
export function dueIds(catalogue, learner) {
  const dueAt = (/** @type {string} */ id) => new Date(learner.training[id]?.card.due).getTime();
  const due = allIds(catalogue, learner).filter((id) => isDue(learner, id));
  return due.toSorted((a, b) => dueAt(a) - dueAt(b));
}

/**
 * What is due, then my new mistakes, then new positions of the variants that I play. Those are
 * drawn by what their theme has cost me, and one ordinary game is added so that none is left out.
 * @param {Catalogue} catalogue @param {Learner} learner @param {string[]} taken
 */
export function todaysRound(catalogue, learner, taken, random = Math.random) {
  const mine = myMistakes(learner);
  const latest = mine.slice(0, LATEST);
  const variants = myVariants(learner);
  const isOpen = (/** @type {string} */ id) => isNew(learner, id) && !taken.includes(id);
  const sources = Object.entries(catalogue.pools).flatMap(([pool, drills]) =>
    drills.map(({ theme, loss_a_game, exercises }) => ({
      ids: Object.keys(exercises).filter((id) => variants.includes(exercises[id]) && isOpen(id)),
      weight: latest
        .filter((each) => each.pool === pool && each.theme === theme)
        .reduce((sum, { loss }) => sum + loss, loss_a_game),
    })),
  );
  const round = [
    ...dueIds(catalogue, learner).filter((id) => !taken.includes(id)),
    ...mine.map(({ id }) => id).filter(isOpen),
  ];
  while (round.length < ROUND && sources.some(({ ids }) => ids.length)) {
    const left = sources.filter(({ ids }) => ids.length);
    let lot = random() * left.reduce((sum, { weight }) => sum + weight, 0);
    const { ids } = left.find(({ weight }) => (lot -= weight) < 0) ?? left[0];
    round.push(...ids.splice(0, 1));
  }
  return [...round, ...catalogue.endgames.filter(isOpen)].slice(0, ROUND);
}

/** The drills beside the themes. `puzzles` are the host's own. @param {string} pool */
export const furtherDrills = (pool) =>
  pool === "totten" ? ["mistakes", "endgames", "puzzles"] : ["mistakes"];

/**
 * A drill's positions: my own, and the shipped ones with the variants that I play first.
 * @param {Catalogue} catalogue @param {Learner} learner @param {string} pool @param {string} name
 */
export function drillIds(catalogue, learner, pool, name) {
  if (name === "endgames" || name === "puzzles") return { own: [], shipped: catalogue[name] };
  const mine = myMistakes(learner).filter((each) => each.pool === pool);
  const variants = myVariants(learner);
  const exercises = catalogue.pools[pool]?.find(({ theme }) => theme === name)?.exercises ?? {};
  const isForeign = (/** @type {string} */ id) => Number(!variants.includes(exercises[id]));
  return {
    own: mine.filter(({ theme }) => name === "mistakes" || theme === name).map(({ id }) => id),
    shipped: Object.keys(exercises).toSorted((a, b) => isForeign(a) - isForeign(b)),
  };
}

/**
 * My own mistakes, then the shipped positions, that are due or new. After them comes whatever I met
 * longest ago, so that a finished drill can be done again.
 * @param {Catalogue} catalogue @param {Learner} learner @param {string[]} taken
 * @param {string} pool @param {string} name
 */
export function drillRound(catalogue, learner, taken, pool, name, random = Math.random) {
  /** @param {string} theme */
  function inOrder(theme) {
    const { own, shipped } = drillIds(catalogue, learner, pool, theme);
    const all = [...own, ...shipped].filter((id) => !taken.includes(id));
    const open = all.filter((id) => isNew(learner, id) || isDue(learner, id));
    const oldest = all.toSorted((a, b) => lastMet(learner, a) - lastMet(learner, b));
    return [...new Set([...open, ...oldest])];
  }
  const round = inOrder(name).slice(0, ROUND);
  const opposite = OPPOSITES[name];
  if (!opposite) return round;
  const others = inOrder(opposite).slice(0, round.length && OPPOSITES_A_ROUND);
  const mixed = round.slice(0, ROUND - others.length);
  const own = mixed.findLastIndex((id) => learner.mistakes[id]) + 1;
  for (const id of others) mixed.splice(own + random() * (mixed.length + 1 - own), 0, id);
  return mixed;
}

/**
 * Whether today's ten were chosen before a mistake that belongs among them, and none is answered.
 * @param {Catalogue} catalogue @param {Learner} learner @param {string[]} ids
 */
export function isOutdated(catalogue, learner, ids) {
  const isBegun = ids.some((id) => lastMet(learner, id) >= startOfDay(learner.now));
  const isMissing = (/** @type {string} */ id) => learner.mistakes[id] && !ids.includes(id);
  return !isBegun && todaysRound(catalogue, learner, []).some(isMissing);
}

/** Today's positions so far, if they have been chosen. @param {Learner} learner @returns {string[] | undefined} */
export function chosenToday({ training, now }) {
  const { time = 0, ids } = /** @type {{ time?: number, ids?: string[] }} */ (training.today ?? {});
  return startOfDay(new Date(1000 * time)) === startOfDay(now) ? ids : undefined;
}
