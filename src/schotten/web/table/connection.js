// A table as the screens see it: the latest state, and the ways to act on it.

import { ApiError, api } from "../lib/api.js";
import { useLayoutEffect, useRef, useState } from "../lib/dom.js";
import { useListener } from "../lib/hooks.js";
import { seatNames } from "../lib/words.js";
import { complain, notify } from "../ui/notices.js";
import { TableSocket } from "./socket.js";

/** @import { State, Table } from "../types.js" */

const UNSENT =
  "The server can't be reached, so your move was not confirmed. Try again in a moment.";

/** @param {string} id @param {import("../lib/storage.js").Ticket | undefined} ticket */
export function useTable(id, ticket) {
  const token = ticket?.token ?? null;
  const { state, receive, lost, refusal } = useSocket(id, token);
  const [sent, setSent] = useState(/** @type {{ move: string, version: number } | null} */ (null));
  const answered = useRef(-1); // the version last answered: a doubled click answers it again
  if (!state) return { table: null, lost, refusal };
  const { version } = state;

  const player = state.view?.player ?? null;

  /** @param {string} move @param {(refusal: string) => string} [reword] */
  async function play(move, reword = String) {
    if (answered.current === version) return;
    answered.current = version;
    setSent({ move, version });
    try {
      await api(`/tables/${id}/moves`, { token, body: { version, move } });
      if (lost) receive(await api(`/tables/${id}/state`, { token }));
    } catch (error) {
      answered.current = -1;
      setSent(null);
      explainRefusal(error, reword);
    }
  }

  /** @type {Table} */
  const table = {
    state,
    token,
    names: seatNames(state.seats, state.you),
    myTurn: player !== null && state.you.includes(player) && !state.seats[player].bot,
    guided: Boolean(ticket?.guided),
    pending: sent?.version === version ? sent.move : null,
    play,
    act: async (route, body = {}) => receive(await api(`/tables/${id}/${route}`, { token, body })),
  };
  return { table, lost, refusal };
}

/** @param {unknown} error @param {(refusal: string) => string} reword */
function explainRefusal(error, reword) {
  const code = error instanceof ApiError ? error.code : null;
  if (code === "stale") notify("The table changed just before your move, so it was not played.");
  else if (error instanceof ApiError && code === "illegal_move") complain(reword(error.message));
  else complain(code === "unreachable" ? UNSENT : error);
}

/** @param {string} id @param {string | null} token */
function useSocket(id, token) {
  const [state, setState] = useState(/** @type {State | null} */ (null));
  const [lost, setLost] = useState(false);
  const [refusal, onRefused] = useState(
    /** @type {{ error: string, message: string } | null} */ (null),
  );
  const socket = useRef(/** @type {TableSocket | null} */ (null));

  /** @param {State} next */
  function receive(next) {
    const stamped = { ...next, received: performance.now() };
    setState((known) => (known && known.revision > next.revision ? known : stamped));
  }

  useLayoutEffect(() => {
    /** @param {State} next */
    function onState(next) {
      setLost(false);
      receive(next);
    }
    socket.current = new TableSocket(id, token, {
      onState,
      onRefused,
      onLost: () => setLost(true),
    });
    return () => socket.current?.close();
  }, [id, token]);
  useListener(window, "online", () => socket.current?.wake());
  useListener(document, "visibilitychange", () => document.hidden || socket.current?.wake());
  return { state, receive, lost, refusal };
}
