// A player's portrait and name.

import { classes, div, h, span } from "../lib/dom.js";
import { art } from "./art.js";

const FACES = [6, 5, 4, 2];

/**
 * @param {{ seat: number, name: string, face?: number, note?: import("../lib/dom.js").Children,
 *   kind?: string, children?: import("../lib/dom.js").Children }} props
 */
export function NamePlate({ seat, name, face = FACES[seat], note, kind, children }) {
  return div(
    classes("plate", `seat-${seat}`, kind),
    span("portrait tartan", art(`clan-${face}`)),
    span("who", h("bdi", { class: "name" }, name), note && span("note", note)),
    children,
  );
}
