// A race in words.

import { CONCESSIONS, count, inSentence, list, ordinal } from "../lib/words.js";

/** @import { RaceEvent, RennenView } from "./types.js" */
/** @import { LogLine, Places } from "../types.js" */

/** @param {number} position */
const place = (position) => (position ? `card ${position}` : "the start");

/** @param {number[]} dice */
const total = (dice) => dice[0] + dice[1];

/** @param {RennenView} view @param {string[]} names */
export const narrate = (view, names) =>
  view.history.map((event, at) => ({ ...describe(event, names), round: 1, at }));

/** @param {RaceEvent} event @param {string[]} names @returns {LogLine} */
export function describe(event, names) {
  const { seat, outcome, reward } = event;
  const refund = reward ? ` ${count(reward, "risk marker")} won back.` : "";
  const rolled = event.dice || event.face;
  return {
    seat,
    text: `${names[seat]} ${deed(event, names)}.`,
    detail: consequence(event) + refund || undefined,
    strong: ["stopped", "secured", "finished"].includes(outcome),
    sound: outcome === "failed" ? "fall" : rolled ? "dice" : "safe",
  };
}

/** @param {RaceEvent} event @param {string[]} names */
function deed({ dice, opponent_dice: theirs, opponent, face, needed, yellow, ...event }, names) {
  if (dice && theirs) {
    return `rolled ${total(dice)} in a duel with ${inSentence(names[opponent ?? 0])}, who rolled ${total(theirs)}`;
  }
  if (dice) return `rolled ${total(dice)}, needing ${yellow ? "yellow " : ""}${needed}`;
  if (face) return `risked it: ${typeof face === "number" ? `+${face}` : face}`;
  /** @type {Record<string, string>} */
  const deeds = {
    failed: "gave up the roll",
    stopped: `stopped on ${place(event.marker)}`,
    secured: `secured ${place(event.marker)}`,
    withdrew: "withdrew to the start",
    resign: "resigned",
    time: "ran out of time",
    forfeit: "forfeited",
  };
  return deeds[event.outcome];
}

/** @param {RaceEvent} event */
function consequence({ outcome, scotsman, doublet, jump }) {
  if (outcome === "finished") return "Over the finish line!";
  if (outcome === "failed") return `Failed: back at ${place(scotsman)}.`;
  if (outcome === "short") return "Too short.";
  if (outcome !== "passed") return "";
  return `${doublet ? "A doublet! " : ""}${jump ? "Jumps" : "On"} to ${place(scotsman)}.`;
}

/** @param {RennenView} view @param {string[]} names @param {Places} places */
export function summarise({ ranking, winner, markers, history }, names, places) {
  if (winner === null) return "Nobody finished within the limit on moves.";
  if (!ranking.length) {
    const conceded = markers.length === 2 && CONCESSIONS[history.at(-1)?.outcome ?? ""];
    return conceded || "Everybody else left the race.";
  }
  if (!places) return "First over the finish line.";
  const placed = places
    .flatMap((rank, seat) => (rank ? [{ rank, seat }] : []))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, seat }) => `${ordinal(rank)} ${names[seat]}`);
  const gone = names.filter((_, seat) => !places[seat]);
  return gone.length ? `${list(placed)}. ${list(gone)} left the race.` : `${list(placed)}.`;
}
