// The end of a game, and what to do next.

import { div, h, p, useEffect } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { tickets } from "../lib/storage.js";
import { Button, LinkButton } from "../ui/controls.js";
import { announce } from "../ui/notices.js";

/** @import { Table } from "../types.js" */

/** @param {{ table: Table, summary: string }} props */
export function Result({ table, summary }) {
  const { state, names, guided } = table;
  const { winner } = state.view;
  const alone = state.you.length === 1;
  const lost = state.you.length > 0 && winner !== null && !state.you.includes(winner);
  const title = winner === null ? "A draw" : alone && !lost ? "You win!" : `${names[winner]} wins`;
  useEffect(() => {
    announce(`${title} ${summary}`);
    playSound(lost ? "lose" : "win");
  }, []);
  const next = { href: `/new/${state.game}`, label: guided ? "Play a real game" : "New game" };
  const record = { href: `/api/tables/${state.id}/record`, label: "Record", icon: "download" };
  return div(
    `result seat-${winner}`,
    div("verdict", h("h2", null, title), p("muted", summary)),
    div(
      "row",
      !guided && rematch(table),
      h(LinkButton, { ...next, kind: guided ? "primary" : "" }),
      h(LinkButton, { href: `/review/${state.id}`, label: "Review", icon: "graph" }),
      state.can.record && h(LinkButton, { ...record, download: true }),
    ),
  );
}

/** @param {Table} table */
function rematch(table) {
  const { you, can, rematch: offer } = table.state;
  const { next, offers } = offer;
  const look = { icon: "again", kind: "primary" };
  if (next) {
    const onClick = () => goToRematch(table, next);
    return h(Button, { ...look, label: "Go to the rematch", onClick });
  }
  if (offers.some((seat) => you.includes(seat))) {
    return h(Button, { ...look, label: "Rematch offered", disabled: true, onClick() {} });
  }
  const label = offers.length ? "Accept rematch" : "Rematch";
  return can.rematch && h(Button, { ...look, label, onClick: () => table.act("rematch") });
}

/** The same secret holds the same seats there. @param {Table} table @param {string} id */
export function goToRematch({ token }, id) {
  if (token) tickets.update({ [id]: { token } });
  navigate(`/t/${id}`);
}
