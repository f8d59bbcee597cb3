// My level game by game, with its trend, between the lines of the bots' levels.

import { classes, div, h, span } from "../../platform/dom.js";
import { list, loadMessages, t } from "../../platform/i18n.js";
import { botName } from "../../platform/words.js";

/** @import { Standing } from "../../client/standing.js" */

loadMessages("progress");

/** Rating points above and below all that is drawn. */
const MARGIN = 30;
/** The height of a level's name, in percent of the chart's. */
const LABEL = 7.5;

/** @param {Pick<Standing, "course" | "levels">} props */
export function Chart({ course, levels }) {
  const all = [...Object.values(levels), ...course.flatMap((each) => [each.estimate, each.trend])];
  const [bottom, top] = [Math.min(...all) - MARGIN, Math.max(...all) + MARGIN];
  const x = (/** @type {number} */ index) => 2 + (96 * index) / (course.length - 1);
  const y = (/** @type {number} */ rating) => (100 * (top - rating)) / (top - bottom);
  const strongestFirst = Object.entries(levels).toSorted(([, a], [, b]) => b - a);
  let free = 0; // two levels may be closer together than their names are high
  const names = strongestFirst.map(([level, rating]) => {
    const at = Math.max(free, y(rating));
    free = at + LABEL;
    return h("span", { style: { top: `${at}%` } }, botName(level));
  });
  const lines = strongestFirst.map(([, rating]) => `M0 ${y(rating)}H100`).join("");
  const trend = course.map((each, index) => `${x(index)},${y(each.trend)}`).join(" ");
  const dots = course.map(({ estimate, helped }, index) =>
    h("span", {
      class: classes("game", helped && "helped"),
      style: { left: `${x(index)}%`, top: `${y(estimate)}%` },
    }),
  );
  const ratings = list(course.map(({ estimate }) => String(Math.round(estimate))));
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return h(
    "figure",
    { class: "level-chart" },
    h(
      "div",
      { class: "area", role: "img", "aria-label": t("progress-chart", { ratings }) },
      div("names", names),
      div(
        "drawn",
        dots,
        h("svg", frame, h("path", { d: lines }), h("polyline", { points: trend })),
      ),
    ),
    h(
      "figcaption",
      { class: "row centred" },
      span("", span("game"), t("progress-chart.game")),
      course.some(({ helped }) => helped) &&
        span("", span("game helped"), t("progress-chart.helped")),
      span("", span("trend"), t("progress-chart.trend")),
    ),
  );
}
