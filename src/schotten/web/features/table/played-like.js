// Under a result: how strongly I played, once the game has been reviewed.

import { duePart, useReviewed } from "../../client/idle-reviews.js";
import { isMine, scores } from "../../client/progress.js";
import { roughly, useStanding } from "../../client/standing.js";
import { h, span } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { useStored } from "../../platform/storage.js";
import { botName, poolOf } from "../../platform/words.js";

/** @import { State } from "../../types.js" */

loadMessages("progress");

/** @param {{ state: State }} props */
export const Panel = ({ state }) => (isMine(state) ? h(Reviewing, { state }) : null);

/** @param {{ state: State }} props */
function Reviewing({ state }) {
  const isDue = duePart(state, useStored(scores)) >= 0;
  useReviewed([state]);
  return isDue ? span("muted", t("played-like.coming")) : h(PlayedLike, { state });
}

/** @param {{ state: State }} props */
function PlayedLike({ state }) {
  const pool = poolOf(state.game, state.options);
  const rating = useStanding(pool, [state]).value?.rating;
  if (!rating) return null;
  const { estimate, margin } = roughly(rating);
  const level = botName(rating.level);
  const text = rating.below
    ? t("played-like.below", { level })
    : t("played-like", { level, estimate, margin });
  return h("a", { href: `/progress/${pool}` }, text);
}
