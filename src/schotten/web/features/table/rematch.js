// Agreeing on a rematch, and going there.

import { api } from "../../client/api.js";
import { h, p, useEffect, useLayoutEffect, useRef } from "../../platform/dom.js";
import { useListener, useTimeout } from "../../platform/hooks.js";
import { list, loadMessages, t } from "../../platform/i18n.js";
import { navigate } from "../../platform/router.js";
import { keepToken } from "../../platform/storage.js";
import { myBox } from "../../games/rennen/box.js";
import { Button } from "../../ui/controls.js";
import { complain } from "../../ui/notices.js";

/** @import { Table } from "../../types.js" */

loadMessages("table");

const LAPSE_SECONDS = 30;
const DAY_SECONDS = 86_400;

/** By table: the one that this page came from, to go back to if a restore undoes the rematch. */
export const rematchOf = /** @type {Map<string, string>} */ (new Map());

/** Its players aren't expected to be there at the same time. @param {Table["state"]} state */
const isPlayedOverDays = ({ clock }) => (clock?.seconds ?? 0) >= DAY_SECONDS;

/** @param {Table["state"]} state */
const hasOffered = ({ you, rematch }) =>
  !rematch.next && rematch.offers.some((seat) => you.includes(seat));

/** @param {Table} table */
export function rematchButtons(table) {
  const { can, game, rematch } = table.state;
  const { next, offers } = rematch;
  const look = { icon: "again", kind: "primary" };
  const offer = () => table.act("rematch", game === "rennen" ? { box: myBox.read().cards } : {});
  const refuse = () => table.act("rematch", {}, "DELETE");
  if (next) {
    return h(Button, { ...look, label: t("rematch-go"), onClick: () => goTo(table, next) });
  }
  if (!can.rematch) return null;
  if (hasOffered(table.state)) {
    return h(Button, { key: "withdraw", label: t("rematch-withdraw"), onClick: refuse });
  }
  if (!offers.length)
    return h(Button, { ...look, key: "offer", label: t("rematch"), onClick: offer });
  return [
    h(Button, { ...look, label: t("rematch-accept"), onClick: offer }),
    h(Button, { label: t("rematch-decline"), onClick: refuse }),
  ];
}

/** Who has offered, who is awaited and who has gone. @param {Table} table */
export function rematchNews({ state, names }) {
  const { you, seats, rematch } = state;
  if (rematch.next || !rematch.offers.length) return null;
  /** @param {string} news @param {number[]} group */
  const about = (news, group) =>
    group.length
      ? t(`rematch-news-${news}`, { names: list(group.map((n) => names[n])), count: group.length })
      : "";
  const asked = rematch.awaited.some((seat) => you.includes(seat));
  const others = asked ? rematch.offers : rematch.awaited;
  const gone = others.filter((seat) => !seats[seat].connected);
  const outlook = isPlayedOverDays(state)
    ? t("rematch-stands")
    : t("rematch-lapses", { seconds: LAPSE_SECONDS });
  const sentences = [
    asked
      ? about("offered", others)
      : about(
          "awaited",
          others.filter((seat) => seats[seat].connected),
        ),
    about("gone", gone),
    hasOffered(state) && gone.length ? outlook : "",
  ];
  return p("rematch-news", sentences.filter(Boolean).join(" "));
}

/** Follows a rematch that is agreed while we are here; an old one is only linked to. @param {Table} table */
export function useRematch(table) {
  const { next } = table.state.rematch;
  const known = useRef(next);
  useEffect(() => {
    if (next && !known.current) goTo(table, next);
  }, [next]);
  useLapse(table);
}

/** An offer doesn't wait for someone who has left, nor start a clock on its maker. @param {Table} table */
function useLapse({ state, token, lost, act }) {
  const lapsing = hasOffered(state) && !isPlayedOverDays(state);
  const inVain =
    lapsing && !lost && state.rematch.awaited.some((seat) => !state.seats[seat].connected);
  const withdraw = () => act("rematch", {}, "DELETE").catch(complain);
  useTimeout(withdraw, inVain ? LAPSE_SECONDS * 1000 : null, [inVain]);

  const risky = useRef(false);
  risky.current = lapsing && Boolean(state.clock);
  function leave() {
    const request = { method: "DELETE", body: {}, token, keepalive: true };
    // Nobody is left here to be told of a failure.
    if (risky.current) api(`/tables/${state.id}/rematch`, request).catch(() => {});
  }
  useListener(window, "pagehide", leave);
  useLayoutEffect(() => leave, []);
}

/** The same secret holds the same seats there. @param {Table} table @param {string} id */
function goTo({ token, state }, id) {
  rematchOf.set(id, state.id);
  if (token) keepToken(id, token);
  navigate(`/t/${id}`);
}
