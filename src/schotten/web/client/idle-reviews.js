// Reviews that nobody has asked for, of the games that My progress counts.
//
// Only a screen with no game under way uses them, so starting a game ends them. The coach turns them
// away while it or a bot has other work, and two tabs that ask for one review share the work on it.

import { api } from "./api.js";
import { useEffect, useState } from "../platform/dom.js";
import { useListener } from "../platform/hooks.js";
import { tickets } from "../platform/storage.js";
import { poolOf } from "../platform/words.js";
import { isMine, noting, passOver, scores, scoresOf } from "./progress.js";

/** @import { GameSummary } from "../types.js" */
/** @import { Played } from "./progress.js" */

/** In each pool. A round of a match is one. */
const COUNTED_GAMES = 50;
/** Of earlier games, which count again if later ones are removed. */
const KEPT_SCORES = 200;
/** Whoever only passes through a screen starts no work. It is also the rest between two games. */
const QUIET_MS = 1500;
const FIRST_RETRY_MS = 5000;

/** The latest that say something of my play, newest first. @param {GameSummary[]} games */
export function counted(games) {
  const held = tickets.read();
  /** @type {Record<string, number>} */
  const counts = {};
  return games.filter((each) => {
    if (each.status !== "over" || each.aborted || !isMine(each, held)) return false;
    const pool = poolOf(each.game, each.options);
    counts[pool] = (counts[pool] ?? 0) + (each.options.rounds ?? 1);
    return counts[pool] <= COUNTED_GAMES;
  });
}

/** The first part that has no score, or one without themes; -1 if there is none. @param {Played} played */
export function duePart(played, known = scores.read()) {
  const found = scoresOf(played, known);
  const parts = Array.from({ length: Object.values(found)[0]?.parts ?? 1 }, (_, n) => found[n]);
  return parts.findIndex((score) => !score || (score.decisions > 0 && !score.themes));
}

/** For a screen that lists my games. @param {GameSummary[] | undefined} games Undefined until all are there. */
export function useIdleReviews(games, firstPool = "") {
  const latest = counted(games ?? []);
  const isFirst = (/** @type {GameSummary} */ { game, options }) =>
    Number(poolOf(game, options) === firstPool);
  useReviewed(latest.toSorted((a, b) => isFirst(b) - isFirst(a)));
  useEffect(() => games && forgetOldScores(games, latest), [games?.length]);
}

/** Reviews these in turn, while the screen is shown and looked at. @param {Played[]} games */
export function useReviewed(games) {
  const [hidden, setHidden] = useState(document.hidden);
  useListener(document, "visibilitychange", () => setHidden(document.hidden));
  useEffect(() => {
    const leaving = new AbortController();
    if (!hidden) reviewAll(games, leaving.signal).catch(() => {}); // it fails only when it is left
    return () => leaving.abort();
  }, [hidden, games.map(({ id, version }) => `${id} ${version}`).join()]);
}

/** A game that fails goes to the back, after a rest that doubles. @param {Played[]} games @param {AbortSignal} signal */
async function reviewAll(games, signal) {
  const waiting = games.filter((each) => duePart(each) >= 0);
  let retry = FIRST_RETRY_MS;
  for (const game of waiting) {
    await rest(QUIET_MS, signal);
    try {
      await reviewParts(game, signal);
      retry = FIRST_RETRY_MS;
    } catch {
      waiting.push(game);
      await rest(retry, signal);
      retry *= 2;
    }
  }
}

/** @param {Played} game @param {AbortSignal} signal */
async function reviewParts(game, signal) {
  for (let last = -1, part; (part = duePart(game)) > last; last = part) {
    try {
      await noting(game, part, signal, () => askUntilDone(game.id, part, signal));
    } catch (/** @type {any} */ error) {
      // One that is too long for the coach will be so next time too.
      if (error.code !== "invalid" || signal.aborted) throw error;
      passOver(game, part, Object.values(scoresOf(game))[0]?.parts ?? 1);
    }
  }
}

/** @param {string} id @param {number} part @param {AbortSignal} signal */
async function askUntilDone(id, part, signal) {
  for (;;) {
    const { review, busy } = await api(`/tables/${id}/idle-review`, { body: { part }, signal });
    if (review) return review;
    if (busy) await rest(QUIET_MS, signal);
  }
}

/** @param {number} ms @param {AbortSignal} signal */
async function rest(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** Every game gets a score, and storage has an end. @param {GameSummary[]} games @param {GameSummary[]} latest */
function forgetOldScores(games, latest) {
  const known = scores.read();
  const old = games.filter((each) => known[each.id] && !latest.includes(each)).slice(KEPT_SCORES);
  if (old.length) scores.update(Object.fromEntries(old.map(({ id }) => [id, undefined])));
}
