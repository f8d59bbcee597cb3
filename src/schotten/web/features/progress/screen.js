// /progress and /progress/POOL: how strong I am, whom to play next, and what I keep getting wrong.

import { openTable } from "../../client/api.js";
import { counted, duePart, useIdleReviews } from "../../client/idle-reviews.js";
import { useMyGames } from "../../client/my-games.js";
import { scores } from "../../client/progress.js";
import { roughly, useStanding } from "../../client/standing.js";
import { div, h, loadStyles, p, span, useState } from "../../platform/dom.js";
import { HAS_SERVER } from "../../platform/build.js";
import { loadMessages, percent, setVocabulary, t } from "../../platform/i18n.js";
import { rewriteAddress } from "../../platform/router.js";
import { preferences, useStored } from "../../platform/storage.js";
import { POOLS, SHORT_TITLES, botName, poolOf } from "../../platform/words.js";
import { myBox } from "../../games/rennen/box.js";
import { art } from "../../ui/art.js";
import { botFace } from "../../ui/bots.js";
import { Button, Choice, LinkButton } from "../../ui/controls.js";
import { Page } from "../../ui/page.js";
import { Chart } from "./chart.js";
import { Leaks } from "./leaks.js";
import { Transfer } from "./transfer.js";

/** @import { GameSummary } from "../../types.js" */
/** @import { Pool } from "../../platform/words.js" */
/** @import { Standing } from "../../client/standing.js" */

loadStyles("ui/screens.css", "features/progress/progress.css");
loadMessages("progress");

/** @param {{ pool?: Pool }} props */
export function Screen({ pool: linked }) {
  const { games, isWhole, error } = useMyGames();
  const [picked, setPicked] = useState(linked);
  const latest = counted(games ?? []);
  const pool = picked ?? (latest[0] ? poolOf(latest[0].game, latest[0].options) : "totten");
  setVocabulary(POOLS[pool].options);
  useIdleReviews(isWhole ? games : undefined, pool);
  /** @param {Pool} name */
  function onChange(name) {
    setPicked(name);
    rewriteAddress(`/progress/${name}`);
  }
  const its = latest.filter((each) => poolOf(each.game, each.options) === pool);
  const train = h(LinkButton, { href: "/train", label: t("progress-train"), icon: "bulb" });
  return h(
    Page,
    { title: t("progress"), kind: "narrow progress", actions: train },
    error && !isWhole && p("panel", error.message),
    // Of very many games the newest come first, and they are the ones that count.
    (isWhole || its.length > 0) && [
      h(Choice, {
        label: t("progress.pool"),
        value: pool,
        options: SHORT_TITLES,
        onChange,
      }),
      h(Standings, { pool, games: its, key: pool }),
    ],
    // The browser edition's backup holds all of it.
    HAS_SERVER && isWhole && h(Transfer, {}),
  );
}

/** @param {{ pool: Pool, games: GameSummary[] }} props */
function Standings({ pool, games }) {
  const { latest: standing, error } = useStanding(pool, games);
  const known = useStored(scores);
  if (!standing) return error ? p("panel", error.message) : null;
  const due = games.filter((each) => duePart(each, known) >= 0).length;
  const { rating, course, levels } = standing;
  return [
    h(
      "section",
      { class: "panel stack standing" },
      rating ? level(rating) : noLevel(games.length, due),
      course.length > 1 && h(Chart, { course, levels }),
      due > 0 && h("p", { class: "hint", role: "status" }, t("progress-due", { count: due })),
      opponent(pool, standing.opponent, games[0]),
    ),
    standing.leak_games > 0 && h(Leaks, { pool, standing, games }),
  ];
}

/** @param {NonNullable<Standing["rating"]>} rating */
function level(rating) {
  const { games: count, helped, left_out: leftOut } = rating;
  const { estimate, margin } = roughly(rating);
  const notes = [
    t("progress-level.basis", { count }),
    helped && t("progress-level.helped"),
    leftOut > 0 && t("progress-level.left-out", { count: leftOut }),
  ];
  return div(
    "level-now",
    portrait(rating.level),
    div(
      "",
      h(
        "h2",
        null,
        t(rating.below ? "progress-level.below" : "progress-level", {
          level: botName(rating.level),
        }),
      ),
      !rating.below && p("figure", t("progress-level.figure", { estimate, margin })),
    ),
    p("hint", notes.filter(Boolean).join(" ")),
  );
}

/** @param {number} games @param {number} due */
const noLevel = (games, due) => [
  h("h2", null, t("progress-none")),
  p("muted", t(due ? "progress-none.coming" : games ? "progress-none.short" : "progress-none.yet")),
];

/** @param {Pool} pool @param {Standing["opponent"]} suggested @param {GameSummary} [last] */
function opponent(pool, { level: bot, win }, last) {
  const name = botName(bot);
  return div(
    "next-opponent",
    portrait(bot),
    p(
      "",
      h("b", null, t("progress-opponent", { level: name })),
      span(
        "hint",
        win === null
          ? t("progress-opponent.first")
          : t("progress-opponent.chance", { chance: percent(Math.round(20 * win) / 20) }),
      ),
    ),
    h(Button, {
      label: t("progress-opponent.play", { level: name }),
      kind: "primary",
      onClick: () => play(pool, bot, last?.options ?? {}),
    }),
  );
}

/** With the cards of my last game. @param {Pool} pool @param {string} bot @param {Record<string, any>} last */
function play(pool, bot, { tactics, pro }) {
  const { game, options } = POOLS[pool];
  const cards = game === "rennen" ? { pro, box: myBox.read().cards } : { tactics };
  const names = [preferences.read().name || null];
  return openTable({ game, seats: ["me", bot], names, options: { ...cards, ...options } });
}

/** @param {string} bot */
const portrait = (bot) => span("portrait tartan seat-1", art(`clan-${botFace(bot)}`));
