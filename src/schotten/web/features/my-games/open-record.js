// "Open a record": from a file or from pasted text, to look at or to play on from.

import { StudyLinks } from "../../games/study/rounds.js";
import { openTable, serverInfo, useInfo } from "../../client/api.js";
import { h, range, useState } from "../../platform/dom.js";
import { inVocabulary, loadMessages, t, vocabularyOf } from "../../platform/i18n.js";
import { playerName, titleOf } from "../../platform/words.js";
import { botOptions } from "../../ui/bots.js";
import { Button, Form, Select, submitButton } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { cardsRead } from "./cards-read.js";
import { Source, readRecord } from "../../client/record-source.js";

loadMessages("my-games");

/** @typedef {{ game: import("../../types.js").GameName, players: number, over: boolean, record: string,
 *   names: (string | null)[], bots: (string | null)[], real_dice: boolean,
 *   view: import("../../types.js").View & { rules?: object }, hand: string[] }} Opened */

export function OpenRecord() {
  const [asking, setAsking] = useState(false);
  const [text, setText] = useState(""); // outlasts the dialog, which a stray click closes
  const [opened, setOpened] = useState(/** @type {Opened & { seats: string[] } | null} */ (null));
  /** @param {Blob} record */
  async function read(record) {
    /** @type {Opened} */
    const found = await readRecord(record);
    const seats = formerSeats(found, (await serverInfo()).bots);
    // A table would have to make up the cards that one side never saw.
    if (found.over && !/^Hand [AB]:.*\?/m.test(found.record)) await goOn(found, seats);
    else setOpened({ ...found, seats });
    setAsking(false);
  }
  return [
    h(Button, { label: t("record-open"), icon: "open", onClick: () => setAsking(true) }),
    asking && h(Source, { text, setText, read, onClose: () => setAsking(false) }),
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

/** Asks who takes each seat of an unfinished game, and offers to study it instead.
 * @param {{ opened: Opened & { seats: string[] }, onClose: () => void }} props */
function Resume({ opened, onClose }) {
  const [seats, setSeats] = useState(opened.seats);
  const bots = useInfo()?.bots ?? [];
  const fields = seats.map((value, seat) =>
    h(Select, {
      label: opened.names[seat] ?? playerName(seat),
      value,
      options: [["me", t("resume.person")], ...botOptions(bots, value)],
      onChange: (kind) => setSeats(seats.with(seat, kind)),
    }),
  );
  const { player } = opened.view;
  const hand = player !== null && seats[player] === "me" ? opened.hand : [];
  const { rules } = opened.view;
  const read = inVocabulary(vocabularyOf(rules), () => cardsRead(opened.view, hand));
  const game = titleOf(opened.game, rules);
  return h(
    Dialog,
    { title: opened.over ? game : t("resume", { game }), onClose },
    opened.over
      ? read
      : h(
          Form,
          { class: "stack", onSubmit: () => goOn(opened, seats) },
          fields,
          read,
          submitButton(t("resume.action")),
        ),
    h(StudyLinks, { record: opened.record }),
  );
}
