// The themes that cost me most, each with my own examples, its lesson and its drill.

import { mistakes, placeOf } from "../../client/progress.js";
import { classes, div, h, p, range, span } from "../../platform/dom.js";
import { ago, loadMessages, t } from "../../platform/i18n.js";
import { useStored } from "../../platform/storage.js";
import { playerName } from "../../platform/words.js";
import { moveName, points } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { icon } from "../../ui/art.js";
import { LinkButton } from "../../ui/controls.js";
import { panel } from "../../ui/page.js";

/** @import { Mistake } from "../../client/progress.js" */
/** @import { Leak, Standing } from "../../client/standing.js" */

loadMessages("progress", "message-themes", "battle-line");

const EXAMPLES = 2;

/** @param {{ pool: string, standing: Standing, games: import("../../types.js").GameSummary[] }} props */
export function Leaks({ pool, standing: { leaks, leak_games: count }, games }) {
  const made = Object.entries(/** @type {Record<string, Mistake>} */ (useStored(mistakes)));
  const latestFirst = games.flatMap(({ id }) =>
    made.filter(([key]) => placeOf(key)[0] === id).toSorted(([, a], [, b]) => b.loss - a.loss),
  );
  /** @param {Leak} leak */
  function row(leak) {
    const examples = latestFirst.filter(([, { theme }]) => theme === leak.theme);
    return entry(leak, pool, examples.slice(0, EXAMPLES));
  }
  return panel(
    t("leaks"),
    p("hint", leaks.length ? t("leaks.basis", { count }) : t("leaks.none", { count })),
    leaks.length > 0 && h("ol", { class: "plain leaks" }, leaks.map(row)),
  );
}

/** @param {Leak} leak @param {string} pool @param {[string, Mistake][]} examples */
function entry(leak, pool, examples) {
  const { theme, count, trend, loss_a_game: loss } = leak;
  return h(
    "li",
    { key: theme },
    div(
      "row spread joined",
      h("h3", null, say(leak, "title")),
      trend && span(classes("tag", trend === "shrinking" && "strong"), t(`leak-trend.${trend}`)),
    ),
    p("", loss > 1 ? t("leak-whole", { count }) : t("leak-cost", { points: points(loss), count })),
    examples.length > 0 && h("ul", { class: "plain examples" }, examples.map(example)),
    div(
      "row",
      h(LinkButton, { href: `/lesson/${pool}/${theme}`, label: t("leak-lesson"), icon: "book" }),
      h(LinkButton, { href: `/train/${pool}/${theme}`, label: t("leak-drill"), icon: "bulb" }),
    ),
  );
}

/** @param {[string, Mistake]} example */
function example([key, { move, loss, time }]) {
  const [table, part, step] = placeOf(key);
  return h(
    "li",
    { key },
    h(
      "a",
      { href: `/review/${table}?part=${part}&step=${step}` },
      span(
        "",
        h("b", null, moveName(move, range(4).map(playerName))),
        span("hint", t("leak-example", { points: points(loss), when: ago(time) })),
      ),
      icon("right"),
    ),
  );
}
