// The track, winding from the start to the finish, with everybody's Scotsman and marker.

import { classes, h, span } from "../../platform/dom.js";
import { useMedia } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { arrowsOver } from "../../platform/keys.js";
import { sayEach } from "../common/messages.js";
import { art } from "../../ui/art.js";
import { notify } from "../../ui/notices.js";
import { TrackCard, cardName, labelled, readCard } from "./cards.js";

loadMessages("rennen", "message-track");

/** @typedef {{ view: import("./types.js").RennenView, names: string[], advised?: number[] }} Props */

/** @param {Props} props */
export function Track(props) {
  const columns = useMedia("(orientation: portrait), (height < 520px)") ? 5 : 7;
  const cards = ["start", ...props.view.track];
  const spaces = cards.map((card, position) => space(props, card, position, columns));
  const style = { "--columns": columns, "--rows": Math.ceil(cards.length / columns) };
  const onKeyDown = arrowsOver("button");
  return h("ol", { class: "plain track", style, "aria-label": t("track"), onKeyDown }, spaces);
}

/** @param {Props} props @param {string} card @param {number} position @param {number} columns */
function space({ view, names, advised }, card, position, columns) {
  const { player, markers, scotsmen } = view;
  const [row, step] = [Math.floor(position / columns), position % columns];
  const finish = position === view.track.length;
  const heading = step === columns - 1 ? "down" : row % 2 ? "left" : "right";
  const ahead = player !== null && position === scotsmen[player] + 1;
  const atStake = player !== null && position > markers[player] && position <= scotsmen[player];
  /** @param {number[]} positions */
  const here = (positions) =>
    [...positions.keys()].filter(
      (seat) => positions[seat] === position && !view.left.includes(seat),
    );
  const title = position
    ? t(finish ? "space-finish" : "space-card", { position, card: cardName(card) })
    : "";
  const doublets = view.doublets.includes(position);
  const rewards = doublets || readCard(card).kind === "refund";
  const limit = rewards ? ` ${t("space-reward-limit")}` : "";
  const rule = position
    ? `${title} ${sayEach(view, "explanations", names)[position - 1]}${limit}`
    : t("space-start");
  const company = [
    ...here(scotsmen).map((seat) => t("space-scotsman", { who: names[seat] })),
    ...here(markers).map((seat) => t("space-marker", { who: names[seat] })),
  ];
  const look = classes(
    "space",
    !finish && `to-${heading}`,
    ahead && "ahead",
    atStake && `at-stake seat-${player}`,
    advised?.includes(position) && "advised",
  );
  const style = { gridRow: row + 1, gridColumn: (row % 2 ? columns - 1 - step : step) + 1 };
  const button = {
    type: "button",
    title: rule,
    tabIndex: position ? -1 : 0,
    onClick: () => notify(rule),
  };
  return h(
    "li",
    { class: look, style, "data-position": position },
    span(classes("runners", row % 2 && "returning"), here(scotsmen).map(runner)),
    h(
      "button",
      button,
      labelled(
        [rule, ...company].join(" "),
        h(TrackCard, { card, finish, doublets }),
        position > 0 && span("index", position),
      ),
    ),
    h("span", { class: "markers", "aria-hidden": true }, here(markers).map(marker)),
  );
}

/** @param {number} seat */
const runner = (seat) =>
  h(
    "span",
    { key: seat, class: `seat-${seat}`, "data-piece": `scotsman ${seat}`, "aria-hidden": true },
    art("runner"),
    span("initial", "ABCD"[seat]),
  );

/** @param {number} seat */
const marker = (seat) =>
  h(
    "span",
    { key: seat, class: `marker seat-${seat}`, "data-piece": `marker ${seat}` },
    "ABCD"[seat],
  );
