// /rules/GAME

import { div, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { TITLES } from "../lib/words.js";
import { LinkButton } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { RulesText } from "../ui/rules.js";

/** @param {{ game: import("../types.js").GameName }} props */
export function Screen({ game }) {
  const actions = div(
    "row",
    h(LinkButton, { href: `/strategy/${game}`, label: t("strategy") }),
    h(LinkButton, { href: `/new/${game}`, label: t("play"), kind: "primary" }),
  );
  return h(
    Page,
    { title: TITLES[game], kind: "narrow", actions },
    div("panel", h(RulesText, { game })),
  );
}
