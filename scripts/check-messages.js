// Compares the page's catalogues with each other, and with the calls of `t` and `rich`.
// The server's messages, named `message-...`, are compared with their source by tests/browser/test_catalogues.py.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Visitor, parse as parseFluent } from "@fluent/syntax";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

const WEB = process.argv[2] ?? join(import.meta.dirname, "../src/schotten/web");
const SOURCE = "en";
const VOCABULARY = "battle-line";
// These formations are everyday words too, so a text can't be searched for them.
const EVERYDAY = /^-(a-)?(colour|run|sum(-of)?)$/;
const faults = new Set();
const fault = (where, text) => faults.add(`${where}: ${text}`);

/** The arguments that a pattern reads, those of them that it prints, and the messages it quotes. */
class Needs extends Visitor {
  reads = new Set();
  prints = new Set();
  quotes = new Set();
  texts = [];
  isReplaced = false;

  visitTextElement({ value }) {
    this.texts.push(value.replaceAll("\xad", ""));
  }

  visitTermReference({ id }) {
    this.quotes.add(`-${id.name}`);
  }

  visitPattern({ elements }) {
    const selects = elements.some(({ expression }) => expression?.type === "SelectExpression");
    this.isGlued ||= selects && elements.length > 1;
    for (const element of elements) this.visit(element);
  }

