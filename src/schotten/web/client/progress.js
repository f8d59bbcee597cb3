// Fetching reviews, and what this browser keeps of my play: scores, mistakes and training.

import { api } from "./api.js";
import { Stored, owner, tickets } from "../platform/storage.js";

/** @import { GameName } from "../types.js" */
/** @import { Review } from "../games/common/types.js" */
/** @typedef {{ id: string, game: GameName, you: number[], version: number, updated?: number }} Played */
/**
 * The coach's score of my seat in one part of a game, with the game's number of `parts` and the
 * `version` that it was over in. The first release kept only `errors`, `decisions` and `parts`.
 * @typedef {{ errors: number, decisions: number, variant?: string, themes?: object,
 *   parts?: number, version?: number }} Score
 */
/**
 * @typedef {object} Mistake
 * @property {GameName} game
 * @property {string} record The game just before the move.
 * @property {string} move
 * @property {number} loss
 * @property {number} time Seconds since 1970.
 * @property {string} [theme] The first release kept none, nor a variant.
 * @property {string} [variant]
 * @property {boolean} [mended] Solved as a puzzle, in the first release.
 */

const KEPT_MISTAKES = 240;

/** By table id, then by part. */
export const scores = new Stored(
  "reviews",
  /** @type {Record<string, Record<string, Score> | undefined>} */ ({}),
);

/** By `TABLE-PART-STEP`. */
export const mistakes = new Stored(
  "blunders",
  /** @type {Record<string, Mistake | undefined>} */ ({}),
);

/** By id: the puzzles that I have solved. */
export const solved = new Stored(
  "puzzles",
  /** @type {Record<string, boolean | undefined>} */ ({}),
);

/** By a shipped position's id or a mistake's key: how I have done at it, and the `time` of my last try. */
export const training = new Stored(
  "training",
  /** @type {Record<string, { time: number } & Record<string, any> | undefined>} */ ({}),
);

/** By name. @type {Record<string, Stored<Record<string, any>>>} */
export const PROGRESS = { reviews: scores, blunders: mistakes, puzzles: solved, training };

/** Where two devices have changed one entry, the later change counts. @param {any} one @param {any} other */
export const isLater = (one, other) => one?.time > other?.time;

/** Adds another device's entries, and takes nothing away.
 * @param {Stored<Record<string, any>>} store @param {Record<string, any>} theirs */
export function addTo(store, theirs) {
  const ours = store.read();
  const added = Object.entries(theirs).filter(
    ([key, value]) => ours[key] === undefined || isLater(value, ours[key]),
  );
  store.update(Object.fromEntries(added));
}

/**
 * The server works on a review only while it is asked, so aborting stops the work too.
 * @param {string} path @param {object} body @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress @returns {Promise<Review>}
 */
export async function pollReview(path, body, signal, onProgress) {
  const { done, review } = await api(path, { body, signal });
  onProgress(done);
  return review ?? pollReview(path, body, signal, onProgress);
}

/**
 * A table's, noting what it says of my play.
 * @param {Played} played @param {number} part @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress @returns {Promise<Review>}
 */
export const fetchReview = (played, part, signal, onProgress) =>
  noting(played, part, signal, () =>
    pollReview(`/tables/${played.id}/review`, { part }, signal, onProgress),
  );

/** @param {Played} played @param {number} part @param {AbortSignal} signal @param {() => Promise<Review>} ask */
export async function noting(played, part, signal, ask) {
  const [{ swaps }, named] = [owner.read(), await ask()];
  // A name would outlast its player's account in all that is made from the review.
  const review = { ...named, start: named.start.replaceAll(/^Tag Player [A-D]:.*\n/gm, "") };
  if (!isMine(played)) return review;
  const isBots = await hadStandIn(played, signal);
  if (owner.read().swaps !== swaps) return review; // somebody else is here now
  if (isBots) passOver(played, part, review.parts.length);
  else remember(played, part, review);
  return review;
}

/** A bot's moves say nothing about my play. @param {Played} played @param {AbortSignal} signal */
async function hadStandIn({ id, you }, signal) {
  /** @type {import("../types.js").State} */
  const { events } = await api(`/tables/${id}/state`, { signal });
  return events.some(({ kind, seat }) => kind === "stand_in" && seat === you[0]);
}

