// The controls beside the board, and the dialogs that they open.

import { div, h, p, useState } from "../../platform/dom.js";
import { HAS_SERVER } from "../../platform/build.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { preferences, setPreference } from "../../platform/storage.js";
import { Button, Choice } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { complain } from "../../ui/notices.js";
import { RulesDialog } from "../../games/rules.js";
import { SharedLink } from "../../client/share.js";
import { Cancellation } from "./leaving.js";
import { Resign, resignLabel } from "./resign.js";
import { TutorSwitch } from "./tutor.js";

/** @import { Table } from "../../types.js" */
/** @typedef {{ table: Table, onClose: () => void }} DialogProps */

loadMessages("table");

/** Least seconds before each move of a bot. @returns {[number, string][]} */
const paces = () => [
  [1.2, t("pace-steady")],
  [0.4, t("pace-brisk")],
  [0, t("pace-instant")],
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
    label: t("take-back"),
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
    h(TutorSwitch, { table }),
    seated &&
      state.seats.some((seat) => seat.bot) &&
      h(Choice, { label: t("pace"), value: state.pace, options: paces(), onChange: setPace }),
    div(
      "actions",
      !state.separate && (seated || state.can.takeback) && h(Button, takeBack),
      state.can.resign &&
        h(Button, { label: resignLabel(state), icon: "flag", onClick: () => setOpen("resign") }),
      state.can.cancel &&
        h(Button, { label: t("end-game"), icon: "close", onClick: () => setOpen("cancel") }),
      h(Button, { label: t("rules"), icon: "book", onClick: () => setOpen("rules") }),
      HAS_SERVER && h(Button, { label: t("share"), icon: "link", onClick: () => setOpen("share") }),
    ),
    open && h(DIALOGS[open], { table, onClose: () => setOpen(null) }),
  );
}

/** @param {DialogProps} props */
function Rules({ table, onClose }) {
  return h(RulesDialog, { game: table.state.game, options: table.state.options, onClose });
}

/** @param {DialogProps} props */
function Share({ table, onClose }) {
  const [personal, setPersonal] = useState(false);
  const path = `/t/${table.state.id}`;
  /** @type {[boolean, string][]} */
  const options = [
    [false, t("share-spectators")],
    [true, t("share-personal")],
  ];

  return h(
    Dialog,
    { title: t("share-table"), onClose },
    table.token &&
      h(Choice, { label: t("share-table.for"), value: personal, options, onChange: setPersonal }),
    p("muted", personal ? t("share-personal.text") : t("share-spectators.text")),
    personal
      ? h(SharedLink, {
          key: 1,
          label: t("share-personal.link"),
          path: `${path}#seat=${table.token}`,
        })
      : h(SharedLink, { key: 0, label: t("share-spectators.link"), path }),
  );
}
