// Extra panels beside the board, each fetched when a table first wants it.

import { h } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";

/** @import { PanelProps, Table } from "../types.js" */
/** @typedef {{ wanted(table: Table): boolean,
 *   load(): Promise<{ Panel: import("preact").ComponentType<PanelProps> }> }} Entry */

/** @type {Entry[]} */
const PANELS = [];

/** @param {PanelProps} props */
export const Panels = (props) =>
  PANELS.map((entry) => entry.wanted(props.table) && h(Fetched, { ...props, entry }));

/** @param {PanelProps & { entry: Entry }} props */
function Fetched({ entry, ...props }) {
  const { value } = useLoaded(entry.load, []);
  return value ? h(value.Panel, props) : null;
}
