// Resigning: who does, and what it comes to.

import { h, useState } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { Confirm, Dialog } from "../ui/dialog.js";

/** @import { Table } from "../types.js" */

loadMessages("table");

/** @param {{ table: Table, onClose: () => void }} props */
export function Resign({ table, onClose }) {
  const { state, names, act } = table;
  const candidates = state.you.filter((each) => state.in_play.includes(each));
  const [seat, setSeat] = useState(candidates.length === 1 ? candidates[0] : null);
  // The round that was asked about, even if it ends while the question is open.
  const [round] = useState(state.view.round);
  if (seat === null) {
    const choices = candidates.map((each) =>
      h(Button, { label: names[each], kind: "wrapping", onClick: () => setSeat(each) }),
    );
    return h(Dialog, { title: t("resign-who"), onClose }, choices);
  }
  async function standIn() {
    onClose();
    await act("stand-in", { seat, on: true });
    scrollTo(0, 0); // on a phone, the way back is above the board
  }
  const resignMatch = () => act("resign", { seat, whole_match: true }).then(onClose);
  return h(
    Confirm,
    {
      title: state.you.length > 1 ? t("resign-for", { who: names[seat] }) : t("resign-question"),
      text: consequence(table, seat),
      label: round ? t("resign-round") : t("resign"),
      onConfirm: () => act("resign", { seat, round }),
      onClose,
    },
    round && h(Button, { label: t("resign-match"), onClick: resignMatch }),
    state.separate &&
      !(state.rated || state.tournament) &&
      state.you.length === 1 &&
      !state.seats[seat].bot &&
      h(Button, { label: t("resign-to-bot"), onClick: standIn }),
  );
}

/** @param {Table} table @param {number} seat */
function consequence({ state, names }, seat) {
  const others = state.in_play.filter((each) => each !== seat);
  if (others.length > 1) return t("resign-race-on");
  if (state.seats.length > 2) return t("resign-race-ends");
  const rival = names[others[0]];
  return t(state.view.round ? "resign-in-match" : "resign-rival-wins", { rival });
}
