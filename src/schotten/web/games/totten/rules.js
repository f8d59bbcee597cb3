// The rules of Schotten Totten, as the table plays them.

import { loadStyles } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { bullets, legend } from "../../ui/prose.js";
import { TACTICS, cardFace, cardName, tacticRule } from "./cards.js";
import { ranking } from "./reference.js";

loadStyles("games/totten/reference.css");
loadMessages("rules");

/** @returns {import("../../ui/prose.js").Section[]} */
export const sections = () => [
  [t("totten-aim"), t("totten-aim.text")],
  [
    t("rules-turn"),
    bullets(t("totten-turn.play"), t("totten-turn.claim"), t("totten-turn.draw")),
    t("totten-turn.pass"),
  ],
  [t("ranking"), ranking(), t("totten-order")],
  [t("totten-early"), t("totten-early.text")],
  [
    t("totten-tactics"),
    t("totten-tactics.text"),
    legend(TACTICS.map((card) => [cardFace(card), cardName(card), tacticRule(card)])),
  ],
  [
    t("totten-variants"),
    bullets(t("totten-variants.expert"), t("totten-variants.manual"), t("totten-variants.match")),
  ],
  [
    t("rules-rulings"),
    t("rules-rulings.text"),
    bullets(
      t("totten-ruling.passes"),
      t("totten-ruling.wild"),
      t("totten-ruling.unplayed"),
      t("totten-ruling.modes"),
      t("totten-ruling.order"),
      t("totten-ruling.recruiter"),
      t("totten-ruling.match"),
    ),
  ],
  [t("rules-keys"), t("totten-keys")],
];
