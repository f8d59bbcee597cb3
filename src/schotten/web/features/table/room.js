// A game in progress, or finished: the board, with the log and the controls beside it.

import { div, h, p, span, useEffect } from "../../platform/dom.js";
import { Lazy, useLoaded, useStateFor, useTitle } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { titleOf, variantTags } from "../../platform/words.js";
import { icon } from "../../ui/art.js";
import { announce, notify } from "../../ui/notices.js";
import { Actions } from "./actions.js";
import { Banners } from "./banners.js";
import { Log, useAnnouncements } from "./log.js";
import { useRematch } from "./rematch.js";
import { Result } from "./result.js";
import { useTutor } from "./tutor.js";

/** @import { GameModule, GameName, Highlights, Panels, Table } from "../../types.js" */

loadMessages("table");

/** @type {Record<GameName, () => Promise<GameModule>>} */
const GAMES = { totten: () => import("./totten.js"), rennen: () => import("./rennen.js") };

/** `late` is for an invited visitor who found every seat taken. @param {{ table: Table, panels: Panels, late: boolean }} props */
export function Room({ table, panels, late }) {
  const { state, names, myTurn } = table;
  const loaded = useLoaded(GAMES[state.game], []);
  const { player } = state.view;
  const title = titleOf(state.game, state.options);
  const [highlights, highlight] = useStateFor(
    /** @type {Highlights | undefined} */ (undefined),
    state.version,
  );
  useTitle(myTurn && state.separate ? t("room-title-your-turn", { game: title }) : title);
  useAnnouncements(state, names);
  useRematch(table);
  const [tutored, objection] = useTutor(table);
  useEffect(() => void (late && notify(t("room-full"))), []);
  useEffect(() => {
    if (myTurn && player !== null)
      announce(t("to-play", { who: state.you.length > 1 ? names[player] : t("you") }));
  }, [player]);
  if (loaded.error) throw loaded.error;
  const game = loaded.value;
  if (!game) return null;
  const shared = state.public ?? state.view; // on a shared device, the log keeps no secrets
  const result =
    state.status === "over" &&
    h(Result, { table, summary: game.summarise(shared, names, state.places) });
  const mayHint = !state.separate && state.status === "playing" && state.you.length > 0;
  const tools = mayHint && h(Lazy, { load: () => import("./hint.js"), table, highlight });
  const hasMembers = state.separate && state.seats.some(({ member }) => member);
  return h(
    "div",
    { class: "room", "data-version": state.version, "data-status": state.status },
    h("h1", { class: "unseen" }, title),
    div(
      "stage",
      h(Banners, { table }),
      h(game.Play, { table: tutored, result, highlights, tools }),
    ),
    h(
      "section",
      { class: "aside panel", "aria-label": t("room-aside") },
      heading(table),
      game.Aside && h(game.Aside, { table }),
      h(Log, { table, lines: game.narrate(shared, names, table.rounds) }),
      hasMembers && h(Lazy, { load: panels.aside, table }),
      h(Actions, { table }),
    ),
    objection,
  );
}

/** @param {Table} table */
function heading({ state }) {
  const { round, rounds } = state.view;
  const progress = round && rounds ? [t("round-of", { round, rounds })] : [];
  const tags = [...variantTags({ ...state.options, rounds: 1 }), ...progress].map((tag) =>
    span("tag", tag),
  );
  const watchers =
    state.spectators > 0 &&
    p("watchers", icon("eye"), t("room-spectators", { count: state.spectators }));
  return h(
    "header",
    { class: "row" },
    h("h2", null, titleOf(state.game, state.options)),
    !state.you.length && span("tag strong", t("room-watching")),
    tags,
    watchers,
  );
}
