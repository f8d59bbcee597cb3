// A list of games, each with how it stands.

import { h, span } from "../lib/dom.js";
import { tickets } from "../lib/storage.js";
import { TITLES, ago, list, ordinal, seatNames, variantTags } from "../lib/words.js";
import { art, icon } from "../ui/art.js";
import { IconButton } from "../ui/controls.js";

/** @import { GameSummary } from "../types.js" */

/** @param {{ games: GameSummary[], onRemove?: (game: GameSummary) => void }} props */
export function GameList({ games, onRemove }) {
  const held = tickets.read();
  const rows = games.map((game) => row(game, Boolean(held[game.id]?.guided), onRemove));
  return h("ul", { class: "plain game-list" }, rows);
}

/** @param {GameSummary} summary @param {boolean} guided @param {(game: GameSummary) => void} [onRemove] */
function row(summary, guided, onRemove) {
  const { id, game, options, status, updated } = summary;
  const [standing, good] = outcome(summary, guided);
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
        h("b", null, guided ? "Guided game" : title(summary)),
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
    onRemove && h(IconButton, { icon: "close", label: "Remove", onClick: () => onRemove(summary) }),
  );
}

/** @param {GameSummary} summary */
function title({ seats, you }) {
  const names = seatNames(seats, you);
  const taken = (/** @type {number} */ seat) => seats[seat].kind !== "open";
  if (you.length !== 1) return list(names.filter((_, seat) => taken(seat))) || "Invitation";
  const others = names.filter((_, seat) => taken(seat) && seat !== you[0]);
  return others.length ? `Against ${list(others)}` : "Invitation";
}

/** @param {GameSummary} summary @param {boolean} guided @returns {[string, boolean]} */
function outcome({ token, status, seats, you, player, winner, places }, guided) {
  if (token === null) return ["Seat moved", false];
  if (status === "waiting") return ["Waiting", false];
  if (player !== null && !you.length) return ["Playing", false];
  if (player !== null) return you.includes(player) ? ["Your turn", true] : ["Their turn", false];
  if (guided) return ["Finished", false];
  if (winner === null) return ["Draw", false];
  if (you.length !== 1) return [`${seatNames(seats, you)[winner]} won`, false];
  if (you[0] === winner) return ["Won", true];
  const place = seats.length > 2 && places?.[you[0]];
  return [place ? `${ordinal(place)} of ${seats.length}` : "Lost", false];
}
