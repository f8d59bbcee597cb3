// Moves this browser's seats to the player, and keeps their other stores the same on every device.

import { PROGRESS, isLater } from "../../client/progress.js";
import { api } from "../../client/api.js";
import { useRef, useState } from "../../platform/dom.js";
import { useListener, useTimeout } from "../../platform/hooks.js";
import { amendTicket, tickets, useStored } from "../../platform/storage.js";
import { myBox } from "../../games/rennen/box.js";
import { ownerId, synced } from "./owner.js";

/** @type {Record<string, import("../../platform/storage.js").Stored<Record<string, any>>>} */
const STORES = { tickets, ...PROGRESS, box: myBox };
const QUIET_MS = 500;
/** All that is kept is too much to fetch after every answer in a drill. */
const FRESH_MS = 60_000;
const TOKENS_A_REQUEST = 100;
const CHARACTERS_A_REQUEST = 15_000;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Waits for any exchange that is under way, and makes the next one wait. @param {() => unknown} job */
export const inTurn = (job) => (latest = latest.then(job, job));

/** @param {string} player */
export const synchronise = (player, fetches = true) =>
  inTurn(() => ownerId() === player && adoptSeats(player).then(() => exchange(player, fetches)));

/** What fails is still different at the next change or visit, and is sent then. @param {string} player */
export function useBelongings(player) {
  const values = Object.values(STORES).map((store) => useStored(store));
  const [looked, look] = useState({});
  useListener(document, "visibilitychange", () => document.hidden || look({}));
  const last = useRef({ looked, time: 0 });
  async function catchUp() {
    const isStale = last.current.looked !== looked || Date.now() - last.current.time > FRESH_MS;
    await synchronise(player, isStale);
    if (isStale) last.current = { looked, time: Date.now() };
  }
  useTimeout(() => catchUp().catch(() => {}), QUIET_MS, [...values, looked]);
}

/**
 * Fails if the stores have changed hands by the time of the answer.
 * @param {string} player @param {string} path @param {object} [body]
 */
async function askAs(player, path, body) {
  const answer = await api(path, { body: body && { ...body, owner: player } });
  if (ownerId() !== player) throw new DOMException("", "AbortError");
  return answer;
}

/** The cookie opens them from then on, so signing a device out leaves it no seat. @param {string} player */
async function adoptSeats(player) {
  const apart = [...synced.read().apart];
  const held = Object.entries(tickets.read()).filter(
    ([id, its]) => its?.token && !apart.includes(id),
  );
  for (let start = 0; start < held.length; start += TOKENS_A_REQUEST) {
    const some = held.slice(start, start + TOKENS_A_REQUEST);
    const tokens = some.map(([, ticket]) => ticket?.token);
    const { adopted } = await askAs(player, "/me/seats", { tokens });
    some.forEach(([id], index) =>
      adopted[index] ? amendTicket(id, { token: null }) : apart.push(id),
    );
    synced.update({ apart });
  }
}

/** @param {string} player @param {boolean} fetches Else it only sends what has changed here. */
async function exchange(player, fetches) {
  if (fetches) takeIn((await askAs(player, "/me/kept")).stores);
  const { digests } = synced.read();
  const changes = Object.entries(STORES).flatMap(([name, store]) => {
    const here = store.read();
    const sent = Object.keys(digests).filter((key) => key.startsWith(`${name} `));
    const keys = new Set([...Object.keys(here), ...sent.map((key) => key.slice(name.length + 1))]);
    return Array.from(keys, (key) => {
      const value = store === tickets ? marksOf(here[key]) : here[key];
      return /** @type {[string, string, unknown]} */ ([name, key, value ?? null]);
    }).filter(([, key, value]) => digest(value) !== digests[`${name} ${key}`]);
  });
  await send(player, changes);
}

/**
 * Where both have changed, as on a device's first visit, the later wins, or else the player's own.
 * @param {Record<string, Record<string, any> | undefined>} stores As the server has them.
 */
function takeIn(stores) {
  const digests = { ...synced.read().digests };
  for (const [name, store] of Object.entries(STORES)) {
    const [here, there] = [store.read(), stores[name] ?? {}];
    /** @type {Record<string, unknown>} */
    const incoming = {};
    for (const key of new Set([...Object.keys(here), ...Object.keys(there)])) {
      if (digest(there[key]) === digests[`${name} ${key}`]) continue;
      digests[`${name} ${key}`] = digest(there[key]);
      if (isLater(here[key], there[key])) continue;
      incoming[key] = store === tickets ? withMarks(here[key], there[key]) : there[key];
    }
    if (Object.keys(incoming).length) store.update(incoming);
  }
  synced.update({ digests });
}

/** @param {string} player @param {[string, string, unknown][]} changes */
async function send(player, changes) {
  while (changes.length) {
    /** @type {Record<string, Record<string, unknown>>} */
    const stores = {};
    const digests = { ...synced.read().digests };
    for (let size = 0; changes.length && size < CHARACTERS_A_REQUEST; changes.shift()) {
      const [name, key, value] = changes[0];
      (stores[name] ??= {})[key] = value;
      digests[`${name} ${key}`] = digest(value);
      size += JSON.stringify(changes[0]).length;
    }
    await askAs(player, "/me/kept", { stores });
    synced.update({ digests });
  }
}

/** A ticket's secrets stay on the device. @param {import("../../platform/storage.js").Ticket} [ticket] */
function marksOf({ guided, imported, removed } = { token: null }) {
  return guided || imported || removed ? { guided, imported, removed } : null;
}

/** @param {import("../../platform/storage.js").Ticket | undefined} ticket @param {object} [marks] */
const withMarks = (ticket, marks) => ({
  token: ticket?.token ?? null,
  invite: ticket?.invite,
  ...marks,
});

/** FNV-1a, since `crypto.subtle` is missing on a home network's plain HTTP. @param {unknown} value */
function digest(value) {
  if (value === null || value === undefined) return undefined;
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5);
}
