// A personal link: bringing a seat to this device, at no cost to one that is here already.

import { ApiError, api, apiOnce } from "../lib/api.js";
import { h, p } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { navigate } from "../lib/router.js";
import { keepToken, tickets } from "../lib/storage.js";
import { myGames } from "../lib/summaries.js";
import { list, seatNames } from "../lib/words.js";
import { Button, LinkButton } from "../ui/controls.js";
import { notify } from "../ui/notices.js";
import { DeadEnd, Gate } from "../ui/page.js";

/** @import { State } from "../types.js" */

const USED =
  "A personal link works once. The device that has the seat now shows a new one under “Share”.";

/** @param {{ id: string, token: string }} props */
export function Recovery({ id, token }) {
  const { value, error } = useLoaded(() => Promise.all([open(id, token), heldHere(id)]), [token]);
  if (error) {
    const retry = error instanceof ApiError && error.code === "unreachable";
    return h(DeadEnd, { title: "This table can't be opened", text: error.message, retry });
  }
  if (!value) return null;
  const [linked, held] = value;
  const href = `/t/${held?.id ?? id}`;
  const label = held ? "Back to my seat" : "Watch the game";
  const onward = h(LinkButton, { href, label, kind: "primary" });
  if (!linked) return h(DeadEnd, { title: "This link has been used", text: USED }, onward);
  if (held) {
    const text =
      `This browser plays for ${holder(held)}, and the link is for ${holder(linked)}. ` +
      "Open it on another device, or in a private window. Nothing was changed.";
    return h(DeadEnd, { title: "You have another seat at this table", text }, onward);
  }
  async function recover() {
    const moved = await apiOnce(`/tables/${id}/recover`, { token, body: {} });
    for (const table of [id, moved.id]) keepToken(table, moved.token);
    // Earlier games of a run of rematches need the new token too. My games would see to it later.
    await myGames().catch(() => {});
    navigate(`/t/${moved.id}`, { replace: true });
    notify("Your seat is here now, and that link is used up. “Share” has your new one.");
  }
  return h(
    Gate,
    { title: "Play on from this device?", face: 3 },
    p("", `This link is for ${holder(linked)}.`),
    p("muted", "Your seat moves here. The other device loses it, and the table is told."),
    h(Button, { label: "Move my seat here", kind: "primary large", onClick: recover }),
  );
}

/** @param {State} state */
const holder = ({ seats, you }) => list(you.map((seat) => seatNames(seats)[seat])) || "the host";

/** The table as a token's holder sees it, or null if the token is dead.
 * @param {string} id @param {string} token @returns {Promise<State | null>} */
const open = (id, token) =>
  api(`/tables/${id}/state`, { token }).catch((error) => {
    if (error instanceof ApiError && error.code === "unauthorized") return null;
    throw error;
  });

/** A seat that this browser has at the table, or at a rematch of it, where the link leads.
 * @param {string} id @returns {Promise<State | null>} */
async function heldHere(id) {
  const token = tickets.read()[id]?.token;
  const held = token && (await open(id, token));
  if (held) return held;
  /** @type {State} */
  const { rematch } = await api(`/tables/${id}/state`);
  return rematch.next ? heldHere(rematch.next) : null;
}
