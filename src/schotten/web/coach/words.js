// Moves and figures as the coach says them.

import { capital, inSentence } from "../lib/words.js";
import { cardName } from "../totten/cards.js";
import { readMove } from "../totten/moves.js";

/** @type {Record<string, string>} */
const PLAIN_MOVES = {
  pass: "Pass",
  done: "Claim no more",
  "draw clan": "Draw a clan card",
  "draw tactic": "Draw a tactic card",
  roll: "Roll",
  "roll yellow": "Try for yellow",
  risk: "Risk it",
  fail: "Give up the roll",
  stop: "Stop",
  secure: "Secure",
  withdraw: "Withdraw",
  resign: "Resign",
  time: "Run out of time",
  forfeit: "Forfeit",
};

/** Any line of either game's record, without its dice. @param {string} line @param {string[]} names */
export function moveName(line, names) {
  const text = line.split(" = ")[0];
  const rival = /^roll vs ([A-D])/.exec(text)?.[1];
  if (rival) return `Duel ${inSentence(names["ABCD".indexOf(rival)])}`;
  const plain = PLAIN_MOVES[text] ?? PLAIN_MOVES[text.split(" ")[0]];
  if (plain) return plain;
  const { kind, card = "", target, stone } = readMove(text);
  if (kind === "claim") return `Claim stone ${stone}`;
  if (kind === "return") return `Put ${cardName(card)} back`;
  const name = capital(cardName(card));
  if (!target) return stone ? `${name} at ${stone}` : name;
  return `${name}: ${stone ? `${cardName(target)} to ${stone}` : `discard ${cardName(target)}`}`;
}

/** A share of a win in points, as "12.5". @param {number} share */
export const points = (share) => Math.abs(100 * share).toFixed(1);

/** As "12.5%". Only a certainty reads as 0.0% or 100.0%. @param {number} chance */
export const finePercent = (chance) =>
  `${points(chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(0.999, Math.max(0.001, chance)) : chance)}%`;

/** As "+12.5" or "−3.0". @param {number} share */
export const signed = (share) =>
  (points(share) === "0.0" ? "" : share < 0 ? "−" : "+") + points(share);
