// Agreeing on a rematch, and going there.

import { h, p, useEffect, useRef } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { keepToken } from "../lib/storage.js";
import { list } from "../lib/words.js";
import { myBox } from "../rennen/box.js";
import { Button } from "../ui/controls.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table */
export function rematchButtons(table) {
  const { you, can, game, rematch } = table.state;
  const { next, offers } = rematch;
  const look = { icon: "again", kind: "primary" };
  const offer = () => table.act("rematch", game === "rennen" ? { box: myBox.read().cards } : {});
  const refuse = () => table.act("rematch", {}, "DELETE");
  if (next) {
    return h(Button, { ...look, label: "Go to the rematch", onClick: () => goTo(table, next) });
  }
  if (!can.rematch) return null;
  if (offers.some((seat) => you.includes(seat))) {
    return h(Button, { key: "withdraw", label: "Withdraw offer", onClick: refuse });
  }
  if (!offers.length) return h(Button, { ...look, key: "offer", label: "Rematch", onClick: offer });
  return [
    h(Button, { ...look, label: "Accept rematch", onClick: offer }),
    h(Button, { label: "Decline", onClick: refuse }),
  ];
}

/** Who has offered, who is awaited and who has gone. @param {Table} table */
export function rematchNews({ state, names }) {
  const { you, seats, rematch } = state;
  if (rematch.next || !rematch.offers.length) return null;
  /** @param {number[]} group @param {(who: string) => string} one @param {(who: string) => string} several */
  const about = (group, one, several = one) =>
    group.length ? [(group.length > 1 ? several : one)(list(group.map((n) => names[n])))] : [];
  const asked = rematch.awaited.some((seat) => you.includes(seat));
  const others = asked ? rematch.offers : rematch.awaited;
  const gone = others.filter((seat) => !seats[seat].connected);
  const sentences = [
    ...about(
      asked ? others : [],
      (who) => `${who} offers a rematch.`,
      (who) => `${who} offer a rematch.`,
    ),
    ...about(
      asked ? [] : others.filter((seat) => seats[seat].connected),
      (who) => `Waiting for ${who} to accept a rematch.`,
    ),
    ...about(
      gone,
      (who) => `${who} has left the table.`,
      (who) => `${who} have left the table.`,
    ),
    !asked && gone.length ? "There is no rematch unless they come back and accept." : "",
  ];
  return p("rematch-news", sentences.join(" ").trim());
}

/** Follows a rematch that is agreed while we are here; an old one is only linked to. @param {Table} table */
export function useRematch(table) {
  const { next } = table.state.rematch;
  const known = useRef(next);
  useEffect(() => {
    if (next && !known.current) goTo(table, next);
  }, [next]);
}

/** The same secret holds the same seats there. @param {Table} table @param {string} id */
function goTo({ token }, id) {
  if (token) keepToken(id, token);
  navigate(`/t/${id}`);
}
