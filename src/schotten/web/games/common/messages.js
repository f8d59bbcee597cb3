// What the server says. Beside each English field KEY it gives KEY_says: a name and typed arguments.

import { cardPhrase, cardTitle, formationId } from "./card-names.js";
import { HAS_SERVER } from "../../platform/build.js";
import {
  decimal,
  hasMessage,
  inVocabulary,
  list,
  loadMessages,
  percent,
  t,
} from "../../platform/i18n.js";

/** @typedef {{ name: string, args: Record<string, any>, vocabulary?: string }} Message */

/**
 * A field in the reader's language. One that was stored as a sentence stays as it is.
 * @param {any} owner @param {string} key @param {string[]} [names] By seat; else their letters.
 * @returns {string}
 */
export const say = (owner, key, names) => word(owner[`${key}_says`], names) ?? owner[key] ?? "";

/** The same for a list. @param {any} owner @param {string} key @param {string[]} [names] @returns {string[]} */
export const sayEach = (owner, key, names) =>
  owner[key].map(
    (/** @type {string} */ english, /** @type {number} */ index) =>
      word(owner[`${key}_says`]?.[index], names) ?? english,
  );

/** Few visits meet a refusal, so their words are fetched with the first. Failing that, English does. */
export const loadRefusals = () =>
  Promise.all([
    loadMessages("message-refusals", "message-notation", "message-verdicts"),
    HAS_SERVER && loadMessages("message-club", "message-tournaments"),
  ]).catch(() => {});

/** Null unless the catalogues have all of it. @param {Message | undefined} message @param {string[]} [names] */
export function word(message, names = [..."ABCD"]) {
  if (!message || !isKnown(message)) return null;
  /** @returns {string} */
  const write = () => {
    const args = Object.entries(message.args).flatMap(([name, value]) =>
      Object.entries(forms(value, names)).map(([suffix, text]) => [name + suffix, text]),
    );
    return t(`message-${message.name}`, Object.fromEntries(args));
  };
  return message.vocabulary ? inVocabulary(message.vocabulary, write) : write();
}

/** @param {Message} message @returns {boolean} */
const isKnown = ({ name, args }) =>
  hasMessage(`message-${name}`) &&
  Object.values(args).every((value) => nested(value).every(isKnown));

/** @param {any} value @returns {Message[]} */
const nested = (value) => value.messages ?? (value.message ? [value.message] : []);

/**
 * An argument as a catalogue reads it, by what follows its name: `$goal`, or `$goal_kind`.
 * @param {any} value @param {string[]} names @returns {Record<string, string | number>}
 */
function forms(value, names) {
  if (typeof value !== "object") return { "": value };
  if ("seat" in value) return { "": names[value.seat] };
  if ("card" in value) return { "": cardPhrase(value.card), _title: cardTitle(value.card) };
  if ("cards" in value) return { "": list(value.cards.map(cardPhrase)) };
  if ("stones" in value) return { "": list(value.stones.map(String)) };
  if ("chance" in value) {
    const fine = { minimumFractionDigits: 3, maximumFractionDigits: 3 };
    return { "": percent(value.chance), _points: decimal(100 * value.chance, fine) };
  }
  if ("formation" in value) {
    const made = { formation: formationId(value.formation), sum: value.sum };
    return {
      "": t("made", made),
      _bare: t("made.bare", made),
      _kind: t("made.kind", made),
      _name: t("made.name", made),
    };
  }
  return {
    "": nested(value)
      .map((each) => word(each, names))
      .join(" "),
  };
}
