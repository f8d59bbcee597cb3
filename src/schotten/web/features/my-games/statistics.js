// Above "My games": results by level, and the error rate over time.

import { ApiError } from "../../client/api.js";
import { LEVELS } from "../../ui/bots.js";
import { div, h, loadStyles, p, span, useEffect, useState } from "../../platform/dom.js";
import { decimal, list, loadMessages, percent, t } from "../../platform/i18n.js";
import { tickets, useStored } from "../../platform/storage.js";
import { TITLES, botName } from "../../platform/words.js";
import { Button, Choice } from "../../ui/controls.js";
import { complain } from "../../ui/notices.js";
import { Graph } from "../../ui/graph.js";
import { fetchReview, isMine, isReviewed, passOver, scores } from "../../client/progress.js";
import { meter } from "../../games/coach.js";

/** @import { GameSummary } from "../../types.js" */

loadStyles("games/study.css");
loadMessages("my-games");

const LEVEL_NAMES = Object.keys(LEVELS);
const PEOPLE = "people";
const GRAPHED = 50;

/** @param {{ games: GameSummary[], isWhole?: boolean }} props Newest first. */
export function Statistics({ games, isWhole }) {
  const held = useStored(tickets);
  const finished = games.filter(
    (each) => each.status === "over" && !each.aborted && isMine(each, held),
  );
  const [picked, setGame] = useState(finished[0]?.game);
  const game = picked ?? finished[0]?.game;
  if (!game) return null;
  const chosen = finished.filter((each) => each.game === game);
  return h(
    "section",
    { class: "panel stack statistics", "aria-label": t("statistics") },
    h(Choice, {
      label: t("statistics.choice"),
      value: game,
      options: Object.entries(TITLES),
      onChange: setGame,
    }),
    chosen.length
      ? div(
          "halves",
          results(chosen, isWhole),
          h(ErrorRate, { games: chosen.slice(0, GRAPHED), key: game }),
        )
      : p("muted", t("statistics.empty", { game: TITLES[game] })),
  );
}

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

/** @param {{ games: GameSummary[] }} props */
function ErrorRate({ games }) {
  const known = useStored(scores);
  const rates = games.toReversed().flatMap(({ id }) => {
    const parts = Object.values(known[id] ?? {});
    const decisions = parts.reduce((sum, part) => sum + part.decisions, 0);
    return decisions ? (100 * parts.reduce((sum, part) => sum + part.errors, 0)) / decisions : [];
  });
  const top = 2 * Math.ceil(Math.max(1, ...rates) / 2);
  const values = rates.map((rate) => rate / top);
  const dots = values.map((value, index) => ({ index, value, kind: "rate" }));
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const label = t("error-rate.graph", { rates: list(rates.map((rate) => decimal(rate, tenths))) });
  return div(
    "stack error-rate",
    p("", h("b", null, t("error-rate")), span("hint", t("error-rate.hint"))),
    rates.length > 0 &&
      h(Graph, {
        label,
        scale: [top, top / 2, 0].map(String),
        lines: [{ values, kind: "rate" }],
        dots,
      }),
    h(CatchUp, { games: games.filter(({ id }) => !isReviewed(known[id])) }),
  );
}

/** Reviews the games that haven't been. @param {{ games: GameSummary[] }} props */
function CatchUp({ games }) {
  const [work, setWork] = useState(/** @type {AbortController | null} */ (null));
  const [done, setDone] = useState(0);
  useEffect(() => () => work?.abort(), [work]);
  function start() {
    const begun = new AbortController();
    setDone(0);
    setWork(begun);
    reviewAll(games, begun.signal, setDone)
      .catch((error) => begun.signal.aborted || complain(error))
      .finally(() => setWork((current) => (current === begun ? null : current)));
  }
  if (work) {
    const cancel = h(Button, { label: t("cancel"), onClick: () => setWork(null) });
    return div("row joined", meter(t("catch-up.progress"), done), cancel);
  }
  return games.length
    ? h(Button, { label: t("catch-up", { count: games.length }), icon: "graph", onClick: start })
    : null;
}

/** @param {GameSummary[]} games @param {AbortSignal} signal @param {(done: number) => void} onProgress */
async function reviewAll(games, signal, onProgress) {
  for (const [index, game] of games.entries()) {
    for (let part = 0, parts = 1; part < parts; part++) {
      /** @param {number} done */
      const report = (done) => onProgress((index + (part + done) / parts) / games.length);
      try {
        parts = (await fetchReview(game, part, signal, report)).parts.length;
      } catch (error) {
        // A game that the coach refuses must not hold up the rest, now or next time.
        if (!(error instanceof ApiError && error.code === "invalid")) throw error;
        passOver(game, part, parts);
        complain(error);
      }
    }
  }
}