/** By part. A game that was taken back and ended anew has none. @param {Played} played */
export const scoresOf = ({ id, version }, known = scores.read()) =>
  Object.fromEntries(
    Object.entries(known[id] ?? {}).filter(([, score]) => (score.version ?? version) === version),
  );

/** Counts a part as reviewed, with no decision of mine. @param {Played} played @param {number} part @param {number} parts */
export const passOver = (played, part, parts) =>
  keep(played, part, { errors: 0, decisions: 0, parts });

/** @param {Played} played @param {number} part @param {Score} score */
function keep(played, part, score) {
  const { id, version } = played;
  scores.update({ [id]: { ...scoresOf(played), [part]: { ...score, version } } });
}

/** Whether one seat was mine, unguided, from the first move on. @param {Played} played */
export function isMine({ id, you }, held = tickets.read()) {
  const { imported, guided } = held[id] ?? {};
  return you.length === 1 && !imported && !guided;
}

/** The record of the game just before a step. @param {Review} review @param {number} index */
export const recordBefore = ({ start, steps }, index) =>
  start +
  steps
    .slice(0, index)
    .map(({ line }) => `${line}\n`)
    .join("");

/** The table, the part and the step. @param {string} key A mistake's. */
export const placeOf = (key) => key.split("-");

/** @param {Played} played @param {number} part @param {Review} review */
function remember(played, part, review) {
  const { id, game, you, updated = Date.now() / 1000 } = played;
  const score = review.scores[you[0]] ?? { errors: 0, decisions: 0 };
  keep(played, part, { ...score, parts: review.parts.length });
  const [before, prefix] = [mistakes.read(), `${id}-${part}-`];
  const all = Object.fromEntries(Object.entries(before).filter(([key]) => !key.startsWith(prefix)));
  for (const { index, move, loss, theme } of mistakesOf(review, you[0])) {
    const known = before[prefix + index]?.move === move ? before[prefix + index] : {};
    const found = { game, record: recordBefore(review, index), move, loss, theme };
    all[prefix + index] = { time: updated, ...known, ...found, variant: score.variant };
  }
  keepMistakes(all);
}

/** Of those that missed the same move, only the dearest, as in a review. @param {Review} review @param {number} seat */
function mistakesOf({ steps }, seat) {
  const marked = steps.flatMap(({ seat: mover, decision, theme, repeats }, index) => {
    if (mover !== seat || !decision?.mark) return [];
    const { played, loss } = decision;
    return { index, first: repeats ?? index, move: played.move, loss, theme: theme ?? "other" };
  });
  const cheapestFirst = marked.toSorted((a, b) => a.loss - b.loss);
  return new Map(cheapestFirst.map((each) => [each.first, each])).values();
}

/**
 * Room is made in the theme that has the most, so that a rare one keeps its examples. There, what
 * I made or trained longest ago goes first, and its training with it.
 * @param {typeof mistakes.defaults} all
 */
export function keepMistakes(all) {
  const trained = training.read();
  const lastMet = (/** @type {string} */ key) =>
    Math.max(all[key]?.time ?? 0, trained[key]?.time ?? 0);
  /** @type {Record<string, number>} */
  const counts = {};
  const ranked = Object.keys(all)
    .toSorted((a, b) => lastMet(b) - lastMet(a))
    .map((key) => {
      const group = `${all[key]?.game} ${all[key]?.variant} ${all[key]?.theme}`;
      return { key, rank: (counts[group] = (counts[group] ?? 0) + 1) };
    })
    .toSorted((a, b) => a.rank - b.rank);
  const kept = Object.fromEntries(ranked.slice(0, KEPT_MISTAKES).map(({ key }) => [key, all[key]]));
  const gone = Object.keys(mistakes.read()).filter((key) => !kept[key]);
  const forgotten = Object.fromEntries(gone.map((key) => [key, undefined]));
  mistakes.update({ ...forgotten, ...kept });
  if (gone.some((key) => trained[key])) training.update(forgotten);
}
