// Luck and skill in figures, folded away under the verdict that they lead to.

import { h, p } from "../../platform/dom.js";
import { decimal, loadMessages, percent, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { seatName } from "../../games/coach.js";
import { fixed } from "../../games/coach-words.js";
import { Fold } from "../../ui/controls.js";

loadMessages("review");

/** @param {{ review: import("../../games/common/types.js").Review, names: string[] }} props */
export function Terms({ review, names }) {
  const { accounts, weights, steps } = review;
  const { ranking = [] } = steps[0]?.view ?? {};
  /** Without those who had finished before the race for this place began. @template T @param {T[]} bySeat */
  const racing = (bySeat) => bySeat.filter((_, seat) => !ranking.includes(seat));
  /** @param {string} label @param {(number | null)[]} figures @param {(figure: number) => string} format @param {string} [kind] */
  const row = (label, figures, format, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      racing(figures).map((figure) => h("td", null, figure === null ? "–" : format(figure))),
    );
  const heads = names.map((name, seat) => h("th", { scope: "col" }, seatName(name, seat)));
  const terms = Object.keys(weights[0]).map((term) =>
    row(
      t(`term-${term}`),
      weights.map((column) => column[term]),
      (weight) => `${weight < 0 ? "−" : weight ? "+" : ""}${percent(Math.abs(weight) / 100)}`,
    ),
  );
  const rates = accounts.map((account) => account.error_rate);
  return h(
    Fold,
    { name: "terms", title: t("terms") },
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("terms.unit")), racing(heads))),
      h(
        "tbody",
        null,
        terms,
        row(t("terms.rate"), rates, (rate) => decimal(100 * rate, fixed(1)), "total"),
      ),
    ),
    p("hint", t("terms.text"), " ", say(review, "basis", names)),
  );
}
