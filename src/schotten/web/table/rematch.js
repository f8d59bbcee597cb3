// Agreeing on a rematch, and going there.

import { h, p, useEffect, useRef } from "../lib/dom.js";
import { list, loadMessages, t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { keepToken } from "../lib/storage.js";
import { myBox } from "../rennen/box.js";
import { Button } from "../ui/controls.js";

/** @import { Table } from "../types.js" */

loadMessages("table");

/** @param {Table} table */
export function rematchButtons(table) {
  const { you, can, game, rematch } = table.state;
  const { next, offers } = rematch;
  const look = { icon: "again", kind: "primary" };
  const offer = () => table.act("rematch", game === "rennen" ? { box: myBox.read().cards } : {});
  const refuse = () => table.act("rematch", {}, "DELETE");
  if (next) {
    return h(Button, { ...look, label: t("rematch-go"), onClick: () => goTo(table, next) });
  }
  if (!can.rematch) return null;
  if (offers.some((seat) => you.includes(seat))) {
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
  const sentences = [
    asked
      ? about("offered", others)
      : about(
          "awaited",
          others.filter((seat) => seats[seat].connected),
        ),
    about("gone", gone),
    !asked && gone.length ? t("rematch-unlikely") : "",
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
}

/** The same secret holds the same seats there. @param {Table} table @param {string} id */
function goTo({ token }, id) {
  if (token) keepToken(id, token);
  navigate(`/t/${id}`);
}
