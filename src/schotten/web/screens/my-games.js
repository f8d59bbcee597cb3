// /games: my games, and how I am doing in them.

import { Statistics } from "../coach/statistics.js";
import { div, h, loadStyles, p, useState } from "../lib/dom.js";
import { amendTicket } from "../lib/storage.js";
import { useMyGames } from "../lib/summaries.js";
import { Button, LinkButton } from "../ui/controls.js";
import { Confirm } from "../ui/dialog.js";
import { Page } from "../ui/page.js";
import { GameList } from "./game-list.js";
import { OpenRecord } from "./open-record.js";

loadStyles("screens/screens.css");

/** @import { GameSummary } from "../types.js" */

const PAGE_SIZE = 30;

export function Screen() {
  const { games, error } = useMyGames();
  const [removing, onRemove] = useState(/** @type {GameSummary | null} */ (null));
  const [shown, setShown] = useState(PAGE_SIZE);
  const empty = div(
    "panel stack nothing",
    p("muted", "No games yet. Those that you play in this browser are listed here."),
    h(LinkButton, { href: "/", label: "Play a game", kind: "primary" }),
  );
  return h(
    Page,
    { title: "My games", kind: "narrow", actions: h(OpenRecord, {}) },
    error && p("panel", error.message),
    games && h(Statistics, { games }),
    games && (games.length ? h(GameList, { games: games.slice(0, shown), onRemove }) : empty),
    games &&
      games.length > shown &&
      h(Button, { label: "Show more", onClick: () => setShown(shown + PAGE_SIZE) }),
    removing && h(Removal, { game: removing, onClose: () => onRemove(null) }),
  );
}

/** @param {{ game: GameSummary, onClose: () => void }} props */
function Removal({ game, onClose }) {
  const text =
    game.status === "over"
      ? "It leaves this list and your statistics. Opening its link brings it back."
      : "This does not resign it or stop its clock. Opening its link brings it back.";
  const onConfirm = () => amendTicket(game.id, { removed: true });
  return h(Confirm, { title: "Remove this game?", text, label: "Remove", onConfirm, onClose });
}
