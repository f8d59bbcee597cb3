// Tapping in the hand that a game starts with.

import { CLAN_CARDS, cardGrid, toggled } from "../coach/grid.js";
import { h, useState } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { TACTICS } from "../totten/cards.js";
import { Button } from "../ui/controls.js";
import { EditDialog } from "../ui/dialog.js";

/** @import { Study } from "./types.js" */

loadMessages("analysis");

/**
 * @param {{ hand: string[], size: number, tactics?: boolean, used?: string[],
 *   onChange: (hand: string[]) => void }} props
 */
export function HandField({ hand, size, tactics, used = [], onChange }) {
  return h(
    "fieldset",
    { class: "field keypad" },
    h("legend", null, t("analysis-hand.count", { count: hand.length, size })),
    cardGrid({
      cards: tactics ? [...CLAN_CARDS, ...TACTICS] : CLAN_CARDS,
      chosen: hand,
      isOffered: (card) => hand.includes(card) || (hand.length < size && !used.includes(card)),
      onPick: (card) => onChange(toggled(hand, card)),
    }),
  );
}

/** Corrects the first hand, and keeps the moves.
 * @param {{ study: Study, seat: number, onSave: (study: Study) => void, onClose: () => void }} props */
export function HandEditor({ study, seat, onSave, onClose }) {
  const header = new RegExp(`^(Hand ${"AB"[seat]}:)(.*)$`, "m");
  const [first] = useState(() => header.exec(study.start)?.[2].split(" ").filter(Boolean) ?? []);
  const [hand, setHand] = useState(/** @type {string[]} */ (first));
  function save() {
    onSave({ ...study, start: study.start.replace(header, `$1 ${hand.join(" ")}`) });
    onClose();
  }
  const used = study.start.replace(header, "").split(/\s+/);
  const tactics = /^Rules:.*tactics/m.test(study.start);
  return h(
    EditDialog,
    { title: t("analysis-hand"), edited: hand !== first, onSave: save, onClose },
    h(HandField, { hand, size: first.length, tactics, used, onChange: setHand }),
    h(Button, {
      label: t("analysis-hand.save"),
      kind: "primary",
      disabled: hand.length < first.length,
      onClick: save,
    }),
  );
}
