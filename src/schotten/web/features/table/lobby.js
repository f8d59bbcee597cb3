// Before the game: taking a seat, and waiting for the others.

import { api, apiOnce, signedIn, useInfo } from "../../client/api.js";
import { div, h, p, span, useState } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { amendTicket, preferences, setPreference, tickets } from "../../platform/storage.js";
import { timing, titleOf, variantTags } from "../../platform/words.js";
import { Form, TextField, submitButton } from "../../ui/controls.js";
import { Gate } from "../../ui/page.js";
import { SharedLink } from "../../client/share.js";
import { setback } from "./banners.js";
import { Exits } from "./leaving.js";
import { Plate } from "./plate.js";

/** @import { Table } from "../../types.js" */

loadMessages("table");

/** Opening the link takes no seat: a chat's preview opens it too. @param {{ table: Table, invite: string }} props */
export function Invitation({ table, invite }) {
  const [name, setName] = useState(signedIn?.name ?? preferences.read().name);
  const maxLength = useInfo()?.limits.name;
  const { id, game, options } = table.state;
  async function join() {
    const body = { invite, name: name.trim() || null };
    const { token } = await apiOnce(`/tables/${id}/join`, { body });
    setPreference({ name: name.trim() });
    tickets.update({ [id]: { token: signedIn ? null : token, invite } });
  }
  return h(
    Gate,
    { title: t("invited", { game: titleOf(game, options) }), face: 5 },
    summary(table),
    h(
      Form,
      { class: "stack", onSubmit: join },
      h(TextField, { label: t("invited.name"), value: name, onChange: setName, maxLength }),
      submitButton(t("invited.join")),
    ),
  );
}

/** @param {{ table: Table, ticket?: import("../../platform/storage.js").Ticket }} props */
export function WaitingRoom({ table, ticket }) {
  const { id, seats } = table.state;
  const open = seats.filter((seat) => seat.kind === "open").length;
  const { value: invite } = useLoaded(async () => ticket && invitation(id, ticket), [id]);
  const link = { label: t("lobby.link"), path: `/t/${id}#invite=${invite}`, invitation: true };
  return h(
    Gate,
    { title: t("lobby", { count: open }), face: 2 },
    setback(table),
    ticket && p("muted", t("lobby.text")),
    // Made anew with each connection: after a restart the server may have another address.
    invite && !table.lost && h(SharedLink, link),
    summary(table),
    h(Exits, { table }),
  );
}

/** The server keeps only hashes, so a device that lacks the invitation asks for another.
 * @param {string} id @param {import("../../platform/storage.js").Ticket} ticket */
async function invitation(id, ticket) {
  if (ticket.invite) return ticket.invite;
  const { invite } = await api(`/tables/${id}/invite`, { token: ticket.token, body: {} });
  amendTicket(id, { invite });
  return invite;
}

/** @param {Table} table */
export function summary(table) {
  const { game, options, clock, seats } = table.state;
  const tags = [titleOf(game, options), ...variantTags(options)];
  if (clock) tags.push(timing(clock));
  if (table.state.rated) tags.push(t("lobby.rated"));
  const plates = seats.map((_, seat) => h("li", null, h(Plate, { table, seat })));
  return [
    h("ul", { class: "plain seating", "aria-label": t("lobby.seats") }, plates),
    div(
      "row centred",
      tags.map((tag) => span("tag", tag)),
    ),
    clock && p("muted", timeoutRule(table.state)),
  ];
}

/** @param {import("../../types.js").State} state */
function timeoutRule({ clock, options, seats }) {
  if (clock?.timeout === "bot") return t("timeout-bot");
  if (options.rounds > 1 && clock?.per !== "game") return t("timeout-round");
  if (seats.length > 2) return t("timeout-race");
  return t("timeout-game");
}
