// /club/ladder: the players by rating, with the built-in levels among them.

import { api } from "../../client/api.js";
import { LEVELS } from "../../ui/bots.js";
import { classes, div, h, p } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { t } from "../../platform/i18n.js";
import { TITLES, botName } from "../../platform/words.js";
import { panel } from "../../ui/page.js";
import { useIsOutsider, useMe } from "./me.js";
import { ClubPage, MembersOnly, figure, grid, line, named, poolsIn, rated } from "./common.js";

/** @typedef {import("./types.js").Player & import("./types.js").Rating & { settled: boolean }} Rung */

export const Screen = () => h(useIsOutsider() ? MembersOnly : Ladders, null);

function Ladders() {
  const { value, error } = useLoaded(() => api("/ladder"), []);
  const me = useMe().player?.id;
  const ladders =
    value &&
    poolsIn(value.levels).map((pool) =>
      panel(TITLES[pool], ladder(value.players[pool], value.levels[pool], me)),
    );
  return h(
    ClubPage,
    { tab: "ladder" },
    error && p("panel", error.message),
    ladders && [div("club-columns", ladders), p("hint", t("ladder-note"))],
  );
}

/** @param {Rung[]} players @param {Record<string, number>} levels @param {string} [me] */
function ladder(players, levels, me) {
  /** @param {Rung} rung @param {number} index */
  const row = (rung, index) =>
    line(
      { class: classes(rung.id === me && "mine") },
      rung.settled ? index + 1 : "?",
      named(rung),
      rated(rung),
      rung.games,
    );
  const bots = Object.keys(LEVELS).map((bot) => {
    const name = named({ id: null, name: botName(bot), bot: true });
    return {
      rating: levels[bot],
      row: line({ class: "muted" }, "", name, figure(levels[bot]), ""),
    };
  });
  const settled = players
    .filter((rung) => rung.settled)
    .map((rung, index) => ({ ...rung, row: row(rung, index) }));
  const rows = [...settled, ...bots]
    .toSorted((a, b) => b.rating - a.rating)
    .map((each) => each.row);
  const heads = ["#", t("club-player"), t("club-rating"), t("club-games")];
  return grid(heads, [...rows, ...players.filter((rung) => !rung.settled).map(row)]);
}
