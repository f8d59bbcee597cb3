// Resigning: who does, and what it comes to.

import { h, useState } from "../lib/dom.js";
import { Button } from "../ui/controls.js";
import { Confirm, Dialog } from "../ui/dialog.js";

/** @import { Table } from "../types.js" */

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
    return h(Dialog, { title: "Who resigns?", onClose }, choices);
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
      title: state.you.length > 1 ? `Resign for ${names[seat]}?` : "Resign?",
      text: consequence(table, seat),
      label: round ? "Resign this round" : "Resign",
      onConfirm: () => act("resign", { seat, round }),
      onClose,
    },
    round && h(Button, { label: "Resign the match", onClick: resignMatch }),
    state.separate &&
      state.you.length === 1 &&
      !state.seats[seat].bot &&
      h(Button, { label: "Let a bot play for me", onClick: standIn }),
  );
}

/** @param {Table} table @param {number} seat */
function consequence({ state, names }, seat) {
  const others = state.in_play.filter((each) => each !== seat);
  if (others.length > 1) return "The others race on.";
  if (state.seats.length > 2) return "That ends the race.";
  const rival = names[others[0]];
  return state.view.round
    ? `For this round, ${rival} scores 5 and you score your stones. ` +
        `If you resign the match, ${rival} wins it whatever the score.`
    : `${rival} wins.`;
}
