// The games that this browser has, or once had, a seat in.

import { api, signedIn } from "./api.js";
import { useEffect, useLayoutEffect, useState } from "../platform/dom.js";
import { showInTab, useListener } from "../platform/hooks.js";
import { tickets, useStored } from "../platform/storage.js";

/** @import { GameSummary } from "../types.js" */

const PAGE = 200; // the most games in one answer
const NEWEST = 30;
const REFRESH_MS = 4000;
const SLOW_REFRESH_MS = 60_000;

/** @typedef {{ game: GameSummary, token: string | undefined }} Row With the token that holds it. */
/** @typedef {typeof tickets.defaults} Held */
/** @typedef {{ games?: GameSummary[], isWhole?: boolean, error?: Error }} Known */

/**
 * All of them, newest first.
 * @param {(first: GameSummary[]) => void} [onFirst] Gets the first page, if more are to come.
 * @param {AbortSignal} [signal]
 */
export async function myGames(onFirst, signal) {
  const held = tickets.read();
  /** @type {Map<string, Row>} */
  const rows = new Map();
  const isListed = (/** @type {string} */ id) =>
    rows.has(id) && rows.get(id)?.token === (held[id]?.token ?? undefined);
  let ids = Object.keys(held).toReversed();
  if (!ids.length && !signedIn) return [];
  do {
    const asked = ids.splice(0, PAGE);
    let next = null;
    do {
      const isFirst = !rows.size;
      next = await fetchPage(rows, asked, held, next);
      signal?.throwIfAborted();
      if (isFirst && (next || ids.length)) onFirst?.(newestFirst(rows));
    } while (next);
    ids = ids.filter((id) => !isListed(id));
  } while (ids.length);
  mendTickets([...rows.values()], held);
  return newestFirst(rows);
}

/** One request, however many games there are: for the newest and the unfinished.
 * @param {GameSummary[]} known */
async function refreshed(known) {
  const held = tickets.read();
  const unfinished = known.filter(({ status }) => status !== "over").slice(0, PAGE / 2);
  const watched = [...known.slice(0, NEWEST), ...unfinished].map(({ id }) => id);
  const asked = new Set([...Object.keys(held).slice(-NEWEST), ...watched]);
  const ids = [...asked].filter((id) => held[id]);
  if (!ids.length && !signedIn) return [];
  /** @type {Map<string, Row>} */
  const rows = new Map();
  const more = await fetchPage(rows, ids, held, null);
  mendTickets([...rows.values()], held);
  const isGone = (/** @type {string} */ id) => !more && asked.has(id);
  return [...newestFirst(rows), ...known.filter(({ id }) => !rows.has(id) && !isGone(id))];
}

/** @typedef {[updated: number, id: string] | null} Cursor */

/**
 * Adds to `rows`, and answers with where the next page begins.
 * @param {Map<string, Row>} rows @param {string[]} tables @param {Held} held @param {Cursor} before
 * @returns {Promise<Cursor>}
 */
async function fetchPage(rows, tables, held, before) {
  const tokens = [...new Set(tables.flatMap((id) => held[id]?.token ?? []))];
  /** @type {{ games: GameSummary[], next: Cursor }} */
  const { games, next } = await api("/games", { body: { tokens, tables, before } });
  for (const game of games) {
    const token = tokens[game.token ?? -1];
    // A table that two of the tokens hold is listed once, for the one that its ticket has.
    if (!rows.get(game.id)?.token || token === held[game.id]?.token)
      rows.set(game.id, { game, token });
  }
  return next;
}

/** @param {Map<string, Row>} rows */
const newestFirst = (rows) =>
  Array.from(rows.values(), ({ game }) => game).toSorted((a, b) => b.updated - a.updated);

/**
 * One token holds a whole run of rematches. That gives a ticket to a rematch agreed while this
 * browser was away, and to the earlier games of a seat that has come back.
 * @param {Row[]} rows @param {Held} held As they were when the rows were asked for.
 */
function mendTickets(rows, held) {
  const now = tickets.read();
  const mended = rows.flatMap(({ game: { id }, token }) => {
    const untouched = now[id]?.token === held[id]?.token;
    return token && untouched && token !== now[id]?.token ? [[id, { ...now[id], token }]] : [];
  });
  if (mended.length) tickets.update(Object.fromEntries(mended));
}

/**
 * Those that weren't removed, kept fresh while the page is looked at. Of very many the newest come
 * first, and `isWhole` tells when the rest are there.
 */
export function useMyGames() {
  const [{ games, isWhole, error }, setKnown] = useState(/** @type {Known} */ ({}));
  const [asked, ask] = useState({});
  const held = useStored(tickets);
  const askAgain = () => (isWhole || error) && !document.hidden && ask({});
  useListener(document, "visibilitychange", askAgain);
  useListener(window, "storage", ({ key }) => key === tickets.key && askAgain());
  useLayoutEffect(() => {
    const leaving = new AbortController();
    let timer = 0;
    async function load() {
      if (games && isWhole) return inPlace(await refreshed(games), games);
      return myGames((first) => setKnown({ games: first }), leaving.signal);
    }
    /** @param {Known} known */
    function settle(known) {
      if (leaving.signal.aborted) return;
      setKnown((old) => ({ ...old, ...known }));
      const all = known.games ?? games ?? [];
      const isLive = all.some((game) => game.separate && game.status !== "over");
      const isBusy = known.error || signedIn || all.slice(0, NEWEST).some(changesByItself);
      const wait = (isLive || isBusy) && !document.hidden ? REFRESH_MS : SLOW_REFRESH_MS;
      timer = setTimeout(() => (isLive || !document.hidden) && ask({}), wait);
    }
    load().then(
      (fresh) => settle({ games: fresh, isWhole: true, error: undefined }),
      (failure) => settle({ error: failure }),
    );
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [asked]);
  const shown = games?.filter(({ id }) => !held[id]?.removed);
  useTurnsInTab(shown ?? []);
  return { games: shown, isWhole, error };
}

/** A bot may move, or another person ask for a rematch. @param {GameSummary} game */
const changesByItself = ({ separate, seats, player }) => separate || seats[player ?? -1]?.bot;

/** The club tells its players' tabs itself, on every screen. @param {GameSummary[]} games */
function useTurnsInTab(games) {
  const turns = games.filter(({ separate, you, player }) => separate && you.includes(player ?? -1));
  useEffect(() => {
    if (signedIn) return undefined;
    showInTab({ turns: turns.length });
    return () => showInTab({ turns: 0 });
  }, [turns.length]);
}

/** Rows keep their order, so that none moves from under a finger.
 * @param {GameSummary[]} fresh @param {GameSummary[]} shown */
function inPlace(fresh, shown) {
  const places = new Map(shown.map(({ id }, index) => [id, index]));
  return fresh.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1));
}
