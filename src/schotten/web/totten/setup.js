// The one option of Totten that reads better in words of its own.

import { h, range } from "../lib/dom.js";
import { Select } from "../ui/controls.js";

export const FIELDS = { rounds: Length };

/** @param {import("../types.js").FieldProps} props */
function Length({ option, value, set }) {
  const options = range(option.most ?? 1).map(
    (index) =>
      /** @type {[number, string]} */ ([
        index + 1,
        index ? `A match of ${index + 1} rounds` : "One round",
      ]),
  );
  return h(Select, { label: option.label, value, options, onChange: set });
}
