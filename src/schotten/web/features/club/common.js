// What the club's screens share.

import { api, apiOnce } from "../../client/api.js";
import { div, h, loadStyles, span } from "../../platform/dom.js";
import { decimal, loadMessages, t } from "../../platform/i18n.js";
import { tickets } from "../../platform/storage.js";
import { TITLES, timing, titleOf, variantTags } from "../../platform/words.js";
import { icon } from "../../ui/art.js";
import { Select } from "../../ui/controls.js";
import { Page, panel } from "../../ui/page.js";
import { useMe } from "./me.js";
import { SignUp } from "./sign-up.js";

/** @import { Children } from "../../platform/dom.js" */
/** @import { Pool } from "../../platform/words.js" */
/** @import { GameName } from "../../types.js" */
/** @import { Rating, Timing } from "./types.js" */

loadStyles("features/club/club.css");
loadMessages("club");

const TABS = { lobby: "/club", ladder: "/club/ladder", account: "/club/account" };

/** @param {{ tab?: keyof typeof TABS, children?: Children }} props */
export function ClubPage({ tab, children }) {
  const { club, player } = useMe();
  const tabs = Object.entries(TABS)
    .filter(([name]) => player || name !== "account")
    .map(([name, href]) =>
      h("a", { href, "aria-current": name === tab ? "page" : undefined }, t(`club-tab-${name}`)),
    );
  const actions = h("nav", { class: "club-tabs", "aria-label": t("club-menu") }, tabs);
  return h(Page, { title: club.name ?? t("club-title"), kind: "club", actions }, children);
}

/** In place of a screen that an outsider may not see. */
export const MembersOnly = () => h(ClubPage, null, panel(t("sign-up"), h(SignUp, null)));

/** A name, which leads to its profile. @param {{ id: string | null, name: string | null, bot?: boolean }} who */
export function named({ id, name, bot }) {
  const text = h("bdi", null, name ?? t("club-former-player"));
  return span(
    "club-name",
    id && name ? h("a", { href: `/club/players/${id}` }, text) : text,
    bot &&
      h("span", { role: "img", "aria-label": t("club-bot"), title: t("club-bot") }, icon("bot")),
  );
}

/** @param {number} points */
export const figure = (points) => decimal(points, { useGrouping: false, maximumFractionDigits: 2 });

/** @param {Rating} rating */
export const rated = ({ rating, deviation }) => [
  h("b", null, figure(rating)),
  span("muted", `\u00a0±\u00a0${figure(2 * deviation)}`),
];

/** @param {{ game: GameName, options: object, clock: Timing | null, rated: boolean }} table */
export const terms = ({ game, options, clock, rated: counts }) =>
  [
    titleOf(game, options),
    ...variantTags(options),
    counts && t("club-rated"),
    clock && timing(clock),
  ].filter(Boolean);

/** A line of a list: what it is, the small print, and what can be done with it.
 * @param {string} key @param {Children} title @param {Children} detail @param {...Children} controls */
export const entry = (key, title, detail, ...controls) =>
  h("li", { key }, div("what", title, detail && span("hint", detail)), div("row end", ...controls));

/** @param {Children[]} items @param {string} [empty] */
export const entries = (items, empty) =>
  items.length ? h("ul", { class: "plain club-list" }, items) : empty && span("hint", empty);

/** @param {string[]} heads @param {Children[]} rows */
export const grid = (heads, rows) =>
  h(
    "table",
    { class: "club-table" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", null, rows),
  );

/** @param {object} attributes @param {...Children} values */
export const line = (attributes, ...values) =>
  h(
    "tr",
    attributes,
    values.map((value) => h("td", null, value)),
  );

/** Those that the server rates, in the page's order. @param {object} byPool */
export const poolsIn = (byPool) =>
  /** @type {Pool[]} */ (Object.keys(TITLES).filter((pool) => pool in byPool));

/** @param {Pool} value @param {(pool: Pool) => void} onChange */
export const gameChoice = (value, onChange) =>
  h(Select, { label: t("club-game"), value, options: Object.entries(TITLES), onChange });

/** The cookie opens the seat, so its own token isn't kept. @param {string} id */
export async function takeSeat(id) {
  await apiOnce(`/tables/${id}/join`, { body: {} });
  tickets.update({ [id]: { token: null } });
}

/** @param {string} id */
export const decline = (id) => api(`/tables/${id}/decline`, { body: {} });
