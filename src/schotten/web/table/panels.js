// What other parts of the product add to a table, each fetched when a table first wants it.

import { h } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";

/** @import { PanelProps, Table } from "../types.js" */
/**
 * @typedef {object} Entry
 * @property {"aside" | "tools"} place Beside the board, or among the buttons on it.
 * @property {(table: Table) => boolean} wanted
 * @property {() => Promise<{ Panel: import("preact").ComponentType<PanelProps> }>} load
 */

/** @type {Entry[]} */
const PANELS = [
  {
    place: "tools",
    wanted: ({ state }) => !state.separate && state.status === "playing" && state.you.length > 0,
    load: () => import("../coach/hint.js"),
  },
];

/** @param {PanelProps & { place: Entry["place"] }} props */
export const Panels = ({ place, ...props }) =>
  PANELS.map(
    (entry) =>
      entry.place === place && entry.wanted(props.table) && h(Fetched, { ...props, entry }),
  );

/** @param {PanelProps & { entry: Entry }} props */
function Fetched({ entry, ...props }) {
  const { value } = useLoaded(entry.load, []);
  return value ? h(value.Panel, props) : null;
}
