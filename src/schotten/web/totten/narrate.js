// A round in words.

import { CONCESSIONS, YOU, inSentence, list } from "../lib/words.js";
import { TACTICS, cardName } from "./cards.js";

/** @import { RoundEvent, RoundResult, Stone, TottenView } from "./types.js" */
/** @import { LogLine, PlacedLine } from "../types.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  five: "Five stones.",
  adjacent: "Three stones side by side.",
  passes: "Both passed, so the stones were counted.",
  ...CONCESSIONS,
};

/** The rules say "A has" and "r7"; a player reads names. @param {string} text @param {string[]} names */
export function inWords(text, names) {
  return text
    .replace(/\b[ybgopr][1-9]\b(?: [ybgopr][1-9]\b)*/g, (cards) =>
      list(cards.split(" ").map(cardName)),
    )
    .replace(/\b([AB])('s| has| can| could| completed)/g, (_, letter, verb, at, whole) => {
      const name = names[letter === "A" ? 0 : 1];
      const subject = at === 0 || whole[at - 2] === "." ? name : inSentence(name);
      return subject + (name === YOU ? verb.replace("'s", "r").replace("has", "have") : verb);
    });
}

/**
 * @param {TottenView} view @param {string[]} names
 * @param {(TottenView | null | undefined)[]} rounds The earlier ones, where they are at hand.
 * @returns {PlacedLine[]}
 */
export function narrate(view, names, rounds) {
  const current = view.round ?? 1;
  const earlier = (view.results ?? []).slice(0, current - 1).flatMap((result, index) => [
    ...story(rounds[index]?.history ?? [], index + 1, names),
    {
      seat: null,
      text: `${roundVerdict(result, index + 1, names)}.`,
      detail: roundSummary(result),
      strong: true,
      round: index + 1,
      at: Number.MAX_SAFE_INTEGER,
    },
  ]);
  return [...earlier, ...story(view.history, current, names)];
}

/** @param {RoundEvent[]} history @param {number} round @param {string[]} names */
const story = (history, round, names) =>
  history.flatMap((event, at) =>
    event.kind !== "done" && (event.card || !isForcedDraw(event))
      ? [{ ...describe(event, names), round, at }]
      : [],
  );

/** @param {RoundEvent} event */
const isForcedDraw = ({ kind, automatic }) => kind === "draw" && automatic;

/** @param {RoundEvent} event @param {string[]} names @returns {LogLine} */
export function describe(event, names) {
  const { seat, kind, card, reason } = event;
  const rule = card && kind === "play" ? TACTICS[card]?.rule : undefined;
  return {
    seat,
    text: `${names[seat]} ${deed(event)}.`,
    detail: reason ? inWords(reason, names) : rule,
    strong: kind === "claim",
    spokenOnly: isForcedDraw(event),
    sound: kind === "claim" ? "stone" : "card",
  };
}

/** @param {RoundEvent} event */
function deed({ kind, card, stone, target, origin, deck, whole }) {
  const taken = target && `${cardName(target)} from stone ${origin}`;
  const what = card ? cardName(card) : `a ${deck} card`;
  /** @type {Record<string, string>} */
  const deeds = {
    play: `played ${what} at stone ${stone}`,
    claim: `claimed stone ${stone}`,
    draw: `drew ${what}`,
    return: `put ${what} back`,
    recruiter: "played Recruiter",
    strategist: `played Strategist, ${stone ? `moving ${taken} to ${stone}` : `discarding ${taken}`}`,
    banshee: `played Banshee, discarding ${taken}`,
    traitor: `played Traitor, taking ${taken} to ${stone}`,
    pass: "passed",
    done: "claimed no more",
    resign: whole ? "resigned the match" : "resigned",
    time: "ran out of time",
    forfeit: "forfeited",
  };
  return deeds[kind];
}

/** All there is to know about a stone. @param {Stone} stone @param {number} number @param {string[]} names */
export function describeStone(stone, number, names) {
  const sides = stone.cards.map((cards, seat) => {
    const made = stone.formations[seat];
    const worth = made ? `, ${made.name} of ${made.sum}` : "";
    return `${names[seat]}: ${list(cards.map(cardName)) || "no cards"}${worth}.`;
  });
  const modes = stone.modes.map((mode) => `${TACTICS[mode].name}: ${TACTICS[mode].rule}`);
  const owner = stone.owner === null ? "" : `, claimed by ${inSentence(names[stone.owner])}`;
  const reason = stone.reason && inWords(stone.reason, names);
  return [`Stone ${number}${owner}.`, reason, ...modes, ...sides].filter(Boolean).join(" ");
}

/** @param {RoundResult} result @param {number} round @param {string[]} names */
export const roundVerdict = ({ winner }, round, names) =>
  winner === null ? `Round ${round} is drawn` : `${names[winner]} won round ${round}`;

/** @param {RoundResult} result */
export const roundSummary = ({ ending, scores }) =>
  `${ENDINGS[ending]} It scores ${highFirst(scores)}.`;

/** @param {number[]} scores */
const highFirst = (scores) => `${Math.max(...scores)} to ${Math.min(...scores)}`;

/** @param {TottenView} view @param {string[]} names */
export function summarise({ result, scores, rounds, history }, names) {
  const final = history.at(-1);
  if (final?.whole) return describe(final, names).text;
  const ending = result ? ENDINGS[result.ending] : "";
  if (!scores || !rounds) return ending;
  const last = ending.charAt(0).toLowerCase() + ending.slice(1);
  return `The match ends ${highFirst(scores)}. Round ${rounds}: ${last}`;
}
