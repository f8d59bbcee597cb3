// A game's rules, on a page or in a dialog, and the parts that they are written with.

import { GAMES } from "../games.js";
import { div, h, p } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { TITLES } from "../lib/words.js";
import { Dialog } from "./dialog.js";

/** @import { GameName } from "../types.js" */

/** @param {{ game: GameName }} props */
export function RulesText({ game }) {
  const { value, error } = useLoaded(GAMES[game].rules, [game]);
  if (error) return p("", t("rules-missing"));
  const sections = value?.sections().map(([title, ...parts]) => {
    const body = parts.map((part) => (typeof part === "string" ? p("", part) : part));
    return h("section", { class: "stack" }, h("h2", null, title), body);
  });
  return div("rules", sections);
}

/** @param {{ game: GameName, onClose: () => void }} props */
export function RulesDialog({ game, onClose }) {
  return h(Dialog, { title: TITLES[game], wide: true, onClose }, h(RulesText, { game }));
}
