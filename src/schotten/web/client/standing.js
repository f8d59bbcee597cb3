// What my scores come to: a level, its trend and my leaks.

import { api } from "./api.js";
import { useStored } from "../platform/storage.js";
import { scores, scoresOf } from "./progress.js";
import { useRetried } from "./retry.js";

/** @typedef {{ level: string, roughly: { estimate: number, margin: number } }} Rating */
/**
 * @typedef {object} Leak
 * @property {string} theme
 * @property {string} title
 * @property {number} count
 * @property {number} loss_a_game
 * @property {"shrinking" | "steady" | "growing" | null} trend Null while there are too few games.
 */
/**
 * @typedef {object} Standing
 * @property {(Rating & { below: boolean, games: number, helped: boolean, left_out: number }) | null} rating
 * @property {{ estimate: number, trend: number, helped: boolean }[]} course Oldest first.
 * @property {Record<string, number>} levels
 * @property {{ level: string, win: number | null }} opponent
 * @property {Leak[]} leaks
 * @property {number} leak_games
 */

/** @typedef {import("./progress.js").Played & { options: object, seats: unknown[], helped?: string[] }} Game */

/**
 * While the answer for newer scores is on its way, the last one stands.
 * @param {string} pool
 * @param {Game[]} games Newest first.
 * @returns {{ latest?: Standing, value?: Standing, error?: Error }}
 */
export function useStanding(pool, games) {
  const known = useStored(scores);
  const scored = games.toReversed().map((game) => ({
    scores: Object.values(scoresOf(game, known)),
    flags: Object.entries(game.options).flatMap(([name, value]) => (value === true ? name : [])),
    players: game.seats.length,
    helped: Boolean(game.helped?.length),
  }));
  const body = { pool, games: scored.filter((game) => game.scores.length) };
  return useRetried(() => api("/coach/progress", { body }), JSON.stringify(body));
}

/** The arguments of a sentence such as "about 1350 ± 90". A rating has no separator of thousands.
 * @param {Rating} rating */
export const roughly = ({ roughly: { estimate, margin } }) => ({
  estimate: String(estimate),
  margin: String(margin),
});
