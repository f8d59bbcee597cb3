// /club/players/ID: a player's ratings, how they came about, and against whom.

import { api } from "../../client/api.js";
import { div, h, p, useState } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { TITLES, botName } from "../../platform/words.js";
import { Button } from "../../ui/controls.js";
import { DeadEnd, panel } from "../../ui/page.js";
import { useIsOutsider, useMe } from "./me.js";
import { Offer } from "./offer.js";
import { ClubPage, MembersOnly, figure, grid, line, named, poolsIn, rated } from "./common.js";

/** @import { Profile, Rating } from "./types.js" */

loadMessages("tournaments");

const [WIDTH, HEIGHT, AXIS] = [320, 130, 36];

/** @param {{ id: string }} props */
export const Screen = ({ id }) => (useIsOutsider() ? h(MembersOnly, null) : h(Player, { id }));

/** @param {{ id: string }} props */
function Player({ id }) {
  const { player } = useMe();
  const [offering, setOffering] = useState(false);
  const { value, error } = useLoaded(() => api(`/players/${id}/profile`), []);
  if (error) return h(DeadEnd, { title: t("profile-failed"), text: error.message });
  if (!value) return null;
  const challenge = {
    label: t("club-challenge"),
    kind: "primary",
    onClick: () => setOffering(true),
  };
  return h(
    ClubPage,
    {},
    div(
      "row spread",
      h("h2", { class: "club-heading" }, named({ ...value, id: null })),
      player && player.id !== id && h(Button, challenge),
    ),
    div(
      "club-columns",
      poolsIn(value.ratings).map((pool) => record(value, pool, player?.id)),
    ),
    offering && h(Offer, { rival: value, onClose: () => setOffering(false) }),
  );
}

/** @param {Profile} profile @param {import("../../platform/words.js").Pool} pool @param {string} [me] */
function record({ ratings, graphs, rivals }, pool, me) {
  const { games } = ratings[pool];
  if (!games) return panel(TITLES[pool], p("muted", t("profile-unrated")));
  const rows = rivals[pool].map((rival) =>
    line(
      { class: rival.id && rival.id === me ? "mine" : undefined },
      named(rival.id ? rival : { ...rival, name: botName(rival.name) }),
      rival.wins,
      rival.draws,
      rival.losses,
    ),
  );
  const aborts = graphs[pool].filter(({ aborted }) => aborted).length;
  return panel(
    TITLES[pool],
    div(
      "row spread",
      p("club-figure", rated(ratings[pool])),
      p("muted", t("profile-games", { count: games })),
    ),
    aborts > 0 && p("hint", t("profile-aborts", { count: aborts })),
    graphs[pool].length > 1 && graph(graphs[pool]),
    rows.length > 0 &&
      grid(
        [
          t("profile-rival"),
          t("profile-rival.wins"),
          t("profile-rival.draws"),
          t("profile-rival.losses"),
        ],
        rows,
      ),
  );
}

/** The rating after each game, in the band of its uncertainty. @param {Rating[]} points */
function graph(points) {
  const ratings = points.map(({ rating }) => rating);
  const margin = Math.min(...points.map(({ deviation }) => 2 * deviation));
  const low = Math.floor((Math.min(...ratings) - margin) / 100) * 100;
  const high = Math.ceil((Math.max(...ratings) + margin) / 100) * 100;
  /** @param {number} rating */
  const y = (rating) =>
    8 + ((HEIGHT - 16) * (high - Math.min(high, Math.max(low, rating)))) / (high - low);
  /** @param {number} deviations */
  const curve = (deviations) =>
    points.map(({ rating, deviation }, index) => {
      const x = AXIS + ((WIDTH - AXIS - 2) * index) / (points.length - 1);
      return `${x},${y(rating + deviations * deviation)}`;
    });
  const label = t("profile-graph", {
    first: figure(ratings[0]),
    last: figure(ratings[points.length - 1]),
  });
  return h(
    "svg",
    { class: "club-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [low, (low + high) / 2, high].map((mark) => [
      h("line", { x1: AXIS, x2: WIDTH, y1: y(mark), y2: y(mark) }),
      h("text", { x: AXIS - 5, y: y(mark) + 4 }, figure(mark)),
    ]),
    h("polygon", { points: [...curve(2), ...curve(-2).toReversed()].join(" ") }),
    h("polyline", { points: curve(0).join(" ") }),
  );
}
