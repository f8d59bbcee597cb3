// A game's rules, on a page or in a dialog, and the parts that they are written with.

import { GAMES } from "./index.js";
import { div, h, p } from "../platform/dom.js";
import { useLoaded } from "../platform/hooks.js";
import { t } from "../platform/i18n.js";
import { titleOf } from "../platform/words.js";
import { Dialog } from "../ui/dialog.js";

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

/** @param {{ game: GameName, options: object, onClose: () => void }} props */
export function RulesDialog({ game, options, onClose }) {
  return h(Dialog, { title: titleOf(game, options), wide: true, onClose }, h(RulesText, { game }));
}
