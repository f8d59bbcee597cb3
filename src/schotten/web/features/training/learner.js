// What the training screens share: the catalogue of drills, and what this browser knows of me.

import { api } from "../../client/api.js";
import { mistakes, solved, training } from "../../client/progress.js";
import { patiently } from "../../games/coach.js";
import { say } from "../../games/common/messages.js";
import { useEdition } from "../../games/totten/edition.js";
import { h, loadStyles } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { useStored } from "../../platform/storage.js";
import { DeadEnd } from "../../ui/page.js";
import { furtherDrills } from "./plan.js";

/** @import { Catalogue, Learner } from "./plan.js" */

loadStyles("features/training/training.css");
loadMessages("training", "message-themes");

/** @returns {Learner} */
export const useLearner = () => ({
  mistakes: useStored(mistakes),
  training: useStored(training),
  solved: useStored(solved),
  edition: useEdition(),
  now: new Date(),
});

/** A screen that is also handed the `catalogue`. @param {import("preact").ComponentType<any>} Inner */
export const withCatalogue = (Inner) => (/** @type {object} */ props) => {
  const { value, error } = useLoaded(() => api("/coach/drills", { signal: patiently() }), []);
  if (error) return h(DeadEnd, { title: t("training"), text: error.message, retry: true });
  return value ? h(Inner, { ...props, catalogue: value }) : null;
};

/** Nothing, if there is no such drill. @param {Catalogue} catalogue @param {string} pool @param {string} name */
export function drillTitle({ pools }, pool, name) {
  const drill = pools[pool]?.find(({ theme }) => theme === name);
  if (drill) return say(drill, "title");
  return furtherDrills(pool).includes(name) ? t(`drill-${name}`) : undefined;
}
