// The tutor: in a game against bots, it speaks up before a blunder is played.

import { unlessUpgraded } from "../../platform/build.js";
import { h, useRef } from "../../platform/dom.js";
import { useStateFor } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { preferences, setPreference, useStored } from "../../platform/storage.js";
import { Switch } from "../../ui/controls.js";
import { complain } from "../../ui/notices.js";

/** @import { Consider, Table } from "../../types.js" */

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
 * @param {Table} table
 * @returns {[Table & { consider?: Consider }, import("../../platform/dom.js").Children]}
 */
export function useTutor(table) {
  const { tutor } = useStored(preferences);
  const { state } = table;
  const { version } = state;
  const [held, hold] = useStateFor(
    /** @type {{ move: string, objection?: () => import("../../platform/dom.js").Children } | null} */ (
      null
    ),
    version,
  );
  const latest = useRef(table);
  latest.current = table;

  /** @type {Consider} */
  async function consider(move, proceed) {
    if (held) return;
    function release() {
      hold(null);
      if (latest.current.state.version === version) proceed(move);
    }
    hold({ move });
    try {
      const { Objection, findBlunder } = await import("./blunder.js").catch(unlessUpgraded);
      const blunder = await findBlunder(table, move);
      const choices = { onPlay: release, onClose: () => hold(null) };
      const objection = () =>
        blunder && h(Objection, { blunder, names: latest.current.names, ...choices });
      if (blunder) hold({ move, objection });
      else release();
    } catch (error) {
      hold(null);
      complain(error);
    }
  }
  /** A move with its real dice was considered before they were asked for. @param {string} move */
  const play = (move) =>
    move.includes("=") ? table.play(move) : consider(move, () => latest.current.play(move));
  if (!tutor || !mayTutor(table)) return [table, null];
  const pending = table.pending ?? held?.move ?? null;
  return [{ ...table, play, consider, pending }, held?.objection?.()];
}
