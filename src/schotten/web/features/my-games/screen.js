// /games: my games, and how I am doing in them.

import { Statistics } from "./statistics.js";
import { div, h, loadStyles, p, useState } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { tickets } from "../../platform/storage.js";
import { useIdleReviews } from "../../client/idle-reviews.js";
import { useMyGames } from "../../client/my-games.js";
import { Button, LinkButton } from "../../ui/controls.js";
import { Confirm } from "../../ui/dialog.js";
import { Page } from "../../ui/page.js";
import { GameList } from "./game-list.js";
import { OpenRecord } from "./open-record.js";

loadStyles("ui/screens.css");
loadMessages("my-games");

/** @import { GameSummary } from "../../types.js" */

const PAGE_SIZE = 30;

export function Screen() {
  const { games, isWhole, error } = useMyGames();
  useIdleReviews(isWhole ? games : undefined);
  const [removing, onRemove] = useState(/** @type {GameSummary | null} */ (null));
  const [shown, setShown] = useState(PAGE_SIZE);
  const empty = div(
    "panel stack nothing",
    p("muted", t("my-games.empty")),
    h(LinkButton, { href: "/", label: t("my-games.play"), kind: "primary" }),
  );
  return h(
    Page,
    { title: t("my-games"), kind: "narrow", actions: h(OpenRecord, {}) },
    error && p("panel", error.message),
    games && h(Statistics, { games, isWhole }),
    games && (games.length ? h(GameList, { games: games.slice(0, shown), onRemove }) : empty),
    games &&
      games.length > shown &&
      h(Button, { label: t("my-games.more"), onClick: () => setShown(shown + PAGE_SIZE) }),
    removing && h(Removal, { game: removing, onClose: () => onRemove(null) }),
  );
}

/** @param {{ game: GameSummary, onClose: () => void }} props */
function Removal({ game, onClose }) {
  const text = game.status === "over" ? t("removal.over") : t("removal.playing");
  const onConfirm = () =>
    tickets.update({ [game.id]: { token: null, ...tickets.read()[game.id], removed: true } });
  return h(Confirm, { title: t("removal"), text, label: t("listed-remove"), onConfirm, onClose });
}
