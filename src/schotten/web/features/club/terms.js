// The fields that an offer of a game and a tournament's plan have in common.

import { h, range } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { POOLS, timing } from "../../platform/words.js";
import { useEdition } from "../../games/totten/edition.js";
import { Options, openOptions, valuesOf } from "../../ui/options.js";
import { Choice, Select } from "../../ui/controls.js";

/** @import { Info, Rules } from "../../types.js" */
/** A browser has stored the pool as `game`.
 * @typedef {{ game: import("../../platform/words.js").Pool, seats: number, rules: Rules, clock: number }} Terms */
/** @typedef {{ terms: Terms, info: Info, onChange: (change: Partial<Terms>) => void }} Props */

loadMessages("club");

/** A browser remembers its choice by the index. @type {import("./types.js").Timing[]} */
export const CLOCKS = [
  { seconds: 600, per: "game" },
  { seconds: 300, per: "game" },
  { seconds: 1200, per: "game" },
  { seconds: 60, per: "turn" },
  { seconds: 86_400, per: "turn" },
  { seconds: 259_200, per: "turn" },
  { seconds: 180, per: "game", increment: 5 },
  { seconds: 300, per: "game", increment: 10 },
  { seconds: 600, per: "game", increment: 15 },
];

/** With the edition that was chosen last. @returns {Terms} */
export const useUsualTerms = () => ({ game: useEdition(), seats: 2, rules: {}, clock: 0 });

/** The switches alone: the cards and dice are always the server's. @param {Terms} terms @param {Info} info */
const offered = ({ game }, info) =>
  openOptions(game, info).filter(({ kind, name }) => kind === "flag" && name !== "real_dice");

/** @param {Terms} terms @param {Info} info */
export const optionsOf = (terms, info) => ({
  ...valuesOf(offered(terms, info), terms.rules),
  ...POOLS[terms.game].options,
});

/** @param {Terms} terms */
export const gameOf = (terms) => POOLS[terms.game].game;

/** @param {Terms} terms @param {Info} info */
export const seatsOf = (terms, info) => Math.min(terms.seats, info.games[gameOf(terms)].players[1]);

/** @param {Props} props */
export function Variant({ terms, info, onChange }) {
  return h(Options, {
    options: offered(terms, info),
    module: { FIELDS: {} },
    rules: optionsOf(terms, info),
    info,
    onChange: (change) => onChange({ rules: { ...terms.rules, ...change } }),
  });
}

/** @param {Props} props */
export function TableSize({ terms, info, onChange }) {
  const [fewest, most] = info.games[gameOf(terms)].players;
  if (fewest === most) return null;
  return h(Choice, {
    label: t("terms-seats"),
    value: terms.seats,
    options: range(most + 1)
      .slice(fewest)
      .map((count) => /** @type {[number, string]} */ ([count, String(count)])),
    onChange: (seats) => onChange({ seats }),
  });
}

/** @param {Props} props */
export function ClockField({ terms, onChange }) {
  return h(Select, {
    label: t("terms-clock"),
    value: terms.clock,
    options: CLOCKS.map((clock, index) => /** @type {[number, string]} */ ([index, timing(clock)])),
    onChange: (clock) => onChange({ clock }),
  });
}
