// /lessons/POOL: today's ten, and each theme's lesson and drill, the dearest first.

import { meter } from "../../games/coach.js";
import { points } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { div, h, p, span, useState } from "../../platform/dom.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { rewriteAddress } from "../../platform/router.js";
import { POOLS, SHORT_TITLES } from "../../platform/words.js";
import { Choice, LinkButton } from "../../ui/controls.js";
import { Page, panel } from "../../ui/page.js";
import { drillTitle, useLearner, withCatalogue } from "./learner.js";
import { startOfDay } from "./memory.js";
import {
  ROUND,
  chosenToday,
  drillIds,
  dueIds,
  furtherDrills,
  isSolved,
  lastMet,
  usualPool,
} from "./plan.js";

/** @import { Catalogue, Learner } from "./plan.js" */
/** @typedef {keyof typeof POOLS} Pool */

loadMessages("message-refusals");

export const Screen = withCatalogue(Lessons);

/** @param {{ catalogue: Catalogue, pool?: Pool }} props */
function Lessons({ catalogue, pool: asked }) {
  const learner = useLearner();
  const [pool, setPool] = useState(asked ?? /** @type {Pool} */ (usualPool(learner)));
  setVocabulary(POOLS[pool].options);

  /** @param {string} name @param {string} text @param {boolean} [hasLesson] */
  function row(name, text, hasLesson) {
    const { own, shipped } = drillIds(catalogue, learner, pool, name);
    const all = own.length + shipped.length;
    const done = [...own, ...shipped].filter((id) => isSolved(learner, id)).length;
    const title = drillTitle(catalogue, pool, name);
    return h(
      "li",
      { class: "drill", key: name },
      p(
        "",
        hasLesson ? h("a", { href: `/lesson/${pool}/${name}` }, title) : h("b", null, title),
        span("hint", text),
      ),
      all > 0 && [
        div(
          "",
          meter(t("drill-solved"), done / all),
          span("hint", t("drill-solved.count", { done, all })),
        ),
        h(LinkButton, { href: `/train/${pool}/${name}`, label: t("drill") }),
      ],
    );
  }

  const themes = (catalogue.pools[pool] ?? []).map(({ theme, loss_a_game }) =>
    row(theme, t("lessons-worth", { points: points(loss_a_game) }), true),
  );
  const hasOwn = catalogue.fault || catalogue.puzzles.length > 0;
  const others = furtherDrills(pool)
    .filter((name) => name !== "puzzles" || hasOwn)
    .map((name) =>
      row(name, (name === "puzzles" && say(catalogue, "fault")) || t(`drill-${name}.text`)),
    );
  const actions = h(LinkButton, {
    href: `/progress/${pool}`,
    label: t("round-progress"),
    icon: "graph",
  });
  return h(
    Page,
    { title: t("training"), kind: "narrow lessons", actions },
    today(catalogue, learner),
    h(Choice, {
      label: t("lessons-game"),
      value: pool,
      options: SHORT_TITLES,
      onChange(chosen) {
        setPool(chosen);
        rewriteAddress(`/lessons/${chosen}`);
      },
    }),
    panel(t("lessons"), p("muted", t("lessons.text")), h("ol", { class: "plain drills" }, themes)),
    panel(t("lessons-further"), h("ul", { class: "plain drills" }, others)),
  );
}

/** @param {Catalogue} catalogue @param {Learner} learner */
function today(catalogue, learner) {
  const since = startOfDay(learner.now);
  const chosen = chosenToday(learner)?.slice(0, ROUND);
  const done = chosen?.filter((id) => lastMet(learner, id) >= since).length;
  const text = done
    ? t("today.done", { done, all: chosen?.length ?? ROUND })
    : t("today.due", { due: dueIds(catalogue, learner).length });
  return h(
    "section",
    { class: "panel today" },
    div("", h("h2", null, t("today")), p("muted", text)),
    h(LinkButton, { href: "/train", label: t("today.start"), kind: "primary" }),
  );
}
