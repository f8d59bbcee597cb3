// The reader's language: its Fluent catalogues in locales/, and its numbers, lists and dates.

import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { arrive } from "./dom.js";
import { preferences } from "./storage.js";

/** By folder in locales/: what it calls itself, and the locale that `Intl` formats it with.
 * @type {Record<string, { name: string, locale: string }>} */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB" },
  de: { name: "Deutsch", locale: "de" },
  fr: { name: "Français", locale: "fr" },
};

/** @typedef {Record<string, string | number | Date>} Arguments */

/** The area whose entries take the place of others in a game of Battle Line. */
const BATTLE_LINE = "battle-line";

/** Every area that some module has asked for. @type {Set<string>} */
const areas = new Set();
let wanted = preferredLanguage();
let current = emptyCatalogue(wanted);
/** Empty for the catalogues' own words. */
export let vocabulary = "";

/** The one chosen with the switch, or else the first of the browser's that there is. */
export function preferredLanguage() {
  const tags = [preferences.read().language, ...navigator.languages];
  const codes = tags.map((tag) => String(tag).toLowerCase().split("-")[0]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** The code of the language in use. */
export const language = () => current.code;

const locale = () => LANGUAGES[current.code].locale;

/** @param {string} code */
function emptyCatalogue(code) {
  /** Lets a sentence about a seat say "you" to the one who holds it. @param {unknown[]} names */
  const PERSON = ([name]) => (name === t("you") ? "you" : "other");
  /** A nameless opponent takes an article at the start of a sentence. @param {unknown[]} names */
  const SUBJECT = ([name]) => (name === t("opponent") ? t("opponent.subject") : String(name));
  const options = { useIsolating: false, functions: { PERSON, SUBJECT } };
  /** By vocabulary. @type {Map<string, FluentBundle>} */
  const bundles = new Map(
    ["", BATTLE_LINE].map((words) => [words, new FluentBundle(LANGUAGES[code].locale, options)]),
  );
  return { code, bundles, loads: /** @type {Map<string, Promise<unknown>>} */ (new Map()) };
}

/** Fetches an area once, or again after a failure. @param {typeof current} catalogue @param {string} area */
function fill({ code, bundles, loads }, area) {
  async function load() {
    const path = `locales/${code}/${area}.ftl`;
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    if (!response.ok) throw new Error(`${path} could not be fetched.`);
    const resource = new FluentResource(await response.text());
    // Whichever of them arrives first, a vocabulary's entry stays.
    if (bundles.has(area)) bundles.get(area)?.addResource(resource, { allowOverrides: true });
    else for (const bundle of bundles.values()) bundle.addResource(resource);
  }
  if (!loads.has(area)) {
    const loading = load();
    loading.catch(() => loads.delete(area));
    loads.set(area, loading);
  }
  return loads.get(area);
}

/**
 * Call this at the top of a module, as with `loadStyles`: its screen then waits for the areas.
 * @param {...string} names
 */
export function loadMessages(...names) {
  for (const name of names) areas.add(name);
  return arrive(() => Promise.all(names.map((name) => fill(current, name))));
}

/** The old language stays in use until the new one is whole. @param {string} code */
export async function switchLanguage(code) {
  wanted = code;
  if (code === current.code) return;
  const next = emptyCatalogue(code);
  while (next.loads.size < areas.size) {
    await Promise.all([...areas].map((area) => fill(next, area)));
  }
  if (wanted === code) current = next;
}

/** A table's options, or a view's rules. @typedef {Record<string, any> | null | undefined} Rules */

/** @param {Rules} rules */
export const vocabularyOf = (rules) => (rules?.battle_line ? BATTLE_LINE : "");

/**
 * Words the screen as its game's edition does, until the next call or the next screen. Call it
 * while rendering, before any text.
 * @param {Rules} rules
 */
export function setVocabulary(rules) {
  vocabulary = vocabularyOf(rules);
}

/**
 * The texts of one game among several, whatever the screen's vocabulary.
 * @template T @param {string} words From `vocabularyOf`. @param {() => T} write
 */
export function inVocabulary(words, write) {
  const before = vocabulary;
  vocabulary = words;
  try {
    return write();
  } finally {
    vocabulary = before;
  }
}

/** @param {string} [words] */
const bundle = (words = vocabulary) => /** @type {FluentBundle} */ (current.bundles.get(words));

/** A vocabulary may replace only some of a message's attributes. @param {string} id */
function pattern(id) {
  const [name, attribute] = id.split(".");
  const [replaced, usual] = [bundle(), bundle("")].map((each) => {
    const message = each.getMessage(name);
    return attribute ? message?.attributes[attribute] : message?.value;
  });
  return replaced ?? usual;
}

/** @param {string} id */
export const hasMessage = (id) => Boolean(pattern(id));

/**
 * A message in the reader's language. Call it while rendering, never at the top of a module.
 * @param {string} id `name` or `name.attribute` @param {Arguments} [args] @returns {string}
 */
export function t(id, args) {
  const found = pattern(id);
  const errors = found ? [] : [new ReferenceError("no such message is loaded")];
  const text = found ? bundle().formatPattern(found, args, errors) : id;
  for (const error of errors) reportError(new Error(`${id}: ${error.message}`));
  return text;
}

/**
 * A message among whose arguments are elements, such as a link.
 * @param {string} id @param {Record<string, import("./dom.js").Children>} parts
 */
export function rich(id, parts) {
  const args = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "object" ? `\0${name}\0` : part,
  ]);
  return t(id, Object.fromEntries(args))
    .split("\0")
    .map((text, index) => (index % 2 ? parts[text] : text));
}

/** "a, b and c". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const list = (items, type) => new Intl.ListFormat(locale(), { type }).format(items);

/** A number outside a message. @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const decimal = (number, options) => number.toLocaleString(locale(), options);

/** In whole percent. Only a certainty reads as 0 or 100. @param {number} chance */
export function percentage(chance) {
  const open = chance > 1e-9 && chance < 1 - 1e-9;
  const whole = Math.round(100 * Math.abs(chance));
  return open ? Math.min(99, Math.max(1, whole)) : whole;
}

/** @param {number} chance */
export const percent = (chance) => decimal(percentage(chance) / 100, { style: "percent" });

/** "3 hours ago", or the date. @param {number} time Seconds since 1970. */
export function ago(time) {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  const relative = new Intl.RelativeTimeFormat(locale());
  if (minutes < 1) return t("just-now");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return new Date(time * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
}
