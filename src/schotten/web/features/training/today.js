// /train: today's ten. They are kept with my training, so a reload or another device sets the same.

import { training } from "../../client/progress.js";
import { h, useLayoutEffect } from "../../platform/dom.js";
import { t } from "../../platform/i18n.js";
import { useLearner, withCatalogue } from "./learner.js";
import { startOfDay } from "./memory.js";
import { chosenToday, isOutdated, todaysRound } from "./plan.js";
import { Round } from "./round.js";

export const Screen = withCatalogue(Today);

/** @param {{ catalogue: import("./plan.js").Catalogue }} props */
function Today({ catalogue }) {
  const learner = useLearner();
  const [ids, since] = [chosenToday(learner), startOfDay(learner.now)];
  const isChosen = ids && !isOutdated(catalogue, learner, ids);
  useLayoutEffect(() => {
    if (isChosen) return;
    // Dated from midnight, so that it doesn't displace the ten that another device has begun.
    const time = ids ? (learner.training.today?.time ?? since) + 1 : since;
    training.update({ today: { time, ids: todaysRound(catalogue, learner, []) } });
  }, [isChosen]);
  if (!isChosen) return null;
  const further = todaysRound(catalogue, learner, ids);
  const more = () =>
    training.update({ today: { time: Date.now() / 1000, ids: [...ids, ...further] } });
  return h(Round, { catalogue, ids, since, title: t("today"), onMore: further.length && more });
}
