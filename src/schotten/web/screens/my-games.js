// /games: my games, and opening a record.

import { Statistics } from "../coach/statistics.js";
import { api, openTable, serverInfo } from "../lib/api.js";
import { div, h, loadStyles, p, range, useRef, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { amendTicket } from "../lib/storage.js";
import { useMyGames } from "../lib/summaries.js";
import { TITLES, botName } from "../lib/words.js";
import { Button, Form, LinkButton, Select, submitButton } from "../ui/controls.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { complain } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { GameList } from "./game-list.js";

loadStyles("screens/screens.css");

/** @import { GameSummary } from "../types.js" */

const PAGE_SIZE = 30;
const LARGEST_FILE = 1024 * 1024;

/** @typedef {{ game: import("../types.js").GameName, players: number, over: boolean, record: string,
 *   names: (string | null)[], bots: (string | null)[], real_dice: boolean,
 *   view: import("../types.js").View }} Opened */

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

function OpenRecord() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [opened, setOpened] = useState(/** @type {Opened & { seats: string[] } | null} */ (null));
  /** @param {File} file */
  async function read(file) {
    if (file.size > LARGEST_FILE) throw new Error("That file is over 1 MB, which no record is.");
    /** @type {Opened} */
    const found = await api("/records", { body: file });
    const seats = formerSeats(found, (await serverInfo()).bots);
    if (found.over) await goOn(found, seats);
    else setOpened({ ...found, seats });
  }
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget: field }) {
    const file = field.files?.[0];
    if (file) read(file).catch((error) => complain(`${file.name}: ${error.message}`));
    field.value = ""; // so that the same file can be chosen again, once it is mended
  }
  return [
    h(Button, { label: "Open a record", icon: "open", onClick: () => input.current?.click() }),
    h("input", { type: "file", hidden: true, ref: input, onChange }),
    opened && h(Resume, { opened, onClose: () => setOpened(null) }),
  ];
}

/** Who sat where, as far as the record says. @param {Opened} opened @param {string[]} available */
function formerSeats({ players, over, names, bots, view }, available) {
  return range(players).map((seat) => {
    const bot = bots[seat];
    if (bot) return available.includes(bot) ? bot : over ? "me" : "club";
    return over || seat === view.player || names[seat] || bots.some(Boolean) ? "me" : "club";
  });
}

/** @param {Opened} opened @param {string[]} seats */
function goOn({ game, record, over, real_dice, ...sat }, seats) {
  // A finished game still names a bot that this server doesn't have.
  const names = sat.names.map((name, seat) => name ?? (over ? sat.bots[seat] : null));
  const options = real_dice ? { real_dice } : {};
  return openTable({ game, record, seats, names, options }, { imported: true });
}

/** Asks who takes each seat of an unfinished game.
 * @param {{ opened: Opened & { seats: string[] }, onClose: () => void }} props */
function Resume({ opened, onClose }) {
  const [seats, setSeats] = useState(opened.seats);
  const bots = useLoaded(serverInfo, []).value?.bots ?? [];
  /** @type {[string, string][]} */
  const options = [
    ["me", "A person here"],
    ...bots.map((bot) => /** @type {[string, string]} */ ([bot, `Bot: ${botName(bot)}`])),
  ];
  const fields = seats.map((value, seat) =>
    h(Select, {
      label: opened.names[seat] ?? `Player ${"ABCD"[seat]}`,
      value,
      options,
      onChange: (kind) => setSeats(seats.with(seat, kind)),
    }),
  );
  return h(
    Dialog,
    { title: `Play on: ${TITLES[opened.game]}`, onClose },
    h(
      Form,
      { class: "stack", onSubmit: () => goOn(opened, seats) },
      fields,
      submitButton("Play on"),
    ),
  );
}
