// A game's options, as the server describes them. A game may bring its own field for any of them.

import { h, span } from "../platform/dom.js";
import { hasMessage, inVocabulary, loadMessages, t, vocabularyOf } from "../platform/i18n.js";
import { POOLS } from "../platform/words.js";
import { Choice, Switch } from "./controls.js";

/** @import { FieldProps, GameOption, Info, Rules, SetupModule } from "../types.js" */

loadMessages("setup", "battle-line");

/** @type {SetupModule["FIELDS"]} */
const BY_KIND = { flag: FlagField, choice: ChoiceField, number: NumberField, cards: CardsField };

/**
 * @param {{ options: GameOption[], module: SetupModule, rules: Rules, info: Info,
 *   onChange: (change: Rules) => void, check?: FieldProps["check"] }} props
 */
export function Options({ options, module: { FIELDS }, check = async () => {}, ...shared }) {
  const words = vocabularyOf(shared.rules);
  return options.map((option) => {
    const Field = option.name in FIELDS ? FIELDS[option.name] : BY_KIND[option.kind];
    /** @param {unknown} value */
    const set = (value) => shared.onChange({ [option.name]: value });
    return (
      Field &&
      h(Field, {
        ...shared,
        check,
        option: inVocabulary(words, () => worded(option)),
        value: shared.rules[option.name],
        set,
      })
    );
  });
}

/** An option that the catalogue doesn't know keeps the server's English. @param {GameOption} option */
function worded(option) {
  if (!hasMessage(`option-${option.name}`)) return option;
  return { ...option, label: t(`option-${option.name}`), help: t(`option-${option.name}.help`) };
}

/** The options that a pool leaves open. @param {import("../platform/words.js").Pool} pool @param {Info} info */
export function openOptions(pool, info) {
  const { game, options: settled } = POOLS[pool];
  return info.games[game].options.filter(({ name }) => !(name in settled));
}

/** Each option's value: the one in `rules`, or its default. @param {GameOption[]} options @param {Rules} rules */
export const valuesOf = (options, rules) =>
  Object.fromEntries(options.map((option) => [option.name, rules[option.name] ?? option.default]));

/** @param {FieldProps} props */
function FlagField({ option, value, set }) {
  return h(Switch, { label: option.label, hint: option.help, value, onChange: set });
}

/** A choice of two is a switch for the one that is not the default. @param {FieldProps} props */
function ChoiceField({ option: { label, help, choices, default: usual }, value, set }) {
  const [other, ...more] = choices.filter((choice) => choice !== usual);
  if (more.length) {
    const options = choices.map((each) => /** @type {[string, string]} */ ([each, each]));
    return h(Choice, { label, hint: help, value, options, onChange: set });
  }
  return h(Switch, {
    label,
    hint: help,
    value: value === other,
    onChange: (on) => set(on ? other : usual),
  });
}

/** @param {FieldProps} props */
function NumberField({ option, value, set }) {
  const limits = { min: option.least, max: option.most, required: true };
  return typed(option, { type: "number", defaultValue: value, ...limits }, (text) =>
    set(text ? Number(text) : null),
  );
}

/** @param {FieldProps} props */
function CardsField({ option, value, set }) {
  return typed(option, { type: "text", defaultValue: value?.join(" ") }, (text) =>
    set(text.match(/[^\s,]+/g)),
  );
}

/** @param {GameOption} option @param {object} input @param {(text: string) => void} onChange */
function typed({ label, help }, input, onChange) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = (event) => onChange(event.currentTarget.value);
  return h(
    "label",
    { class: "field" },
    span("caption", label),
    h("input", { ...input, onInput }),
    span("hint", help),
  );
}
