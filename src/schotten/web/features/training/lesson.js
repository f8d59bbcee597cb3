// /lesson/POOL/THEME: the idea, real mistakes on a board, and the rules of thumb that were measured.

import { points } from "../../games/coach-words.js";
import { say } from "../../games/common/messages.js";
import { Explanation } from "../../games/explanation.js";
import { addressOf } from "../../games/study/link.js";
import { div, h, p, useState } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, percent, setVocabulary, t } from "../../platform/i18n.js";
import { POOLS, studyNames } from "../../platform/words.js";
import { Button, LinkButton } from "../../ui/controls.js";
import { DeadEnd, Page, panel } from "../../ui/page.js";
import { withCatalogue } from "./learner.js";
import { OPPOSITES } from "./plan.js";
import { loadPosition, weigh } from "./position.js";

/** As benchmarks/principles.py measured it. @typedef {{ theme: string, cases: number, share: number, gain: number }} Principle */

loadMessages("lessons");

export const Screen = withCatalogue(Lesson);

/** @param {{ catalogue: import("./plan.js").Catalogue, pool: keyof typeof POOLS, theme: string }} props */
function Lesson({ catalogue, pool, theme }) {
  setVocabulary(POOLS[pool].options);
  const [turn, setTurn] = useState(0);
  const drills = catalogue.pools[pool] ?? [];
  const place = drills.findIndex((each) => each.theme === theme);
  const all = h(LinkButton, { href: `/lessons/${pool}`, label: t("round-lessons") });
  if (place < 0) return h(DeadEnd, { title: t("no-such-page") }, all);
  const [drill, next] = drills.slice(place);
  const example = drill.examples[turn % drill.examples.length];
  const start = h(LinkButton, {
    href: `/train/${pool}/${theme}`,
    label: t("lesson.drill"),
    kind: "primary",
  });
  const another = h(Button, { label: t("lesson.another"), onClick: () => setTurn(turn + 1) });
  return h(
    Page,
    { title: say(drill, "title"), kind: "narrow" },
    p("", t(`idea-${theme.replaceAll("_", "-")}`)),
    p("hint", t("lesson.worth", { points: points(drill.loss_a_game) })),
    h(Example, { ...example, another }),
    h(Principles, { pool, theme }),
    OPPOSITES[theme] && p("hint", t("lesson.mixed")),
    div(
      "row",
      start,
      next && h(LinkButton, { href: `/lesson/${pool}/${next.theme}`, label: t("lesson.next") }),
      all,
    ),
  );
}

/** @param {{ id: string, played: string, another: import("../../platform/dom.js").Children }} props */
function Example({ id, played, another }) {
  const [tries, setTries] = useState(0);
  const { value, error } = useLoaded(async () => {
    const position = await loadPosition(id);
    return { ...position, decision: await weigh(position.record, played) };
  }, [id, tries]);
  if (!value)
    return div(
      "stage explained example waiting",
      p("muted", error?.message ?? t("coach-thinking")),
      error && h(Button, { label: t("try-again"), onClick: () => setTries(tries + 1) }),
    );
  const { Board, view, record, decision } = value;
  const names = studyNames(view.players, view.seat);
  return [
    div("stage explained example", h(Explanation, { key: record, Board, view, names, decision })),
    div(
      "row",
      another,
      h(LinkButton, { href: addressOf(record, view.seat), label: t("analyse"), icon: "branch" }),
    ),
  ];
}

/** @param {{ pool: string, theme: string }} props */
function Principles({ pool, theme }) {
  const file = new URL("principles.json", import.meta.url);
  const measured = useLoaded(async () => (await fetch(file)).json(), []).value?.[pool];
  /** @type {[string, Principle][]} */
  const all = Object.entries(measured?.principles ?? {});
  const rules = all
    .filter(([, each]) => each.theme === theme)
    .toSorted(([, a], [, b]) => b.gain - a.gain)
    .map(([name, { share, cases, gain }]) =>
      div(
        "principle",
        h("h3", null, t(`principle-${name}`)),
        p("", t(`principle-${name}.text`)),
        p("hint", t("principles.figures", { share: percent(share), cases, gain: points(gain) })),
      ),
    );
  if (!rules.length) return null;
  return panel(
    t("principles"),
    rules,
    p(
      "hint",
      t(pool === "rennen" ? "principles.rennen" : "principles.totten", { games: measured.games }),
    ),
  );
}
