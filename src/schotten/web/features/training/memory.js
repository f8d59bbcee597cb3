// How I have done at each position, and when one that I got wrong comes back. FSRS decides that.

import { Rating, createEmptyCard, fsrs } from "../../vendor/fsrs.js";

/**
 * My last answer. Only a position that I have got wrong, here or in a game, has a `card`.
 * @typedef {{ time: number, right?: boolean, card?: any }} Entry
 */

/** In whole days: minutes later, one remembers the answer and not the idea. */
const scheduler = fsrs({ enable_short_term: false });

/** In seconds since 1970, by this device's calendar. @param {Date} now */
export const startOfDay = (now) => new Date(now).setHours(0, 0, 0, 0) / 1000;

/** The days until it comes back: 0 if it is due. @param {Entry | undefined} entry @param {Date} now */
export function daysToGo(entry, now) {
  if (!entry?.card) return Infinity;
  const days = (startOfDay(new Date(entry.card.due)) - startOfDay(now)) / 86_400;
  return Math.max(0, Math.round(days));
}

/**
 * A second answer on one day says nothing of what I remember, so it leaves the card as it is.
 * @param {Entry | undefined} entry @param {{ right: boolean, isMine: boolean }} answer @param {Date} now
 * @returns {Entry}
 */
export function afterAnswer(entry, { right, isMine }, now) {
  const answered = { ...entry, time: now.getTime() / 1000, right };
  const isSettled = entry?.card ? entry.time >= startOfDay(now) : right && !isMine;
  if (isSettled) return answered;
  const card = entry?.card ?? createEmptyCard(now);
  // Another device's clock may be ahead of this one.
  const when = Math.max(now.getTime(), new Date(card.last_review ?? now).getTime());
  return { ...answered, card: scheduler.next(card, when, right ? Rating.Good : Rating.Again).card };
}
