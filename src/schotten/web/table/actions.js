// The controls beside the board, and the dialogs that they open.

import { div, h, p, useState } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { preferences, setPreference } from "../lib/storage.js";
import { Button, Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { complain } from "../ui/notices.js";
import { RulesDialog } from "../ui/rules.js";
import { SharedLink } from "../ui/share.js";
import { Cancellation } from "./leaving.js";
import { Resign } from "./resign.js";

/** @import { Table } from "../types.js" */
/** @typedef {{ table: Table, onClose: () => void }} DialogProps */

/** Least seconds before each move of a bot. @type {[number, string][]} */
const PACES = [
  [1.2, "Steady"],
  [0.4, "Brisk"],
  [0, "Instant"],
];

const DIALOGS = { rules: Rules, share: Share, resign: Resign, cancel: Cancellation };

/** @param {{ table: Table }} props */
export function Actions({ table }) {
  const { state, act } = table;
  const [open, setOpen] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  // The game can end, or my last racer finish, while the question is open.
  if ((open === "resign" || open === "cancel") && !state.can[open]) setOpen(null);
  const seated = state.you.length > 0 && state.status === "playing";
  const takeBack = {
    label: "Take back",
    icon: "undo",
    disabled: !state.can.takeback,
    onClick: () => act("takeback", { version: state.version }),
  };
  /** @param {number} pace */
  function setPace(pace) {
    setPreference({ paces: { ...preferences.read().paces, [state.game]: pace } });
    act("pace", { pace }).catch(complain);
  }
  return div(
    "stack",
    seated &&
      state.seats.some((seat) => seat.bot) &&
      h(Choice, { label: "Bots' pace", value: state.pace, options: PACES, onChange: setPace }),
    div(
      "actions",
      !state.separate && (seated || state.can.takeback) && h(Button, takeBack),
      state.can.resign &&
        h(Button, { label: "Resign", icon: "flag", onClick: () => setOpen("resign") }),
      state.can.cancel &&
        h(Button, { label: "End game", icon: "close", onClick: () => setOpen("cancel") }),
      h(Button, { label: "Rules", icon: "book", onClick: () => setOpen("rules") }),
      edition.hasServer &&
        h(Button, { label: "Share", icon: "link", onClick: () => setOpen("share") }),
    ),
    open && h(DIALOGS[open], { table, onClose: () => setOpen(null) }),
  );
}

/** @param {DialogProps} props */
function Rules({ table, onClose }) {
  return h(RulesDialog, { game: table.state.game, onClose });
}

/** @param {DialogProps} props */
function Share({ table, onClose }) {
  const [personal, setPersonal] = useState(false);
  const path = `/t/${table.state.id}`;
  /** @type {[boolean, string][]} */
  const options = [
    [false, "Spectators"],
    [true, "My other device"],
  ];
  const warning =
    "Your personal link moves your seat to whichever device opens it, and works once. Keep it to " +
    "yourself, and save it to get back in if this browser forgets the game.";
  return h(
    Dialog,
    { title: "Share this table", onClose },
    table.token &&
      h(Choice, { label: "A link for", value: personal, options, onChange: setPersonal }),
    p("muted", personal ? warning : "Anyone with this link can watch. They see nobody's hand."),
    personal
      ? h(SharedLink, { key: 1, label: "Personal link", path: `${path}#seat=${table.token}` })
      : h(SharedLink, { key: 0, label: "Spectator link", path }),
  );
}
