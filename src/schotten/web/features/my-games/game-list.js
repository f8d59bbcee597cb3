// A list of games, each with how it stands.

import { h, span } from "../../platform/dom.js";
import { ago, list, loadMessages, t } from "../../platform/i18n.js";
import { tickets } from "../../platform/storage.js";
import { seatNames, titleOf, variantTags } from "../../platform/words.js";
import { stoneArt } from "../../games/totten/cards.js";
import { art, icon } from "../../ui/art.js";
import { IconButton } from "../../ui/controls.js";

/** @import { GameSummary } from "../../types.js" */

loadMessages("home");

/** @param {{ games: GameSummary[], onRemove?: (game: GameSummary) => void }} props */
export function GameList({ games, onRemove }) {
  const held = tickets.read();
  const rows = games.map((game) => row(game, Boolean(held[game.id]?.guided), onRemove));
  return h("ul", { class: "plain game-list" }, rows);
}

/** @param {GameSummary} summary @param {boolean} guided @param {(game: GameSummary) => void} [onRemove] */
function row(summary, guided, onRemove) {
  const { id, game, options, status, updated, helped } = summary;
  const hasResult = status === "over" && !summary.aborted;
  const [standing, good] = outcome(summary, guided);
  const download = { href: `/api/tables/${id}/record`, download: "", class: "icon-button" };
  const review = { href: `/review/${id}`, class: "icon-button" };
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `/t/${id}` },
      game === "totten" ? stoneArt(options, 1, "emblem") : art("runner", "emblem"),
      span(
        "what",
        h("b", null, guided ? t("listed-guided") : title(summary)),
        span("hint", [titleOf(game, options), ...variantTags(options), ago(updated)].join(" · ")),
        helped.length > 0 &&
          span(
            "hint helped",
            t("listed-helped", { ways: list(helped.map((way) => t(`listed-helped.${way}`))) }),
          ),
      ),
      span(good ? "tag strong" : "tag", standing),
    ),
    hasResult &&
      h("a", { ...review, "aria-label": t("review"), title: t("review") }, icon("graph")),
    hasResult &&
      h(
        "a",
        { ...download, "aria-label": t("download-record"), title: t("download-record") },
        icon("download"),
      ),
    onRemove &&
      h(IconButton, { icon: "close", label: t("listed-remove"), onClick: () => onRemove(summary) }),
  );
}

/** @param {GameSummary} summary */
function title({ seats, you }) {
  const names = seatNames(seats, you);
  const taken = (/** @type {number} */ seat) => seats[seat].kind !== "open";
  if (you.length !== 1)
    return list(names.filter((_, seat) => taken(seat))) || t("listed-invitation");
  const others = names.filter((_, seat) => taken(seat) && seat !== you[0]);
  return others.length ? t("listed-against", { names: list(others) }) : t("listed-invitation");
}

/** @param {GameSummary} summary @param {boolean} guided @returns {[string, boolean]} */
function outcome(
  { token, status, aborted, seats, you, player, winner, places, rematch_awaited: asked },
  guided,
) {
  if (token === null && !you.length) return [t("standing-unseated"), false];
  if (asked.some((seat) => you.includes(seat))) return [t("standing-rematch"), true];
  if (aborted) return [t("standing-aborted"), false];
  if (status === "waiting") return [t("standing-waiting"), false];
  if (player !== null && !you.length) return [t("standing-playing"), false];
  if (player !== null)
    return you.includes(player) ? [t("your-turn"), true] : [t("standing-their-turn"), false];
  if (guided) return [t("standing-finished"), false];
  if (winner === null) return [t("standing-draw"), false];
  if (you.length !== 1)
    return [t("standing-winner", { who: seatNames(seats, you)[winner] }), false];
  if (you[0] === winner) return [t("standing-won"), true];
  const place = seats.length > 2 && places?.[you[0]];
  return [
    place ? t("standing-place", { place, players: seats.length }) : t("standing-lost"),
    false,
  ];
}
