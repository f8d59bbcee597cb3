// A round in words.

import { list, loadMessages, t } from "../../platform/i18n.js";
import { say } from "../common/messages.js";
import { cardName, cardPhrase, formationId, tacticRule } from "./cards.js";

/** @import { RoundEvent, RoundResult, Stone, TottenView } from "./types.js" */
/** @import { LogLine, PlacedLine } from "../../types.js" */

loadMessages("totten", "deeds", "message-verdicts");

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
    event.says !== "" && (event.card || !isForcedDraw(event))
      ? [{ ...describe(event, names), round, at }]
      : [],
  );

/** @param {RoundEvent} event */
const isForcedDraw = ({ kind, automatic }) => kind === "draw" && automatic;

/** @param {RoundEvent} event @param {string[]} names @returns {LogLine} */
export function describe(event, names) {
  const { seat, kind, card } = event;
  const rule = card && kind === "play" ? tacticRule(card) : undefined;
  return {
    seat,
    text: deed(event, names[seat]),
    detail: say(event, "reason", names) || rule || undefined,
    strong: kind === "claim",
    spokenOnly: isForcedDraw(event),
    sound: kind === "claim" ? "stone" : "card",
  };
}

/** @param {RoundEvent} event @param {string} who */
function deed({ kind, says = kind, card, target, deck = "clan", stone = 0, origin = 0 }, who) {
  const shown = card ? cardPhrase(card) : t("unseen-card", { deck });
  const args = { who, stone, origin, card: shown, target: target ? cardPhrase(target) : "" };
  return t(`deed-${says}`, args);
}

/** All there is to know about a stone. @param {Stone} stone @param {number} number @param {string[]} names */
export function describeStone(stone, number, names) {
  const sides = stone.cards.map((laid, seat) => {
    const [who, cards, made] = [names[seat], list(laid.map(cardName)), stone.formations[seat]];
    if (!made) return t(cards ? "side-open" : "side-empty", { who, cards });
    return t("side-complete", { who, cards, formation: formationId(made.name), sum: made.sum });
  });
  const modes = stone.modes.map((mode) =>
    t("stone-mode", { card: cardName(mode), rule: tacticRule(mode) }),
  );
  const title =
    stone.owner === null
      ? t("stone-open", { stone: number })
      : t("stone-claimed", { stone: number, who: names[stone.owner] });
  return [title, say(stone, "reason", names), ...modes, ...sides].filter(Boolean).join(" ");
}

/** @param {RoundResult} result @param {number} round @param {string[]} names */
export const roundVerdict = ({ winner }, round, names) =>
  winner === null ? t("round-drawn", { round }) : t("round-won", { round, who: names[winner] });

/** @param {RoundResult} result */
export const roundSummary = ({ ending, scores }) =>
  `${t(`ending-${ending}`)} ${t("round-score", highAndLow(scores))}`;

/** @param {number[]} scores */
const highAndLow = (scores) => ({ high: Math.max(...scores), low: Math.min(...scores) });

/** @param {TottenView} view @param {string[]} names */
export function summarise({ result, scores, rounds, history }, names) {
  const final = history.at(-1);
  if (final?.whole) return describe(final, names).text;
  if (!result) return "";
  const ending = t(`ending-${result.ending}`);
  if (!scores || !rounds) return ending;
  return `${roundVerdict(result, rounds, names)}. ${ending} ${t("match-score", highAndLow(scores))}`;
}
