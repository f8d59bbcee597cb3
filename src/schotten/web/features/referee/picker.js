// Tapping in cards: those at one stone, or the discard pile's.

import { h, p, useState } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { isMode } from "../../games/totten/cards.js";
import { Button, Choice } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { cardGrid, toggled } from "../../games/totten/grid.js";
import { filledFrom, isFull, sideSize, withSides } from "../../games/totten/layout.js";

/** @import { Laid } from "../../games/totten/layout.js" */

loadMessages("referee");

export const sideNames = () => [t("side-left"), t("side-right")];
const LAID_TACTICS = ["joker", "spy", "shield", "blind", "mud"];

/**
 * A tap adds a card to the chosen side, or takes it off again.
 * `used` holds the cards that each side can't add.
 * @param {{ number: number, stone: Laid, seat: number, first?: number | null, clan: string[], tactics: boolean, used: string[][],
 *   pieces: import("../../types.js").Pieces, onChange: (stone: Laid) => void, onClose: () => void }} props
 */
export function StonePicker(props) {
  const { number, stone, first, clan, tactics, used, pieces, onChange, onClose } = props;
  const [seat, setSeat] = useState(props.seat);
  const { sides, modes } = stone;
  const size = sideSize(stone, pieces);
  const chosen = [...sides[seat], ...modes];
  /** @param {string} card */
  function isOffered(card) {
    if (modes.includes(card)) {
      const sizeWithout = sideSize({ modes: toggled(modes, card) }, pieces);
      return sizeWithout === size || sides.every((side) => side.length <= sizeWithout);
    }
    const fits = isMode(card) || sides[seat].length < size;
    return chosen.includes(card) || (fits && !used[seat].includes(card));
  }
  /** @param {string} card */
  function onPick(card) {
    if (isMode(card)) onChange({ ...stone, modes: toggled(modes, card) });
    else onChange(withSides(stone, sides.with(seat, toggled(sides[seat], card))));
  }
  const named = sideNames().map((name, side) => /** @type {[number, string]} */ ([side, name]));
  const counted = named.map(
    ([side, name]) =>
      /** @type {[number, string]} */ ([
        side,
        t("picker.count", { side: name, count: sides[side].length, size }),
      ]),
  );
  return h(
    Dialog,
    { title: t("picker", { stone: number }), onClose },
    h(Choice, { label: t("picker.side"), value: seat, options: counted, onChange: setSeat }),
    cardGrid({
      cards: tactics ? [...clan, ...LAID_TACTICS] : clan,
      chosen,
      isOffered,
      onPick,
    }),
    isFull(stone, pieces) &&
      h(Choice, {
        label: t("picker.first"),
        value: first,
        options: named,
        onChange: (side) => onChange(filledFrom(stone, side, pieces)),
      }),
    h(Button, { label: t("picker.done"), kind: "primary", onClick: onClose }),
  );
}

/** @param {{ clan: string[], cards: string[], used: string[], onChange: (cards: string[]) => void, onClose: () => void }} props */
export function DiscardPicker({ clan, cards, used, onChange, onClose }) {
  return h(
    Dialog,
    { title: t("discard-picker"), onClose },
    p("muted", t("discard-picker.text")),
    cardGrid({
      cards: clan,
      chosen: cards,
      isOffered: (card) => cards.includes(card) || !used.includes(card),
      onPick: (card) => onChange(toggled(cards, card)),
    }),
    h(Button, { label: t("picker.done"), kind: "primary", onClick: onClose }),
  );
}
