// The guided first race: a short one, with each rule explained when it first matters.

import { loadMessages, t } from "../../platform/i18n.js";
import { lesson } from "../../ui/prose.js";

loadMessages("rennen");

export const RECORDS = {
  rennen: `Game: rennen
Track: 6 8 7 9 8 11 7 3 5 10 6 4 7
Markers: 7 5`,
};

/** @param {import("./types.js").RennenView} view */
export function guidance(view) {
  if (view.player === null) return null;
  const name = advice(view);
  return lesson(t(`advice-${name}`), t(`advice-${name}.text`));
}

/** @param {import("./types.js").RennenView} view */
function advice(view) {
  const mine = view.history.filter((event) => event.seat === 0);
  if (view.player !== 0) return mine.at(-1)?.outcome === "failed" ? "failed" : "safe";
  if (view.pending) return "short";
  if (view.rolls.some((roll) => roll.reward)) return "courage";
  if (view.phase !== "start") return "push";
  return mine.length ? "again" : "first";
}
