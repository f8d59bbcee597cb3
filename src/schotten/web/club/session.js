// What a player's page does on every screen: it hears of turns, challenges and new rounds.

import { useEffect, useRef } from "../lib/dom.js";
import { showInTab, useListener } from "../lib/hooks.js";
import { language, loadMessages, t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { notify } from "../ui/notices.js";
import { useBelongings } from "./belongings.js";
import { useLive } from "./live.js";
import { refreshMe, useMe } from "./me.js";
import { rewordNotifications } from "./push.js";

loadMessages("club-news");

/** The screens whose own socket brings the news too. */
const LISTENING = /^\/(t\/|club$|tournaments\/(?!new$))/;

// If it fails, so has the socket, whose return is news again.
const refresh = () => refreshMe().catch(() => {});

/** @param {{ path: string, player: import("./types.js").Player }} props */
export function Session({ path, player }) {
  const { turns = [], called = [], challenges = [] } = useMe();
  useLive(LISTENING.test(path) ? null : "/me");
  useBelongings(player.id);
  useListener(window, "news", refresh);
  useListener(document, "visibilitychange", () => document.hidden || refresh());
  useEffect(() => void rewordNotifications(), [language()]);

  const waiting = turns.filter((id) => path !== `/t/${id}`).length;
  useEffect(() => {
    showInTab({ turns: waiting, challenges: challenges.length });
    return () => showInTab({ turns: 0, challenges: 0 });
  }, [waiting, challenges.length]);

  const told = useRef(new Set());
  /** @param {string} id */
  const isNew = (id) => !told.current.has(id) && told.current.add(id);
  useEffect(() => {
    if (document.hidden || path.endsWith("/projector")) return;
    const challenge = challenges.filter(({ id }) => isNew(id)).at(-1);
    if (challenge && path !== "/club" && path !== `/t/${challenge.id}`) {
      notify(t("news-challenge", { who: challenge.players[0]?.name ?? "" }));
    }
    const table = called.find(isNew);
    if (table && path !== `/t/${table}`) {
      navigate(`/t/${table}`);
      notify(t("news-round"));
    }
  });
  return null;
}
