// "Open a record": from a file or from pasted text, to look at or to play on from.

import { api, openTable, serverInfo } from "../lib/api.js";
import { div, h, range, span, useRef, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { TITLES, botName, playerName } from "../lib/words.js";
import { Button, Form, Select, submitButton } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";

loadMessages("my-games");

const LARGEST_RECORD = 1024 * 1024;

/** @typedef {{ game: import("../types.js").GameName, players: number, over: boolean, record: string,
 *   names: (string | null)[], bots: (string | null)[], real_dice: boolean,
 *   view: import("../types.js").View }} Opened */

export function OpenRecord() {
  const [asking, setAsking] = useState(false);
  const [text, setText] = useState(""); // outlasts the dialog, which a stray click closes
  const [opened, setOpened] = useState(/** @type {Opened & { seats: string[] } | null} */ (null));
  /** @param {Blob} record */
  async function read(record) {
    if (record.size > LARGEST_RECORD) throw new Error(t("record-too-large"));
    /** @type {Opened} */
    const found = await api("/records", { body: record });
    const seats = formerSeats(found, (await serverInfo()).bots);
    if (found.over) await goOn(found, seats);
    else setOpened({ ...found, seats });
    setAsking(false);
  }
  return [
    h(Button, { label: t("record-open"), icon: "open", onClick: () => setAsking(true) }),
    asking && h(Source, { text, setText, read, onClose: () => setAsking(false) }),
    opened && h(Resume, { opened, onClose: () => setOpened(null) }),
  ];
}

/**
 * @param {{ text: string, setText: (text: string) => void, read: (record: Blob) => Promise<void>,
 *   onClose: () => void }} props
 */
function Source({ text, setText, read, onClose }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [fault, setFault] = useState("");
  async function onSubmit() {
    if (!text.trim()) return setFault(t("record-paste.empty"));
    setFault("");
    await read(new Blob([text])).catch((error) => setFault(error.message));
  }
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget: field }) {
    const file = field.files?.[0];
    if (file)
      read(file).catch((error) =>
        setFault(t("record-fault", { file: file.name, fault: error.message })),
      );
    field.value = ""; // so that the same file can be chosen again, once it is mended
  }
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onInput = (event) => setText(event.currentTarget.value);
  const verbatim = { spellcheck: false, autocapitalize: /** @type {const} */ ("off") };
  return h(
    Dialog,
    { title: t("record-open"), onClose },
    h(
      Form,
      { class: "stack open-record", onSubmit },
      h(
        "label",
        { class: "field" },
        span("caption", t("record-paste")),
        h("textarea", { value: text, onInput, rows: 7, ...verbatim }),
      ),
      fault && h("p", { role: "alert" }, fault),
      div(
        "row end",
        h(Button, {
          label: t("record-paste.file"),
          icon: "open",
          onClick: () => picker.current?.click(),
        }),
        submitButton(t("record-paste.open"), "primary"),
      ),
    ),
    // A closed file picker sends a cancel event, which the dialog would take for its own.
    h("input", { type: "file", hidden: true, ref: picker, onChange, onCancel: keepToItself }),
  );
}

/** @param {Event} event */
const keepToItself = (event) => event.stopPropagation();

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
    ["me", t("resume.person")],
    ...bots.map(
      (bot) => /** @type {[string, string]} */ ([bot, t("as-bot", { name: botName(bot) })]),
    ),
  ];
  const fields = seats.map((value, seat) =>
    h(Select, {
      label: opened.names[seat] ?? playerName(seat),
      value,
      options,
      onChange: (kind) => setSeats(seats.with(seat, kind)),
    }),
  );
  return h(
    Dialog,
    { title: t("resume", { game: TITLES[opened.game] }), onClose },
    h(
      Form,
      { class: "stack", onSubmit: () => goOn(opened, seats) },
      fields,
      submitButton(t("resume.action")),
    ),
  );
}
