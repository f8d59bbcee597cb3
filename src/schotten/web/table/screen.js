// /t/ID: whichever of joining, waiting, playing and watching applies to this visitor.

import { h, loadStyles, useEffect, useState } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { say } from "../lib/said.js";
import { currentPath, rewriteAddress } from "../lib/router.js";
import { amendTicket, tickets, useStored } from "../lib/storage.js";
import { Button } from "../ui/controls.js";
import { DeadEnd } from "../ui/page.js";
import { offline } from "./banners.js";
import { useTable } from "./connection.js";
import { Invitation, WaitingRoom } from "./lobby.js";
import { Panels } from "./panels.js";
import { Recovery } from "./recovery.js";
import { Room } from "./room.js";

loadStyles("table/table.css");
loadMessages("table");

/** @param {{ id: string }} props */
export function Screen({ id }) {
  const stored = useStored(tickets)[id];
  // Watching leaves a dead ticket where it is, so that My games still lists the table.
  const [deadToken, setDeadToken] = useState(/** @type {string | null | undefined} */ (undefined));
  const ticket = stored?.token === deadToken ? undefined : stored;
  useEffect(() => void (stored?.removed && amendTicket(id, { removed: undefined })), []);
  const secrets = new URLSearchParams(location.hash.slice(1));
  const personal = secrets.get("seat");
  if (personal && personal !== ticket?.token) return h(Recovery, { id, token: personal });
  // Once used, a secret leaves the address bar, where it could be copied by mistake.
  if (ticket && location.hash) rewriteAddress(currentPath());
  const key = String(ticket?.token); // a player's ticket has none, but makes a spectator sit down
  const onWatch = () => setDeadToken(ticket?.token);
  return h(Visit, { id, ticket, invite: secrets.get("invite"), onWatch, key });
}

/**
 * @param {{ id: string, ticket?: import("../lib/storage.js").Ticket, invite: string | null,
 *   onWatch: () => void }} props
 */
function Visit({ id, ticket, invite, onWatch }) {
  const { table, lost, refusal, setbacks } = useTable(id, ticket);
  if (refusal)
    return h(Refused, { error: refusal.error, message: say(refusal, "message"), onWatch });
  // A room has the warning among its own banners.
  const warning = lost && (!table || table.state.status === "waiting") && offline();
  return [h("div", { role: "status" }, warning), table && content(table)];

  /** @param {import("../types.js").Table} live */
  function content(live) {
    const invited = !ticket && !live.state.you.length && invite;
    // After a restore, what the room remembers is of a future that never was.
    const room = { table: live, late: Boolean(invited), key: setbacks };
    if (live.state.status !== "waiting") return h(Room, room);
    if (live.state.listed && !invited)
      return h(Panels, { table: live, highlight() {}, place: "gate" });
    return invited
      ? h(Invitation, { table: live, invite })
      : h(WaitingRoom, {
          table: live,
          ticket: ticket ?? (live.state.you.length ? { token: null } : undefined),
        });
  }
}

/** @param {{ error: string, message: string, onWatch: () => void }} props */
function Refused({ error, message, onWatch }) {
  if (error !== "unauthorized") {
    return h(DeadEnd, { title: t("table-unopened"), text: message });
  }
  const text = t("seat-gone.text");
  return h(
    DeadEnd,
    { title: t("seat-gone"), text },
    h(Button, { label: t("watch-game"), kind: "primary", onClick: onWatch }),
  );
}
