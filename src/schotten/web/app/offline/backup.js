// Everything on this device as one file: the tables' database, and the page's own storage.

import { isObject, textOf } from "../../client/files.js";
import { addTo } from "../../client/progress.js";
import { t } from "../../platform/i18n.js";
import { Stored, storedNames, tickets } from "../../platform/storage.js";
import { ask, copyTickets } from "./backend.js";

const KIND = "schotten backup";
const FORMAT = 1;
const MOST_MEGABYTES = 100;

export async function exportAll() {
  const storage = Object.fromEntries(
    storedNames().map((name) => [name, new Stored(name, {}).read()]),
  );
  const image = new Blob([await ask("export")]);
  const packed = await new Response(
    image.stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const database = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const text = JSON.stringify({ kind: KIND, format: FORMAT, storage, database });
  return new Blob([text], { type: "application/json" });
}

/**
 * Adds to what is here, and takes nothing away.
 * @param {File} file @returns {Promise<Record<string, number>>} How many games met each fate.
 */
export async function importAll(file) {
  const { storage, image } = await read(file);
  const { unreadable, trouble, counts, ids } = JSON.parse(await ask("merge", image));
  if (trouble) throw new Error(trouble);
  if (unreadable)
    throw new Error(t(unreadable === "later" ? "offline-file-later" : "offline-file-damaged"));
  const idsHere = new Map(Object.entries(ids));
  const { tickets: theirTickets = {}, ...others } = storage;
  const relisted = addTickets(rekeyed(theirTickets, idsHere));
  for (const [name, theirs] of Object.entries(others))
    addTo(new Stored(name, {}), rekeyed(theirs, idsHere));
  await copyTickets();
  return { ...counts, relisted };
}

/**
 * What is kept about a game has a key that starts with its id, which may be another one here.
 * @param {Record<string, any>} store @param {Map<string, string>} idsHere
 */
const rekeyed = (store, idsHere) =>
  Object.fromEntries(
    Object.entries(store).map(([key, value]) => [
      key.replace(/^\w+/, (id) => idsHere.get(id) ?? id),
      value,
    ]),
  );

/**
 * A game stays out of the list only if it was removed on both devices. Counts those that are back.
 * @param {typeof tickets.defaults} theirs
 */
function addTickets(theirs) {
  const ours = tickets.read();
  const joined = Object.entries(theirs).map(([id, ticket]) => {
    const removed = ours[id]?.removed && ticket?.removed;
    return [id, { ...ticket, ...ours[id], removed }];
  });
  tickets.update(Object.fromEntries(joined));
  return Object.keys(theirs).filter((id) => ours[id]?.removed && !theirs[id]?.removed).length;
}

/** @param {File} file @returns {Promise<{ storage: Record<string, any>, image: Uint8Array }>} */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(t("offline-file-too-large", { megabytes: MOST_MEGABYTES }));
  }
  const text = await textOf(file);
  if (!text.includes(`"${KIND}"`)) {
    throw new Error(
      t(/^\s*game\s*:/im.test(text) ? "offline-file-is-record" : "offline-file-foreign"),
    );
  }
  const { format, storage, database } = await orDamaged(() => JSON.parse(text));
  if (format > FORMAT) throw new Error(t("offline-file-later"));
  return orDamaged(async () => {
    if (!isObject(storage) || !Object.values(storage).every(isObject)) throw new TypeError();
    const packed = new Blob([Uint8Array.from(atob(database), (char) => char.charCodeAt(0))]);
    const image = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    return { storage, image: new Uint8Array(await image.arrayBuffer()) };
  });
}

/** @template T @param {() => T} attempt */
async function orDamaged(attempt) {
  try {
    return await attempt();
  } catch {
    throw new Error(t("offline-file-damaged"));
  }
}
