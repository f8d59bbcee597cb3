// The seats of a new table, who starts, and the clock.

import { botFace } from "../lib/bots.js";
import { div, h, range } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { botName } from "../lib/words.js";
import { Choice, Select, TextField } from "../ui/controls.js";
import { portrait } from "../ui/plate.js";

/** @import { Plan } from "./screen.js" */
/** @typedef {{ plan: Plan, onChange: (change: Partial<Plan>) => void }} Props */
/** @typedef {[unknown, string]} Option */

/** @type {Option[]} */
const CLOCKS = [
  [0, "No clock"],
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [86_400, "1 day"],
  [259_200, "3 days"],
];

/** @type {Option[]} */
const TIMEOUTS = [
  ["lose", "They lose"],
  ["bot", "A bot stands in"],
];

/** @param {Props & { info: import("../types.js").Info, players: [number, number] }} props */
export function Players({ plan, info, players: [fewest, most], onChange }) {
  const { seats, names } = plan;
  /** @type {Option[]} */
  const kinds = [
    ["me", "On this device"],
    ...(edition.hasServer ? [/** @type {Option} */ (["invite", "Invited by link"])] : []),
    ...info.bots.map((bot) => /** @type {Option} */ ([bot, `Bot: ${botName(bot)}`])),
  ];
  const rows = seats.map((kind, seat) => {
    const title = `Player ${"ABCD"[seat]}`;
    /** @param {string} name */
    const rename = (name) =>
      onChange({ names: seats.map((_, each) => (each === seat ? name : (names[each] ?? ""))) });
    return div(
      `seat seat-${seat}`,
      h("span", { class: "marker", "aria-hidden": true }, "ABCD"[seat]),
      portrait(seat, info.bots.includes(kind) ? botFace(kind) : undefined),
      h(Select, {
        label: title,
        bare: true,
        value: kind,
        options: kinds,
        onChange: (chosen) => onChange({ seats: seats.with(seat, chosen) }),
      }),
      kind === "me" &&
        h(TextField, {
          label: `Name of ${title}`,
          bare: true,
          placeholder: "Name",
          value: names[seat] ?? "",
          maxLength: info.limits.name,
          onChange: rename,
        }),
    );
  });
  /** @param {number} players */
  const resize = (players) =>
    onChange({ seats: range(players).map((seat) => seats[seat] ?? seats[seats.length - 1]) });
  const counts = range(most + 1)
    .slice(fewest)
    .map((players) => /** @type {Option} */ ([players, `${players} players`]));
  const prefix = seats.length > 2 ? "" : "Player ";
  /** @type {Option[]} */
  const starters = [
    ...seats.map((_, seat) => /** @type {Option} */ ([seat, `${prefix}${"ABCD"[seat]}`])),
    ["random", "Random"],
  ];
  const starter = Number(plan.starter) >= seats.length ? 0 : plan.starter;
  return [
    most > fewest &&
      h(Choice, { label: "How many", value: seats.length, options: counts, onChange: resize }),
    div("seats", rows),
    h(Choice, {
      label: "Who starts",
      value: starter,
      options: starters,
      onChange: (chosen) => onChange({ starter: chosen }),
    }),
  ];
}

/** @param {Props} props */
export function TurnClock({ plan, onChange }) {
  return div(
    "pair",
    h(Select, {
      label: "Time for a turn",
      value: plan.seconds,
      options: CLOCKS,
      onChange: (seconds) => onChange({ seconds }),
    }),
    plan.seconds > 0 &&
      h(Select, {
        label: "When it runs out",
        value: plan.timeout,
        options: TIMEOUTS,
        onChange: (timeout) => onChange({ timeout }),
      }),
  );
}
