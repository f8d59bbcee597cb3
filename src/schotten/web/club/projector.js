// /tournaments/ID/projector: the standings and the tables, to be read across a room.

import { div, h, p, span, useEffect, useState } from "../lib/dom.js";
import { useTitle } from "../lib/hooks.js";
import { t } from "../lib/i18n.js";
import { DeadEnd } from "../ui/page.js";
import { SharedLink } from "../ui/share.js";
import { useLive } from "./live.js";
import { Progress, opponents, outcome, standings } from "./standings.js";

// Nobody scrolls a projector, so a longer list turns its own pages.
const [ROWS, TABLES, PAGE_MS] = [16, 8, 10_000];

/** @param {{ id: string }} props */
export function Screen({ id }) {
  const path = `/tournaments/${id}`;
  const { state, warning, refusal } = useLive(path);
  const cup = /** @type {import("./types.js").Tournament | null} */ (state);
  const [turns, setTurns] = useState(0);
  useTitle(cup?.name ?? "");
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  if (refusal) return h(DeadEnd, { title: t("cup-failed"), text: refusal });
  if (!cup) return warning;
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
    ? h("ul", { class: "plain stack" }, page(tables, TABLES))
    : div(
        "stack",
        p("", t("cup-invite.scan")),
        h(SharedLink, { label: t("cup-invite.link"), path }),
      );
  return div(
    "club club-projector",
    warning,
    div(
      "row spread",
      h("h1", null, h("a", { href: path }, cup.name)),
      span("tag strong", h(Progress, { cup })),
    ),
    div("club-columns", standings(page(cup.standings, ROWS)), cup.status !== "over" && aside),
  );
}
