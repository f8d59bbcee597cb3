// The end of a game, and what to do next.

import { div, h, p, useEffect } from "../../platform/dom.js";
import { Lazy } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { playSound } from "../../platform/sound.js";
import { LinkButton } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";
import { rematchButtons, rematchNews } from "./rematch.js";

/** @import { Table } from "../../types.js" */

loadMessages("table", "resign", "message-events");

/** @param {{ table: Table, summary: string }} props */
export function Result({ table, summary: ending }) {
  const { state, guided } = table;
  const summary = state.aborted ? whyAborted(table) : ending;
  const { winner } = state.view;
  const lost = state.you.length > 0 && winner !== null && !state.you.includes(winner);
  const title = verdict(table);
  useEffect(() => {
    announce(title);
    announce(summary);
    if (!state.aborted) playSound(lost ? "lose" : "win");
  }, []);
  const next = onward(table);
  const record = {
    href: `/api/tables/${state.id}/record`,
    label: t("result-record"),
    icon: "download",
  };
  const level =
    state.you.length === 1 &&
    !state.aborted &&
    !guided &&
    p("played-like", h(Lazy, { load: () => import("./played-like.js"), state }));
  return div(
    `result seat-${winner}`,
    div("verdict", h("h2", null, title), p("muted", summary), level, rematchNews(table)),
    div(
      "row",
      !guided && rematchButtons(table),
      h(LinkButton, { ...next, kind: guided || state.tournament ? "primary" : "" }),
      !state.aborted &&
        h(LinkButton, { href: `/review/${state.id}`, label: t("review"), icon: "graph" }),
      state.can.record && h(LinkButton, { ...record, download: true }),
    ),
  );
}

/** @param {Table} table */
function onward({ state: { game, tournament, listed, rated }, guided }) {
  if (guided) return { href: `/new/${game}?with=novice`, label: t("result-real-game") };
  if (tournament) return { href: `/tournaments/${tournament}`, label: t("result-tournament") };
  return { href: listed || rated ? "/club" : `/new/${game}`, label: t("result-new-game") };
}

/** @param {Table} table */
function whyAborted({ state: { events, tournament }, names }) {
  const event = events.findLast(({ kind }) => kind === "aborted");
  const outcome = tournament ? t("aborted.tournament") : t("aborted.text");
  return event ? `${say(event, "text", names)} ${outcome}` : outcome;
}

/** @param {Table} table */
function verdict({ state: { view, you, places, seats, aborted }, names }) {
  if (aborted) return t("aborted");
  if (view.winner === null) return t("a-draw");
  if (you.length === 1) {
    if (you[0] === view.winner) return t("wins", { who: t("you") });
    const place = seats.length > 2 && places?.[you[0]];
    if (place) return t("result-place", { place, players: seats.length });
  }
  return t("wins", { who: names[view.winner] });
}
