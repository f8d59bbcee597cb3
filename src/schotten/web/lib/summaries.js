// The games that this browser has, or once had, a seat in.

import { api } from "./api.js";
import { useEffect, useState } from "./dom.js";
import { useListener } from "./hooks.js";
import { tickets, useStored } from "./storage.js";

/** @import { GameSummary } from "../types.js" */

const MOST_TICKETS = 600; // what fits in one request
const REFRESH_MS = 4000;

/**
 * Newest first.
 * @param {GameSummary[]} [known] An earlier answer, which spares asking for all but the first page.
 * @returns {Promise<GameSummary[]>}
 */
export async function myGames(known) {
  const held = tickets.read();
  const all = new Set(Object.values(held).flatMap((ticket) => ticket?.token ?? []));
  const tokens = [...all].slice(-MOST_TICKETS);
  if (!tokens.length) return [];
  const tables = Object.keys(held).slice(-MOST_TICKETS);
  /** @type {GameSummary[]} */
  const games = [];
  /** @type {[number, string] | null} */
  let before = null;
  do {
    /** @type {{ games: GameSummary[], next: [number, string] | null }} */
    const page = await api("/games", { body: { tokens, tables, before } });
    games.push(...page.games);
    before = page.next;
    if (known) break;
  } while (before);
  /** @param {GameSummary} summary */
  const tokenOf = ({ token }) => (token === null ? undefined : tokens[token]);

  // A table that two of the tokens hold is listed once, for the one that its ticket has.
  /** @type {Map<string, GameSummary>} */
  const byId = new Map();
  for (const game of games) {
    if (!byId.has(game.id) || tokenOf(game) === held[game.id]?.token) byId.set(game.id, game);
  }
  // One token holds a whole run of rematches. That gives a ticket to a rematch agreed while this
  // browser was away, and to the earlier games of a seat that has come back.
  const now = tickets.read();
  const mended = [...byId].flatMap(([id, game]) => {
    const token = tokenOf(game);
    const untouched = now[id]?.token === held[id]?.token;
    return token && untouched && token !== now[id]?.token ? [[id, { ...now[id], token }]] : [];
  });
  if (mended.length) tickets.update(Object.fromEntries(mended));
  const oldest = before?.[0] ?? -Infinity;
  const older = known?.filter(({ id, updated }) => updated <= oldest && !byId.has(id)) ?? [];
  return [...byId.values(), ...older];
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
      timer = setTimeout(() => document.hidden || ask({}), REFRESH_MS);
    }
    myGames(games).then(settle, (failure) => settle(undefined, failure));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { games: games?.filter(({ id }) => !held[id]?.removed), error };
}

/** Rows keep their order, so that none moves from under a finger.
 * @param {GameSummary[]} fresh @param {GameSummary[]} [shown] */
function inPlace(fresh, shown = []) {
  const places = new Map(shown.map(({ id }, index) => [id, index]));
  return fresh.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1));
}
