// /t/ID: whichever of joining, waiting, playing and watching applies to this visitor.

import { div, h, loadStyles } from "../lib/dom.js";
import { tickets, useStored } from "../lib/storage.js";
import { Button } from "../ui/controls.js";
import { DeadEnd } from "../ui/page.js";
import { useTable } from "./connection.js";
import { Invitation, Recovery, WaitingRoom } from "./lobby.js";
import { Room } from "./room.js";

loadStyles("table/table.css");

/** @param {{ id: string }} props */
export function Screen({ id }) {
  const ticket = useStored(tickets)[id];
  const secrets = new URLSearchParams(location.hash.slice(1));
  const personal = secrets.get("seat");
  if (personal && personal !== ticket?.token) return h(Recovery, { id, token: personal });
  // Once used, a secret leaves the address bar, where it could be copied by mistake.
  if (ticket && location.hash) history.replaceState(null, "", location.pathname);
  return h(Visit, { id, ticket, invite: secrets.get("invite"), key: ticket?.token });
}

/** @param {{ id: string, ticket?: import("../lib/storage.js").Ticket, invite: string | null }} props */
function Visit({ id, ticket, invite }) {
  const { table, lost, refusal } = useTable(id, ticket);
  if (refusal) return h(Refused, { id, ...refusal });
  const warning = lost && div("offline", "Connection lost. Reconnecting… No move is lost.");
  return [h("div", { role: "status" }, warning), table && content(table)];

  /** @param {import("../types.js").Table} live */
  function content(live) {
    const invited = !ticket && invite;
    if (live.state.status !== "waiting") return h(Room, { table: live, late: Boolean(invited) });
    return invited
      ? h(Invitation, { table: live, invite })
      : h(WaitingRoom, { table: live, ticket });
  }
}

/** @param {{ id: string, error: string, message: string }} props */
function Refused({ id, error, message }) {
  if (error !== "unauthorized") {
    return h(DeadEnd, { title: "This table can't be opened", text: message });
  }
  const text =
    "It was moved to another device with its personal link. " +
    "To bring it back, open the personal link that the other device shows.";
  const watch = () => tickets.update({ [id]: undefined });
  return h(
    DeadEnd,
    { title: "Your seat is no longer here", text },
    h(Button, { label: "Watch the game", kind: "primary", onClick: watch }),
  );
}
