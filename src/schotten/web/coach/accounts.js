// Luck and skill: the sum that leads from the opening chance to the result.

import { h, p } from "../lib/dom.js";
import { decimal, loadMessages, t } from "../lib/i18n.js";
import { say } from "../lib/said.js";
import { seatName } from "./parts.js";
import { fixed, points, shows, signed } from "./words.js";

/** @import { Account, Review } from "./types.js" */

loadMessages("review");

/** The terms between the opening and the result; the last two show only if they matter.
 * @type {[string, (account: Account) => number][]} */
const TERMS = [
  ["luck", (account) => account.luck],
  ["rivals-luck", (account) => account.rivals_luck],
  ["errors", (account) => -account.errors],
  ["rivals-errors", (account) => account.rivals_errors],
  ["conceded", (account) => account.conceded],
  ["remainder", (account) => account.remainder],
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
  const matters = (term) => accounts.some((each) => shows(term(each)));
  const terms = TERMS.filter(([, term], index) => index < ALWAYS_SHOWN || matters(term));
  const heads = names.map((name, seat) => h("th", { scope: "col" }, seatName(name, seat)));
  return [
    p("", inShort(accounts[near], names[near])),
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("account-unit")), heads)),
      h(
        "tbody",
        null,
        row(t("account-opening"), (each) => points(each.opening)),
        terms.map(([name, term]) => row(t(`term-${name}`), (each) => signed(term(each)))),
        row(t("account-result"), (each) => points(each.result), "total"),
        row(t("account-rate"), (each) => decimal(100 * each.error_rate, fixed(2))),
      ),
    ),
    p(
      "hint",
      say(review, "basis"),
      matters((each) => each.remainder) && ` ${say(review, "unexplained")}`,
    ),
  ];
}

/** Without a large remainder, a winner could read only of costs. @param {Account} account @param {string} who */
function inShort(account, who) {
  const [luck, skill] = [
    account.luck + account.rivals_luck,
    account.rivals_errors - account.errors,
  ];
  const { remainder } = account;
  /** @param {number} share */
  const effect = (share) => (share < 0 ? "cost" : "gave");
  const effects = `${effect(luck)}-${effect(skill)}`;
  const balance = t("balance", { who, effects, luck: points(luck), skill: points(skill) });
  if (Math.abs(remainder) < LARGE) return balance;
  return `${balance} ${t(`unexplained-${effect(remainder)}`, { who, points: points(remainder) })}`;
}
