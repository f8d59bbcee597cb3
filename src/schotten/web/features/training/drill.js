// /train/POOL/THEME: a drill, ten at a time. /puzzles/ID and /puzzles/mine/KEY: one position.

import { h, useLayoutEffect, useState } from "../../platform/dom.js";
import { setVocabulary, t } from "../../platform/i18n.js";
import { keepInHistory, navigate } from "../../platform/router.js";
import { POOLS } from "../../platform/words.js";
import { LinkButton } from "../../ui/controls.js";
import { DeadEnd } from "../../ui/page.js";
import { drillTitle, useLearner, withCatalogue } from "./learner.js";
import { allIds, drillRound } from "./plan.js";
import { Position, useAnswer } from "./position.js";
import { Round } from "./round.js";

/** @typedef {{ catalogue: import("./plan.js").Catalogue }} Props */

export const Screen = withCatalogue((props) => (props.id ? h(Single, props) : h(Drill, props)));

/** @param {Props & { pool: keyof typeof POOLS, theme: string }} props */
function Drill({ catalogue, pool, theme }) {
  setVocabulary(POOLS[pool].options);
  const learner = useLearner();
  const next = (/** @type {string[]} */ taken) =>
    drillRound(catalogue, learner, taken, pool, theme);
  const [round, setRound] = useState(
    () => history.state?.round ?? { ids: next([]), since: Date.now() / 1000 },
  );
  useLayoutEffect(() => keepInHistory({ round }), [round]);
  const title = drillTitle(catalogue, pool, theme);
  if (!title) return h(DeadEnd, { title: t("no-such-page") }, allLessons(pool));
  const further = next(round.ids);
  const more = () => setRound({ ...round, ids: [...round.ids, ...further] });
  return h(Round, { catalogue, ...round, title, pool, onMore: further.length && more });
}

/** @param {Props & { id: string }} props */
function Single({ catalogue, id }) {
  const [answer, onAnswer] = useAnswer();
  if (!allIds(catalogue, useLearner()).includes(id))
    return h(DeadEnd, { title: t("position-gone"), text: t("position-gone.text") }, allLessons());
  return h(Position, { id, answer, onAnswer, onNext: () => navigate("/train") });
}

/** @param {string} [pool] */
const allLessons = (pool) =>
  h(LinkButton, {
    href: pool ? `/lessons/${pool}` : "/lessons",
    label: t("training"),
    kind: "primary",
  });
