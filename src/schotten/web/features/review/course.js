// The graph of a review. In Totten it is the near seat's chance, as that seat could know it.

import { div, h } from "../../platform/dom.js";
import { loadMessages, percent, t } from "../../platform/i18n.js";
import { Graph } from "../../ui/graph.js";
import { seatName } from "../../games/coach.js";
import { placeAtStake } from "../../games/coach-words.js";

loadMessages("review");

/**
 * @param {{ review: import("../../games/common/types.js").Review, names: string[], near: number,
 *   at: number, onPick: (index: number) => void }} props
 */
export function Course({ review: { steps, result, accounts }, names, near, at, onPick }) {
  const wins = steps.map((step) => step.win);
  const last = wins.length ? wins[wins.length - 1] : accounts.map((each) => each.opening);
  const course = [...wins, result ?? last];
  const { ranking = [] } = steps[0]?.view ?? {};
  const seats = names.length > 2 ? [...names.keys()].filter((s) => !ranking.includes(s)) : [near];
  const lines = seats.map((seat) => ({
    values: course.map((win) => win?.[seat] ?? null),
    kind: `seat-${seat}`,
  }));
  const dots = steps.flatMap(({ seat, win, decision }, index) =>
    win && decision?.mark
      ? { index, value: win[names.length > 2 ? seat : near], kind: `${decision.mark} seat-${seat}` }
      : [],
  );
  const label = t("review-graph", { place: placeAtStake({ ranking }) });
  return [
    div(
      "row spread key",
      h("h2", null, label),
      seats.map((seat) => seatName(names[seat], seat)),
    ),
    h(Graph, { label, scale: [1, 0.5, 0].map(percent), lines, dots, at, onPick }),
  ];
}
