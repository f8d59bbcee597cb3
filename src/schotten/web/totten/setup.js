// Totten's choices for a new table.

import { h, range } from "../lib/dom.js";
import { Select, Switch } from "../ui/controls.js";

export const MOST_PLAYERS = 2;
export const DEFAULTS = { tactics: false, expert: false, claims: "auto", rounds: 1 };

/** @param {typeof DEFAULTS} rules */
export const options = ({ tactics, expert, claims, rounds }) => ({
  tactics,
  expert,
  claims,
  rounds,
});

/** @param {import("../types.js").OptionsProps<typeof DEFAULTS>} props */
export function Options({ rules, info, onChange }) {
  const lengths = range(info.limits.rounds).map(
    (index) =>
      /** @type {[number, string]} */ ([
        index + 1,
        index ? `A match of ${index + 1} rounds` : "One round",
      ]),
  );
  return [
    h(Switch, {
      label: "Tactic cards",
      hint: "A second deck of ten cards that bend the rules.",
      value: rules.tactics,
      onChange: (tactics) => onChange({ tactics }),
    }),
    h(Switch, {
      label: "Expert",
      hint: "Stones are claimed only at the start of your turn.",
      value: rules.expert,
      onChange: (expert) => onChange({ expert }),
    }),
    h(Switch, {
      label: "Manual claims",
      hint: "Spot your own claims, as at a real table.",
      value: rules.claims === "manual",
      onChange: (on) => onChange({ claims: on ? "manual" : "auto" }),
    }),
    h(Select, {
      label: "Length",
      value: rules.rounds,
      options: lengths,
      onChange: (rounds) => onChange({ rounds }),
    }),
  ];
}
