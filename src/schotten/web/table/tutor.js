// The tutor: in a game against bots, it speaks up before a blunder is played.

import { h, useRef } from "../lib/dom.js";
import { useStateFor } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { preferences, setPreference, useStored } from "../lib/storage.js";
import { Switch } from "../ui/controls.js";
import { complain } from "../ui/notices.js";

/** @import { Table } from "../types.js" */

loadMessages("table");

/** @param {Table} table */
const mayTutor = ({ state, guided }) =>
  state.status === "playing" &&
  !state.separate &&
  !guided &&
  state.you.length > 0 &&
  state.seats.some(({ kind }) => kind === "bot");

/** @param {{ table: Table }} props */
export function TutorSwitch({ table }) {
  const { tutor } = useStored(preferences);
  /** @param {boolean} on */
  const onChange = (on) => setPreference({ tutor: on });
  return mayTutor(table)
    ? h(Switch, { label: t("tutor"), hint: t("tutor.hint"), value: tutor, onChange })
    : null;
}

/**
 * The table with each move held back until the tutor has seen it, and the tutor's objection.
 * @param {Table} table @returns {[Table, import("../lib/dom.js").Children]}
 */
export function useTutor(table) {
  const { tutor } = useStored(preferences);
  const { state, names } = table;
  const { version } = state;
  const [held, hold] = useStateFor(
    /** @type {{ move: string, objection?: () => import("../lib/dom.js").Children } | null} */ (
      null
    ),
    version,
  );
  const latest = useRef(table);
  latest.current = table;

  /** @param {string} move */
  function release(move) {
    hold(null);
    if (latest.current.state.version === version) latest.current.play(move);
  }
  /** @param {string} move */
  async function consult(move) {
    hold({ move });
    const { Objection, findBlunder } = await import("../coach/objection.js");
    const blunder = await findBlunder(table, move);
    if (!blunder) return release(move);
    const choices = { onPlay: () => release(move), onClose: () => hold(null) };
    return hold({ move, objection: () => h(Objection, { blunder, names, ...choices }) });
  }
  /** @param {string} move */
  function play(move) {
    if (held) return;
    consult(move).catch((error) => {
      hold(null);
      complain(error);
    });
  }
  if (!tutor || !mayTutor(table)) return [table, null];
  return [{ ...table, play, pending: table.pending ?? held?.move ?? null }, held?.objection?.()];
}
