// Each racer's chance of the best place that is left, as a bar.

import { div, h, span } from "../platform/dom.js";
import { loadMessages, t } from "../platform/i18n.js";
import { say } from "./common/messages.js";
import { seatName } from "./coach.js";
import { percents } from "./coach-words.js";

loadMessages("coach");

/** @param {import("./study/types.js").Figures["odds"]} odds @param {string[]} names
 * @param {import("../platform/dom.js").Children} tag */
export function oddsBar(odds, names, tag) {
  const chances = odds?.next_place ?? odds?.win;
  const figures = chances && percents(chances);
  return h(
    "div",
    { class: "odds", title: odds ? say(odds, "basis") : undefined },
    div(
      "bar",
      chances?.map((win, seat) => h("span", { class: `seat-${seat}`, style: { flexGrow: win } })),
    ),
    div(
      "row spread key",
      odds?.place && h("b", null, t("odds-place", { place: odds.place })),
      names.map(
        (name, seat) =>
          !(odds?.place && odds.win[seat]) &&
          span("", seatName(name, seat), ` ${figures?.[seat] ?? "…"}`),
      ),
      tag,
    ),
  );
}
