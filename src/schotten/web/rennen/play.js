// Rennen at a live table.

import { h } from "../lib/dom.js";
import { Plate } from "../table/plate.js";
import { RennenBoard } from "./board.js";
import { guidance } from "./guide.js";

export { narrate, summarise } from "./narrate.js";

/** @param {{ table: import("../types.js").Table<import("./types.js").RennenView>, result: import("../lib/dom.js").Children }} props */
export function Play({ table, result }) {
  const { state, names } = table;
  const { view } = state;
  const mine = view.player !== null && !state.seats[view.player].bot;
  return [
    table.guided && guidance(view),
    h(RennenBoard, {
      view,
      names,
      moves: mine ? view.legal_moves : [],
      onMove: table.play,
      realDice: state.options.real_dice,
      plate: (seat) => h(Plate, { table, seat }),
      overlay: result,
    }),
  ];
}
