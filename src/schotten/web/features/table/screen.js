// /t/ID: whichever of joining, waiting, playing and watching applies to this visitor.

import { api } from "../../client/api.js";
import { h, loadStyles, useEffect, useRef, useState } from "../../platform/dom.js";
import { Lazy, useLoaded } from "../../platform/hooks.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { currentPath, rewriteAddress } from "../../platform/router.js";
import { amendTicket, tickets, useStored } from "../../platform/storage.js";
import { Button, LinkButton } from "../../ui/controls.js";
import { DeadEnd } from "../../ui/page.js";
import { offline } from "./banners.js";
import { useTable } from "./connection.js";
import { Exits } from "./leaving.js";
import { Invitation, WaitingRoom, summary } from "./lobby.js";
import { Recovery, open } from "./personal-link.js";
import { rematchOf } from "./rematch.js";
import { Room } from "./room.js";

/** @import { Panels, Refusal, State } from "../../types.js" */
/**
 * @typedef {{ id: string, ticket?: import("../../platform/storage.js").Ticket, invite: string | null,
 *   panels: Panels, onWatch: () => void }} VisitProps
 */

loadStyles("ui/room.css");
loadMessages("table");

/** @param {{ id: string, panels: Panels }} props */
export function Screen({ id, panels }) {
  const stored = useStored(tickets)[id];
  // Watching leaves a dead ticket where it is, so that My games still lists the table.
  const [deadToken, setDeadToken] = useState(/** @type {string | null | undefined} */ (undefined));
  const ticket = stored?.token === deadToken ? undefined : stored;
  useEffect(() => void (stored?.removed && amendTicket(id, { removed: undefined })), []);
  const secrets = new URLSearchParams(location.hash.slice(1));
  const personal = secrets.get("seat");
  const invite = useRef(secrets.get("invite"));
  invite.current = secrets.get("invite") ?? invite.current;
  if (personal && personal !== ticket?.token) return h(Recovery, { id, token: personal });
  // Once used, a secret leaves the address bar, where it could be copied by mistake.
  if (ticket && location.hash) rewriteAddress(currentPath());
  const key = String(ticket?.token); // a player's ticket has none, but makes a spectator sit down
  const onWatch = () => setDeadToken(ticket?.token);
  return h(Visit, { id, ticket, invite: invite.current, panels, onWatch, key });
}

/** @param {VisitProps} props */
function Visit({ id, ticket, invite, panels, onWatch }) {
  const { table, lost, refusal, setbacks } = useTable(id, ticket);
  setVocabulary(table?.state.options);
  if (refusal?.error === "unauthorized")
    return h(SeatGone, { id, ticket, invite, panels, onWatch });
  if (refusal) return h(Unopened, { id, refusal });
  // A room has the warning among its own banners.
  const warning = lost && (!table || table.state.status === "waiting") && offline();
  return [h("div", { role: "status" }, warning), table && content(table)];

  /** @param {import("../../types.js").Table} live */
  function content(live) {
    // The server says who has a seat: a ticket may have outlived its own.
    const isOutsider = !live.state.you.length && !live.state.can.cancel;
    const invited = isOutsider ? (invite ?? ticket?.invite) : null;
    // After a restore, what the room remembers is of a future that never was.
    const room = { table: live, panels, late: Boolean(invited && !ticket), key: setbacks };
    if (live.state.status !== "waiting") return h(Room, room);
    if (live.state.listed && !invited)
      return h(Lazy, {
        load: panels.waiting,
        table: live,
        seating: summary(live),
        exits: h(Exits, { table: live }),
      });
    return invited
      ? h(Invitation, { table: live, invite: invited })
      : h(WaitingRoom, {
          table: live,
          ticket: ticket ?? (live.state.you.length ? { token: null } : undefined),
        });
  }
}

/** @param {{ id: string, refusal: Refusal }} props */
function Unopened({ id, refusal }) {
  if (refusal.message_says?.name !== "refused-no-such-table")
    return h(DeadEnd, { title: t("table-unopened"), text: say(refusal, "message") });
  const earlier = rematchOf.get(id);
  const back = { href: `/t/${earlier}`, label: t("table-gone.earlier"), kind: "primary" };
  const gone = { title: t("table-gone"), text: t("table-gone.text") };
  return h(DeadEnd, gone, earlier && h(LinkButton, back));
}

/** After a restore, the way to the seat is the link that led to it before. @param {VisitProps} props */
function SeatGone({ id, ticket, invite, panels, onWatch }) {
  const former = ticket?.former;
  const { value, error } = useLoaded(
    () => Promise.all([former && open(id, former), api(`/tables/${id}/state`)]),
    [],
  );
  if (!value && !error) return null;
  /** @type {[unknown?, State?]} */
  const [revived, state] = value ?? [];
  if (former && revived) return h(Recovery, { id, token: former });
  const moved = state?.events.some(({ kind }) => kind === "moved_device");
  const invitation = invite ?? (moved ? null : ticket?.invite);
  if (ticket && invitation && state?.status === "waiting")
    return h(Visit, { id, invite: invitation, panels, onWatch });
  return h(
    DeadEnd,
    { title: t("seat-gone"), text: t("seat-gone.text") },
    h(Button, { label: t("watch-game"), kind: "primary", onClick: onWatch }),
  );
}
