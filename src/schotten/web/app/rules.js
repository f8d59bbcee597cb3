// /rules/POOL

import { div, h } from "../platform/dom.js";
import { setVocabulary, t } from "../platform/i18n.js";
import { POOLS, TITLES } from "../platform/words.js";
import { LinkButton } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { RulesText } from "../games/rules.js";

/** @param {{ pool: import("../platform/words.js").Pool }} props */
export function Screen({ pool }) {
  const { game, options } = POOLS[pool];
  setVocabulary(options);
  const actions = div(
    "row",
    h(LinkButton, { href: `/lessons/${pool}`, label: t("strategy") }),
    h(LinkButton, { href: `/new/${pool}`, label: t("play"), kind: "primary" }),
  );
  return h(
    Page,
    { title: TITLES[pool], kind: "narrow", actions },
    div("panel", h(RulesText, { game })),
  );
}
