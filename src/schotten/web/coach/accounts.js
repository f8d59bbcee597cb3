// Luck and skill: the sum that leads from the opening chance to the result.

import { h, p } from "../lib/dom.js";
import { inSentence } from "../lib/words.js";
import { seatName } from "./parts.js";
import { points, signed } from "./words.js";

/** @import { Account, Review } from "./types.js" */

/** The terms between the opening and the result; the last two show only if they matter.
 * @type {[string, (account: Account) => number][]} */
const TERMS = [
  ["Own luck", (account) => account.luck],
  ["Others' luck", (account) => account.rivals_luck],
  ["Own errors", (account) => -account.errors],
  ["Others' errors", (account) => account.rivals_errors],
  ["Conceded", (account) => account.conceded],
  ["Remainder", (account) => account.remainder],
];
const ALWAYS_SHOWN = 4;
const LARGE = 0.1;

/** @param {{ review: Review, names: string[], near: number }} props */
export function Accounts({ review, names, near }) {
  const { accounts } = review;
  /** @param {string} label @param {(account: Account) => string} figure @param {string} [kind] */
  const row = (label, figure, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      accounts.map((each) => h("td", null, figure(each))),
    );
  /** @param {(account: Account) => number} term */
  const matters = (term) => accounts.some((each) => points(term(each)) !== "0.0");
  const terms = TERMS.filter(([, term], index) => index < ALWAYS_SHOWN || matters(term));
  const heads = names.map((name, seat) => h("th", { scope: "col" }, seatName(name, seat)));
  return [
    p("", inShort(accounts[near], names[near])),
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "In points"), heads)),
      h(
        "tbody",
        null,
        row("Opening chance", (each) => points(each.opening)),
        terms.map(([label, term]) => row(label, (each) => signed(term(each)))),
        row("Result", (each) => points(each.result), "total"),
        row("Loss per decision", (each) => (100 * each.error_rate).toFixed(2)),
      ),
    ),
    p(
      "hint",
      review.basis,
      matters((each) => each.remainder) && ` The remainder is ${review.unexplained}.`,
    ),
  ];
}

/** Without a large remainder, a winner could read only of costs. @param {Account} account @param {string} name */
function inShort({ luck, rivals_luck: theirs, errors, rivals_errors: gifts, remainder }, name) {
  /** @param {number} share */
  const effect = (share) => `${share < 0 ? "cost" : "gave"} ${inSentence(name)} ${points(share)}`;
  const rest =
    Math.abs(remainder) < LARGE ? "" : ` What the coach can't explain ${effect(remainder)}.`;
  return `On balance, luck ${effect(luck + theirs)} points and skill ${effect(gifts - errors)}.${rest}`;
}