  visitVariableReference({ id }) {
    this.reads.add(id.name);
    if (!this.selecting) this.prints.add(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    this.selecting = true;
    this.visit(selector);
    this.selecting = false;
    for (const variant of variants) this.visit(variant);
  }

  visitMessageReference({ id, attribute }) {
    this.quotes.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }
}

/** By `name`, `name.attribute` or `-term`: its area and needs. */
function readFiles(language, files) {
  const messages = new Map();
  for (const file of files) {
    const where = `locales/${language}/${file}`;
    for (const entry of parseFluent(readFileSync(join(WEB, where), "utf8")).body) {
      if (entry.type === "Junk") fault(where, `can't be read from: ${entry.content.trim()}`);
      if (entry.type !== "Message" && entry.type !== "Term") continue;
      const oneEdition = entry.comment?.content.includes("Schotten Totten only");
      for (const { type, id, value } of [entry, ...entry.attributes]) {
        const name = { Attribute: `${entry.id.name}.`, Term: "-", Message: "" }[type] + id.name;
        if (!value) continue;
        if (messages.has(name)) fault(where, `${name} is in ${messages.get(name).where} already`);
        const needs = new Needs();
        needs.visit(value);
        if (needs.isGlued) fault(where, `${name} is glued from parts: write each variant whole`);
        const area = file.replace(".ftl", "");
        messages.set(name, Object.assign(needs, { where, area, oneEdition }));
      }
    }
  }
  return messages;
}

/** A vocabulary replaces every term, and any other entry by one that reads no more than it. */
function checkVocabulary(messages, replacements) {
  for (const [name, { where, reads }] of replacements) {
    const replaced = messages.get(name);
    if (!replaced) fault(where, `${name} replaces nothing`);
    else if (![...reads].every((each) => replaced.reads.has(each))) {
      fault(where, `${name} reads an argument that it isn't given`);
    }
  }
  const terms = [...messages].filter(([name]) => name.startsWith("-"));
  for (const [term, { where }] of terms) {
    if (!replacements.has(term)) fault(where, `${term} is missing from ${VOCABULARY}.ftl`);
  }
  for (const [name, { where, texts, oneEdition }] of messages) {
    if (name.startsWith("-") || oneEdition || replacements.has(name)) continue;
    const text = texts.join("…");
    for (const [
      term,
      {
        texts: [word],
      },
    ] of terms) {
      if (EVERYDAY.test(term) || !new RegExp(`(?<![\\p{L}-])${word}`, "u").test(text)) continue;
      fault(where, `${name} says "${word}", which is { ${term} }`);
    }
  }
}

function readCatalogue(language) {
  const files = readdirSync(join(WEB, "locales", language));
  const [messages, replacements] = [false, true].map((wanted) =>
    readFiles(
      language,
      files.filter((file) => (file === `${VOCABULARY}.ftl`) === wanted),
    ),
  );
  checkVocabulary(messages, replacements);
  for (const name of replacements.keys())
    if (messages.has(name)) messages.get(name).isReplaced = true;
  for (const [name, message] of [...messages, ...replacements]) {
    for (const quoted of message.quotes) {
      const inner = messages.get(quoted);
      if (!inner) fault(message.where, `${name} quotes ${quoted}, which is missing`);
      for (const kind of ["reads", "prints", "quotes"]) {
        for (const item of inner?.[kind] ?? []) message[kind].add(item);
      }
    }
  }
  return messages;
}

/** The ids that a call's first argument can be: a template stands for all that fit it. */
function idPatterns(node) {
  if (node.type === "ConditionalExpression") {
    return [node.consequent, node.alternate].flatMap(idPatterns);
  }
  const parts = node.quasis?.map((quasi) => quasi.value.raw) ?? [node.value];
  return [typeof parts[0] === "string" && parts[0] ? parts : null];
}

function readModule(path) {
  const found = { imports: [], areas: [], calls: [] };
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
  ancestor(parse(readFileSync(join(WEB, path), "utf8"), options), {
    ImportDeclaration: ({ source }) => found.imports.push(join(dirname(path), source.value)),
    CallExpression({ callee, arguments: all, loc }, _, outer) {
      if (callee.name === "loadMessages") found.areas.push(...all.map((area) => area.value));
      if (callee.name !== "t" && callee.name !== "rich") return;
      const [id, args] = all;
      const where = `${path}:${loc.start.line}`;
      if (!outer.some((node) => node.type.includes("Function"))) {
        fault(where, "a message is worded before its catalogue is loaded");
      }
      // Null where the arguments aren't written out, and only running the call can tell.
      const names = args ? args.properties?.map((property) => property.key?.name) : [];
      const given = names?.every(Boolean) ? names : null;
      found.calls.push({ where, patterns: idPatterns(id), given });
    },
  });
  return found;
}

/** The areas that a module and its imports load. */
function areasOf(path, seen = new Set()) {
  if (seen.has(path) || !modules.has(path)) return [];
  const { areas, imports } = modules.get(path);
  return [...areas, ...imports.flatMap((other) => areasOf(other, seen.add(path)))];
}

function checkCall({ where, patterns, given }, areas) {
  const read = new Set();
  for (const parts of patterns) {
    if (!parts) return fault(where, "a message's id must be a string, or a template with a prefix");
    const fits = new RegExp(`^${parts.map((part) => part.replace(".", "\\.")).join("[\\w-]+")}$`);
    const names = [...source.keys()].filter((name) => fits.test(name));
    if (!names.length) return fault(where, `locales/${SOURCE} has no ${parts.join("*")}`);
    for (const name of names) {
      used.add(name);
      const { area } = source.get(name);
      if (!areas.includes(area)) fault(where, `${name} needs loadMessages("${area}")`);
      for (const message of catalogues.map((catalogue) => catalogue.get(name))) {
        for (const quoted of message?.quotes ?? []) used.add(quoted);
        for (const argument of message?.reads ?? []) {
          read.add(argument);
          if (given?.includes(argument) !== false) continue;
          fault(where, `$${argument} is missing, which ${name} reads in ${message.where}`);
        }
      }
    }
  }
  for (const name of given ?? []) if (!read.has(name)) fault(where, `$${name} is unused`);
}

/** Each language picks its own form of a card or a formation: see games/common/messages.js. */
const stem = (argument) => argument.replace(/_(bare|kind|name|title)$/, "");

function compare(language, catalogue) {
  // Each language has the terms that its grammar needs.
  for (const [name, { area, prints, isReplaced }] of source) {
    if (name.startsWith("-")) continue;
    const [where, message] = [`locales/${language}/${area}.ftl`, catalogue.get(name)];
    if (message?.area !== area) fault(where, `${name} is missing`);
    else if (message.isReplaced !== isReplaced) {
      fault(`locales/${language}/${VOCABULARY}.ftl`, `${name} is replaced in only some languages`);
    }
    for (const argument of message ? prints : []) {
      if (![...message.reads].map(stem).includes(stem(argument))) {
        fault(where, `${name} leaves out $${argument}`);
      }
    }
  }
  for (const [name, { where }] of catalogue) {
    if (name.startsWith("-")) continue;
    if (!used.has(name) && !(name.startsWith("message-") && source.has(name))) {
      fault(where, `${name} is unused`);
    }
  }
}

const languages = readdirSync(join(WEB, "locales"));
const catalogues = languages.map(readCatalogue);
const source = catalogues[languages.indexOf(SOURCE)];
const used = new Set();
const paths = readdirSync(WEB, { recursive: true, withFileTypes: true })
  .map((file) => relative(WEB, join(file.parentPath, file.name)))
  .filter((path) => path.endsWith(".js") && !path.startsWith("vendor"));
const modules = new Map(paths.map((path) => [path, readModule(path)]));

for (const [path, { calls }] of modules) {
  const areas = ["common", ...areasOf(path)];
  for (const call of calls) {
    // `rich` and `word` pass on the ids that they are handed.
    const [parts] = call.patterns;
    const relays = parts ? parts[0] === "message-" : path === join("platform", "i18n.js");
    if (!relays) checkCall(call, areas);
  }
}
for (const catalogue of catalogues) {
  for (const [name, { quotes }] of catalogue) {
    if (name.startsWith("message-")) for (const quoted of quotes) used.add(quoted);
  }
}
languages.forEach((language, index) => compare(language, catalogues[index]));
for (const text of faults) console.error(text);
process.exitCode = faults.size ? 1 : 0;
