// Lists of tournaments: a row of the lobby's, and all that a player has played in or directs.

import { api } from "../../client/api.js";
import { h, p, span } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { ago, loadMessages, t } from "../../platform/i18n.js";
import { titleOf } from "../../platform/words.js";
import { Fold } from "../../ui/controls.js";
import { entries, entry } from "./common.js";

loadMessages("tournaments");

/** @param {import("./types.js").ListedTournament} listed */
export const tournamentRow = ({ id, name, game, options, status, players, created }) =>
  entry(
    id,
    h("a", { href: `/tournaments/${id}` }, h("b", null, name)),
    [titleOf(game, options), t("club-players", { count: players }), created && ago(created)]
      .filter(Boolean)
      .join(" · "),
    span(status === "waiting" ? "tag strong" : "tag", t(`cup-status-${status}`)),
  );

export const MyTournaments = () =>
  h(Fold, { name: "tournaments", title: t("cup-mine") }, h(Mine, null));

function Mine() {
  const { value, error } = useLoaded(() => api("/me/tournaments"), []);
  if (error) return p("hint", error.message);
  return value && entries(value.tournaments.map(tournamentRow), t("cup-mine.none"));
}
