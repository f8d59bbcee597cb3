// Moves and figures as the coach says them.

import { decimal, hasMessage, loadMessages, percent, percentage, t } from "../platform/i18n.js";
import { cardPhrase, cardTitle } from "./totten/cards.js";
import { readMove } from "./totten/moves.js";

loadMessages("coach");

/** Any line of either game's record, without its dice. @param {string} line @param {string[]} names */
export function moveName(line, names) {
  const text = line.split(" = ")[0];
  const rival = /^roll vs ([A-D])/.exec(text)?.[1];
  if (rival) return t("move-duel", { who: names["ABCD".indexOf(rival)] });
  const words = text.split(" ");
  const plain = [words.join("-"), words[0]].find((name) => hasMessage(`move-plain-${name}`));
  if (plain) return t(`move-plain-${plain}`);
  const { kind, card = "", target, stone = 0 } = readMove(text);
  if (kind === "claim") return t("move-claim", { stone });
  if (kind === "return") return t("move-return", { card: cardPhrase(card) });
  if (!target) return stone ? t("move-play", { card: cardTitle(card), stone }) : cardTitle(card);
  return t(stone ? "move-take" : "move-discard", {
    card: cardTitle(card),
    target: cardPhrase(target),
    stone,
  });
}

/** @param {number} digits */
export const fixed = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** A share of a win in points, as "12.5". @param {number} share */
export const points = (share) => decimal(Math.abs(100 * share), fixed(1));

/** As "12.5%". Only a certainty reads as 0.0% or 100.0%. @param {number} chance */
export function finePercent(chance) {
  const open = chance > 1e-9 && chance < 1 - 1e-9;
  const shown = open ? Math.min(0.999, Math.max(0.001, chance)) : Math.abs(chance);
  return decimal(shown, { style: "percent", ...fixed(1) });
}

/** Chances that share one win, rounded so that they never add up to more. @param {number[]} chances */
export function percents(chances) {
  const wholes = chances.map((chance) => Math.round(100 * chance));
  const roundedUp = [...chances.keys()].toSorted(
    (a, b) => wholes[b] - 100 * chances[b] - (wholes[a] - 100 * chances[a]),
  );
  const excess = wholes.reduce((sum, whole) => sum + whole) - 100;
  for (const seat of roundedUp.slice(0, Math.max(0, excess))) wholes[seat] -= 1;
  return chances.map((chance, seat) =>
    chance > 1e-9 && !wholes[seat]
      ? `<${percent(0.01)}`
      : percent(wholes[seat] === 100 ? chance : wholes[seat] / 100),
  );
}

/** A chance with a wider margin than this is shown to five points. */
const WIDEST_MARGIN = 0.04;

/** A move's chance, as finely as it is known: "52%" or "≈50%". Rounding never lifts it past the best.
 * @param {{ win: number, margin?: number }} move @param {{ win: number, margin?: number }} best */
export function figure({ win, margin = 0 }, best) {
  if (margin <= WIDEST_MARGIN) return percent(win);
  const most = (best.margin ?? 0) <= WIDEST_MARGIN ? Math.floor(20 * best.win) : 19;
  return `≈${percent(Math.max(1, Math.min(Math.round(20 * win), most, 19)) / 20)}`;
}

/** In whole points, as "+12" or "−3". @param {number} share */
export function swing(share) {
  const size = Math.round(Math.abs(100 * share));
  return (size ? (share < 0 ? "−" : "+") : "") + decimal(size);
}

/** A move's loss, as the difference of its two chances as they are shown. @param {import("./common/types.js").Decision} decision */
export const lostPoints = ({ played, best }) =>
  swing((percentage(played.win) - percentage(best.win)) / 100);

/** The best place that is left, which the coach's chances are for. @param {{ ranking?: number[] }} view */
export const placeAtStake = ({ ranking = [] }) => ranking.length + 1;
