// The games that this browser has, or once had, a seat in.

import { api } from "./api.js";
import { useEffect, useState } from "./dom.js";
import { edition } from "./edition.js";
import { showInTab, useListener } from "./hooks.js";
import { tickets, useStored } from "./storage.js";

/** @import { GameSummary } from "../types.js" */

const MOST_TICKETS = 600; // what fits in one request
const LEAST_REFRESHED = 100;
const REFRESH_MS = 4000;
const HIDDEN_REFRESH_MS = 60_000;

/** @typedef {{ game: GameSummary, token: string | undefined }} Row With the token that holds it. */

/**
 * Newest first.
 * @param {GameSummary[]} [known] An earlier answer, which spares asking for all but the newest.
 * @returns {Promise<GameSummary[]>}
 */
export async function myGames(known) {
  const held = tickets.read();
  const ids = Object.keys(held).toReversed();
  /** @type {Map<string, Row>} */
  const rows = new Map();
  let older = /** @type {GameSummary[]} */ ([]);
  for await (const page of pages(ids, held)) {
    // A table that two of the tokens hold is listed once, for the one that its ticket has.
    for (const row of page) {
      const { id } = row.game;
      if (!rows.get(id)?.token || row.token === held[id]?.token) rows.set(id, row);
    }
    if (known && rows.size >= LEAST_REFRESHED) {
      older = known.filter(({ id }) => !rows.has(id));
      break;
    }
  }
  mendTickets([...rows.values()], held);
  const games = [...rows.values()].map(({ game }) => game);
  return [...games, ...older].toSorted((a, b) => b.updated - a.updated);
}

/**
 * @param {string[]} ids @param {typeof tickets.defaults} held
 * @returns {AsyncGenerator<Row[]>}
 */
async function* pages(ids, held) {
  for (let start = 0; start < ids.length || (!start && edition.player); start += MOST_TICKETS) {
    const tables = ids.slice(start, start + MOST_TICKETS);
    const tokens = [...new Set(tables.flatMap((id) => held[id]?.token ?? []))];
    /** @type {[number, string] | null} */
    let before = null;
    do {
      /** @type {{ games: GameSummary[], next: [number, string] | null }} */
      const page = await api("/games", { body: { tokens, tables, before } });
      yield page.games.map((game) => ({ game, token: tokens[game.token ?? -1] }));
      before = page.next;
    } while (before);
  }
}

/**
 * One token holds a whole run of rematches. That gives a ticket to a rematch agreed while this
 * browser was away, and to the earlier games of a seat that has come back.
 * @param {Row[]} rows @param {typeof tickets.defaults} held As they were when the rows were asked for.
 */
function mendTickets(rows, held) {
  const now = tickets.read();
  const mended = rows.flatMap(({ game: { id }, token }) => {
    const untouched = now[id]?.token === held[id]?.token;
    return token && untouched && token !== now[id]?.token ? [[id, { ...now[id], token }]] : [];
  });
  if (mended.length) tickets.update(Object.fromEntries(mended));
}

/** Those that weren't removed, kept fresh while the page is looked at. */
export function useMyGames() {
  const [{ games, error }, setKnown] = useState(
    /** @type {{ games?: GameSummary[], error?: Error }} */ ({}),
  );
  const [asked, ask] = useState({});
  const held = useStored(tickets);
  useListener(document, "visibilitychange", () => document.hidden || ask({}));
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    /** @param {GameSummary[]} [fresh] @param {Error} [failure] */
    function settle(fresh, failure) {
      if (!wanted) return;
      setKnown((old) => ({ games: fresh ? inPlace(fresh, old.games) : old.games, error: failure }));
      const isLive = (fresh ?? games)?.some((game) => game.separate && game.status !== "over");
      const wait = document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS;
      timer = setTimeout(() => (isLive || !document.hidden) && ask({}), wait);
    }
    myGames(games).then(settle, (failure) => settle(undefined, failure));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  const shown = games?.filter(({ id }) => !held[id]?.removed);
  useTurnsInTab(shown ?? []);
  return { games: shown, error };
}

/** The club tells its players' tabs itself, on every screen. @param {GameSummary[]} games */
function useTurnsInTab(games) {
  const turns = games.filter(({ separate, you, player }) => separate && you.includes(player ?? -1));
  useEffect(() => {
    if (edition.player) return undefined;
    showInTab({ turns: turns.length });
    return () => showInTab({ turns: 0 });
  }, [turns.length]);
}

/** Rows keep their order, so that none moves from under a finger.
 * @param {GameSummary[]} fresh @param {GameSummary[]} [shown] */
function inPlace(fresh, shown = []) {
  const places = new Map(shown.map(({ id }, index) => [id, index]));
  return fresh.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1));
}
