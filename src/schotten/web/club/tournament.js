// /tournaments/ID: for its entrants, its director and onlookers.

import { api } from "../lib/api.js";
import { div, h, p, span, useState } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { duration } from "../lib/words.js";
import { Button, LinkButton } from "../ui/controls.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { DeadEnd, Page, panel } from "../ui/page.js";
import { SharedLink } from "../ui/share.js";
import { Direction } from "./director.js";
import { useLive } from "./live.js";
import { useMe } from "./me.js";
import { entries, entry, terms } from "./parts.js";
import { Rounds } from "./rounds.js";
import { SignUp } from "./sign-up.js";
import { Progress, entrant, isLastRound, standings } from "./standings.js";

/** @import { Tournament } from "./types.js" */

/** @param {{ id: string }} props */
export function Screen({ id }) {
  const path = `/tournaments/${id}`;
  const { state, warning, refusal } = useLive(path);
  const me = useMe().player?.id;
  const [sharing, setSharing] = useState(false);
  if (refusal) return h(DeadEnd, { title: t("cup-failed"), text: refusal });
  if (!state) return warning;
  const cup = /** @type {Tournament} */ (state);
  const tags = [
    t(`cup-format-${cup.format}`),
    ...terms({ ...cup, clock: cup.real_cards ? null : cup.clock }),
    cup.real_cards && t("cup-real"),
  ];
  const link = h(SharedLink, { label: t("cup-invite.link"), path });
  const entrants = cup.standings.map((row) => entry(row.player, entrant(row), null));
  const csv = { href: `/api${path}/standings.csv`, label: t("cup-csv"), icon: "download" };
  return h(
    Page,
    { title: cup.name, kind: "club", actions: span("tag strong", h(Progress, { cup })) },
    warning,
    div(
      "row",
      tags.map((tag) => tag && span("tag", tag)),
    ),
    cup.status !== "over" && h(Entry, { cup }),
    cup.status !== "over" && me === cup.director && h(Direction, { cup }),
    cup.rounds.length
      ? div(
          "club-columns",
          h(Rounds, { cup, me }),
          panel(t("cup-standings"), standings(cup.standings, me), p("hint", t("cup-tie-breaks"))),
        )
      : div(
          "club-columns",
          panel(t("club-players", { count: entrants.length }), entries(entrants)),
          panel(t("cup-invite"), link),
        ),
    div(
      "row",
      cup.status === "playing" &&
        h(Button, { label: t("cup-invite"), icon: "link", onClick: () => setSharing(true) }),
      h(LinkButton, { href: `${path}/projector`, label: t("cup-projector"), icon: "eye" }),
      cup.rounds.length > 0 && h(LinkButton, { ...csv, download: true }),
    ),
    sharing && h(Dialog, { title: t("cup-invite"), onClose: () => setSharing(false) }, link),
  );
}

/** Where the reader stands, and their way in or out. @param {{ cup: Tournament }} props */
function Entry({ cup }) {
  const { player } = useMe();
  const [asking, setAsking] = useState(false);
  /** @param {string} route */
  const post = (route) => api(`/tournaments/${cup.id}/${route}`, { body: {} });
  const join = () => post("join");
  const mine = cup.standings.find((row) => row.player === player?.id);
  if (isLastRound(cup) && (!mine || mine.withdrawn)) return p("panel", t("cup-out.last"));
  if (!player) return panel(t("cup-join"), h(SignUp, { label: t("cup-join"), onDone: join }));
  const table = cup.rounds
    .at(-1)
    ?.find(({ players, places }) => players.includes(player.id) && !places)?.table;
  const isIn = mine && !mine.withdrawn;
  const expected = cup.real_cards ? t("cup-in.real") : t("cup-in", { time: duration(cup.wait) });
  const outside = mine
    ? t("cup-out.withdrawn")
    : cup.rounds.length
      ? t("cup-out.late")
      : t("cup-out");
  return div(
    "panel row spread club-entry",
    p("", isIn ? expected : outside),
    div(
      "row",
      table && h(LinkButton, { href: `/t/${table}`, label: t("hall-mine"), kind: "primary" }),
      isIn
        ? h(Button, { label: t("cup-withdraw"), onClick: () => setAsking(true) })
        : h(Button, { label: t("cup-join"), kind: "primary", onClick: join }),
    ),
    asking &&
      h(Confirm, {
        title: t("cup-withdraw.question"),
        text: t("cup-withdraw.text"),
        label: t("cup-withdraw"),
        onConfirm: () => post("withdraw"),
        onClose: () => setAsking(false),
      }),
  );
}
