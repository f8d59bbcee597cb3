// What a review is of, and a table's finished game as such.

import { boardAddress, studiesOf } from "../../games/study/link.js";
import { api, openTable, serverInfo } from "../../client/api.js";
import { tickets } from "../../platform/storage.js";
import { seatNames } from "../../platform/words.js";
import { fetchReview, pollReview, recordBefore } from "../../client/progress.js";

/** @import { Review } from "../../games/common/types.js" */
/** @import { GameName, State } from "../../types.js" */
/**
 * @typedef {object} Reviewed
 * @property {GameName} game
 * @property {(part: number, signal: AbortSignal, onProgress: (done: number) => void) => Promise<Review>} fetch
 * @property {(signal: AbortSignal, onProgress: (done: number) => void) => Promise<unknown>} [fetchMatch] The verdict on a whole match.
 * @property {(review: Review) => { names: string[], near: number, people: number[] }} cast `people` are told their level.
 * @property {(review: Review, index: number) => string} board The analysis board before a step.
 * @property {(review: Review, index: number) => Promise<void>} [tryAgain]
 */

/** A later place in a race starts after the moves for the earlier ones. @param {Review} review @param {number} index */
const movesBefore = ({ start }, index) => studiesOf(start)[0].at + index;

/** @param {string} id @returns {Promise<Reviewed>} */
export async function ofTable(id) {
  const path = `/tables/${id}/state`;
  // A seat that has moved to another device can still look on.
  /** @type {State} */
  const state = await api(path, { token: tickets.read()[id]?.token }).catch(() => api(path));
  const near = state.you[0] ?? 0;
  // A bot's moves say nothing about the level of whoever it stood in for.
  const people = (state.you.length ? state.you : [...state.seats.keys()]).filter(
    (seat) => !state.events.some((event) => event.kind === "stand_in" && event.seat === seat),
  );
  return {
    game: state.game,
    fetch: (part, signal, onProgress) => fetchReview(state, part, signal, onProgress),
    fetchMatch: (signal, onProgress) =>
      pollReview(`/tables/${id}/review`, { whole: true }, signal, onProgress),
    cast: () => ({ names: seatNames(state.seats, state.you), near, people }),
    board(review, index) {
      const [study] = studiesOf(recordBefore(review, review.steps.length), near);
      return boardAddress({ ...study, at: movesBefore(review, index) });
    },
    tryAgain: (review, index) => tryAgain(state, review, index),
  };
}

/**
 * The same players and dice, and the champion for anyone who is not here. If the move was not mine,
 * I change seats with whoever made it.
 * @param {State} state @param {Review} review @param {number} index
 */
async function tryAgain({ game, seats, you, options }, review, index) {
  const { bots } = await serverInfo();
  const sitters = seats.map(({ name, bot }, seat) => {
    if (you.includes(seat)) return { kind: "me", name };
    return { kind: bot && bots.includes(bot) ? bot : "champion", name: null };
  });
  const mover = review.steps[index].view.player;
  if (!you.length) sitters[mover] = { kind: "me", name: null };
  else if (!you.includes(mover))
    [sitters[mover], sitters[you[0]]] = [sitters[you[0]], sitters[mover]];
  const table = {
    game,
    seats: sitters.map(({ kind }) => kind),
    names: sitters.map(({ name }) => name),
    options: options.real_dice ? { real_dice: true } : {},
    record: recordBefore(review, index),
  };
  return openTable(table, { imported: true });
}
