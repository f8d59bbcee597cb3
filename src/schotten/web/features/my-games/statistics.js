// Above "My games": my results by level.

import { isMine } from "../../client/progress.js";
import { LEVELS } from "../../ui/bots.js";
import { h, loadStyles, p, useState } from "../../platform/dom.js";
import { loadMessages, percent, t } from "../../platform/i18n.js";
import { tickets, useStored } from "../../platform/storage.js";
import { SHORT_TITLES, TITLES, botName, poolOf } from "../../platform/words.js";
import { Choice, LinkButton } from "../../ui/controls.js";

/** @import { GameSummary } from "../../types.js" */

loadStyles("games/coach.css");
loadMessages("my-games");

const LEVEL_NAMES = Object.keys(LEVELS);
const PEOPLE = "people";

/** @param {{ games: GameSummary[], isWhole?: boolean }} props Newest first. */
export function Statistics({ games, isWhole }) {
  const held = useStored(tickets);
  const finished = games.filter(
    (each) => each.status === "over" && !each.aborted && isMine(each, held),
  );
  const [picked, setPool] = useState(finished[0] && poolOfGame(finished[0]));
  if (!finished.length) return null;
  const pool = picked ?? poolOfGame(finished[0]);
  const chosen = finished.filter((each) => poolOfGame(each) === pool);
  const progress = { href: `/progress/${pool}`, label: t("statistics.progress"), icon: "graph" };
  return h(
    "section",
    { class: "panel stack statistics", "aria-label": t("statistics") },
    h(Choice, {
      label: t("statistics.choice"),
      value: pool,
      options: SHORT_TITLES,
      onChange: setPool,
    }),
    chosen.length
      ? results(chosen, isWhole)
      : p("muted", t("statistics.empty", { game: TITLES[pool] })),
    h(LinkButton, { ...progress, kind: "primary" }),
  );
}

/** @param {GameSummary} summary */
const poolOfGame = ({ game, options }) => poolOf(game, options);

/** People if there were any, else the strongest bot. @param {GameSummary} summary */
function opposition({ seats, you }) {
  const rivals = seats.filter((_, seat) => !you.includes(seat));
  if (rivals.some(({ kind }) => kind === "person")) return PEOPLE;
  const bots = rivals.map(({ bot }) => bot ?? "");
  return LEVEL_NAMES.findLast((level) => bots.includes(level)) ?? bots[0];
}

/** No figure is given of a part of the games. @param {GameSummary[]} games @param {boolean} [isWhole] */
function results(games, isWhole) {
  const rows = [...new Set([...LEVEL_NAMES, ...games.map(opposition)])].map((level) => {
    const met = games.filter((each) => opposition(each) === level);
    const won = met.filter(({ you, winner }) => winner === you[0]).length;
    const figures = met.length ? [met.length, won, percent(won / met.length)] : [0, "–", "–"];
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, level === PEOPLE ? t("statistics.people") : botName(level)),
      figures.map((figure) => h("td", null, isWhole ? figure : "…")),
    );
  });
  const heads = [
    t("statistics.against"),
    t("statistics.played"),
    t("statistics.won"),
    t("statistics.share"),
  ].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "figures" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}
