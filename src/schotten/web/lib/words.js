// Small pieces of English.

export { ago, list, percent } from "./i18n.js";

export const TITLES = { totten: "Schotten Totten", rennen: "Schotten Rennen" };

/** How a game ends when somebody gives it up. @type {Record<string, string>} */
export const CONCESSIONS = {
  resign: "By resignation.",
  time: "The clock ran out.",
  forfeit: "By forfeit.",
};

/** "1 stone", "2 stones". @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1st", for up to four places. @param {number} place */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** "0:42", "3 h 05" or "2 d 4 h". @param {number} seconds */
export function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${twoDigits(minutes % 60)}`;
  return `${minutes}:${twoDigits(seconds % 60)}`;
}

/** @param {number} number */
const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

export const YOU = "You";

/** A name that doesn't open its sentence. @param {string} name */
export const inSentence = (name) => (name === YOU ? "you" : name);

/** @param {string} bot */
export const botName = (bot) => (bot === "mcts" ? "MCTS" : capital(bot));

/** What to call each seat. @param {import("../types.js").SeatName[]} seats @param {number[]} [mine] */
export function seatNames(seats, mine = []) {
  const names = seats.map(({ kind, name, bot }, seat) => {
    if (kind === "bot") return botName(bot ?? "bot");
    if (mine.length === 1 && mine[0] === seat) return name ?? YOU;
    return name === YOU ? "" : (name ?? ""); // nobody else may pass for the reader
  });
  return names.map((name, seat) => {
    const letter = "ABCD"[seat];
    if (!name) return `Player ${letter}`;
    return names.filter((other) => other === name).length > 1 ? `${name} ${letter}` : name;
  });
}

/** The variant, as short tags. @param {Record<string, any>} options */
export function variantTags(options) {
  return [
    options.tactics && "Tactics",
    options.expert && "Expert",
    options.claims === "manual" && "Manual claims",
    options.rounds > 1 && `${options.rounds} rounds`,
    options.pro && "Pro race",
    options.places && "For places",
    options.real_dice && "Real dice",
  ].filter(Boolean);
}
