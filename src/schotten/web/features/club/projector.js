// /tournaments/ID/projector: the standings and the tables, to be read across a room.

import { div, h, p, span, useLayoutEffect, useState } from "../../platform/dom.js";
import { useListener, useTimeout, useTitle } from "../../platform/hooks.js";
import { t } from "../../platform/i18n.js";
import { SharedLink } from "../../client/share.js";
import { useCup } from "./tournament-state.js";
import { Progress, opponents, outcome, standings } from "./standings.js";

// Nobody scrolls a projector, so a longer list turns its own pages.
const [TABLES, PAGE_MS] = [8, 10_000];
const [LEAST_TABLES, WIDE_PX] = [3, 900];

/** @param {{ id: string }} props */
export function Screen({ id }) {
  const path = `/tournaments/${id}`;
  const { cup, notice } = useCup(id);
  const [turns, setTurns] = useState(0);
  useTitle(cup?.name ?? "");
  useTimeout(() => setTurns(turns + 1), PAGE_MS, [turns]);
  // Names that wrap leave room for fewer.
  const [most, setMost] = useState(TABLES);
  useListener(window, "resize", () => setMost(TABLES));
  useLayoutEffect(() => {
    const overflows = document.documentElement.scrollHeight > innerHeight;
    if (overflows && innerWidth >= WIDE_PX && most > LEAST_TABLES) setMost(most - 1);
  });
  if (!cup) return notice;
  /** @template T @param {T[]} items @param {number} size */
  function page(items, size) {
    const start = size * (turns % Math.ceil(items.length / size));
    return items.slice(start, start + size);
  }
  const tables = (cup.rounds.at(-1) ?? []).map((pairing, table) =>
    h(
      "li",
      { key: table },
      span(
        "club-pairing",
        pairing.players.length > 1 && span("tag", table + 1),
        h("b", null, opponents(cup, pairing)),
      ),
      span("hint", outcome(cup, pairing)),
    ),
  );
  const aside = tables.length
    ? h("ul", { class: "plain stack" }, page(tables, most))
    : div(
        "stack",
        p("", t("cup-invite.scan")),
        h(SharedLink, { label: t("cup-invite.link"), path }),
      );
  return div(
    "club club-projector",
    notice,
    div(
      "row spread",
      h("h1", null, h("a", { href: path }, cup.name)),
      span("tag strong", h(Progress, { cup })),
    ),
    div(
      "club-columns",
      standings(cup, page(cup.standings, 2 * most)),
      cup.status !== "over" && aside,
    ),
  );
}
