// What the screens call games, players, variants and times.

import { range } from "./dom.js";
import { decimal, hasMessage, t } from "./i18n.js";

/** @import { GameName } from "../types.js" */
/** @typedef {GameName | "battle_line"} Pool */

/** Whatever has a title and a rating of its own, with the options that it settles.
 * @type {Record<Pool, { game: GameName, options: Record<string, boolean> }>} */
export const POOLS = {
  totten: { game: "totten", options: { battle_line: false } },
  battle_line: { game: "totten", options: { battle_line: true, tactics: true } },
  rennen: { game: "rennen", options: {} },
};

/** @type {Record<Pool, string>} */
export const TITLES = {
  totten: "Schotten Totten",
  battle_line: "Battle Line",
  rennen: "Schotten Rennen",
};

/** For a switch, whose one row must fit a phone. @type {[Pool, string][]} */
export const SHORT_TITLES = [
  ["totten", "Totten"],
  ["battle_line", "Battle Line"],
  ["rennen", "Rennen"],
];

/** @param {GameName} game @param {import("./i18n.js").Rules} rules @returns {Pool} */
export const poolOf = (game, rules) => (rules?.battle_line ? "battle_line" : game);

/** @param {GameName} game @param {import("./i18n.js").Rules} rules */
export const titleOf = (game, rules) => TITLES[poolOf(game, rules)];

const NARROW = /** @type {const} */ ({ style: "unit", unitDisplay: "narrow" });

/** "0:42", "3 h 05", "71h" or "5d": a phone has room for no more. @param {number} seconds */
export function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 100) return decimal(Math.floor(hours / 24), { ...NARROW, unit: "day" });
  if (hours >= 10) return decimal(hours, { ...NARROW, unit: "hour" });
  if (hours >= 1) return t("clock-hours", { hours, minutes: twoDigits(minutes % 60) });
  return `${minutes}:${twoDigits(seconds % 60)}`;
}

const UNITS = { day: 86_400, hour: 3600, minute: 60 };

/** "90 seconds" or "3 days". @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? [
    "second",
    1,
  ];
  return decimal(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} number */
const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

/** Whether a name from `seatNames` is the word for the reader's own seat. @param {string | null} name */
export const isReader = (name) => name === t("you");

/** "Player A". @param {number} seat */
export const playerName = (seat) => t("player-letter", { letter: "ABCD"[seat] });

/** A host's own bot has the same name in every language. @param {string} bot */
export const botName = (bot) =>
  hasMessage(`bot-${bot}`) ? t(`bot-${bot}`) : bot.charAt(0).toUpperCase() + bot.slice(1);

/** What to call each seat. @param {import("../types.js").SeatName[]} seats @param {number[]} [mine] */
export function seatNames(seats, mine = []) {
  const names = seats.map(({ kind, name, bot }, seat) => {
    if (kind === "bot") return botName(bot ?? "bot");
    if (mine.length === 1 && mine[0] === seat) return name ?? t("you");
    return isReader(name) ? "" : (name ?? ""); // nobody else may pass for the reader
  });
  return names.map((name, seat) => {
    const letter = "ABCD"[seat];
    if (!name) return playerName(seat);
    return names.filter((other) => other === name).length > 1 ? `${name} ${letter}` : name;
  });
}

/** Where nobody has a name: in a puzzle, or on the analysis board.
 * @param {number} players @param {number} me */
export const studyNames = (players, me) =>
  range(players).map((seat) =>
    seat === me ? t("you") : players > 2 ? playerName(seat) : t("opponent"),
  );

/** The variant, as short tags. @param {Record<string, any>} options */
export function variantTags(options) {
  return [
    options.tactics && !options.battle_line && t("variant-tactics"),
    options.expert && t("variant-expert"),
    options.claims === "manual" && t("variant-manual"),
    options.rounds > 1 && t("variant-rounds", { rounds: options.rounds }),
    options.pro && t("variant-pro"),
    options.places && t("variant-places"),
    options.real_dice && t("variant-real-dice"),
  ].filter(Boolean);
}

/** A table's clock. @param {{ seconds: number, per: string, increment?: number }} clock */
export const timing = ({ seconds, per, increment }) =>
  increment
    ? t("increment-timing", { time: duration(seconds), increment: duration(increment) })
    : t(`timing-${per}`, { time: duration(seconds) });
