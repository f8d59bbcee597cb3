// The games that this browser holds a seat in.

import { api } from "../lib/api.js";
import { h, span } from "../lib/dom.js";
import { tickets } from "../lib/storage.js";
import { TITLES, ago, list, seatNames, variantTags } from "../lib/words.js";
import { art, icon } from "../ui/art.js";

/** @import { GameSummary } from "../types.js" */

const MOST_TOKENS = 600; // what fits in one request

/** Newest first. @returns {Promise<GameSummary[]>} */
export async function myGames() {
  const held = tickets.read();
  const all = new Set(Object.values(held).flatMap((ticket) => ticket?.token ?? []));
  const tokens = [...all].slice(-MOST_TOKENS);
  if (!tokens.length) return [];
  /** @type {{ games: GameSummary[] }} */
  const { games } = await api("/games", { body: { tokens } });
  // A rematch that was agreed while this browser was away is held by an earlier token.
  const missing = games.filter(({ id }) => !held[id]);
  if (missing.length)
    tickets.update(
      Object.fromEntries(missing.map(({ id, token }) => [id, { token: tokens[token] }])),
    );
  return games;
}

/** @param {{ games: GameSummary[] }} props */
export function GameList({ games }) {
  return h("ul", { class: "plain game-list" }, games.map(row));
}

/** @param {GameSummary} summary */
function row(summary) {
  const { id, game, seats, you, options, status, updated } = summary;
  const names = seatNames(seats, you);
  const others = names.filter((_, seat) => !you.includes(seat) && seats[seat].kind !== "open");
  const title =
    you.length === 1 ? (others.length ? `Against ${list(others)}` : "Invitation") : list(names);
  const [standing, good] = outcome(summary, names);
  const download = { href: `/api/tables/${id}/record`, download: "", class: "icon-button" };
  const review = { href: `/review/${id}`, class: "icon-button" };
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `/t/${id}` },
      art(game === "totten" ? "stone-1" : "runner", "emblem"),
      span(
        "what",
        h("b", null, title),
        span("hint", [TITLES[game], ...variantTags(options), ago(updated)].join(" · ")),
      ),
      span(good ? "tag strong" : "tag", standing),
    ),
    status === "over" &&
      h("a", { ...review, "aria-label": "Review", title: "Review" }, icon("graph")),
    status === "over" &&
      h(
        "a",
        { ...download, "aria-label": "Download the record", title: "Download the record" },
        icon("download"),
      ),
  );
}

/** @param {GameSummary} summary @param {string[]} names @returns {[string, boolean]} */
function outcome({ status, you, player, winner }, names) {
  if (status === "waiting") return ["Waiting", false];
  if (player !== null) return you.includes(player) ? ["Your turn", true] : ["Their turn", false];
  if (winner === null) return ["Draw", false];
  if (you.length === 1) return you.includes(winner) ? ["Won", true] : ["Lost", false];
  return [`${names[winner]} won`, false];
}
