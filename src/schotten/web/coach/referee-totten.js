// The referee for Totten: who may claim each stone, with the proof or the cards that break it.

import { api } from "../lib/api.js";
import { classes, div, h, p, range, span, useEffect, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { TACTICS, boulder, cardFace, isTactic } from "../totten/cards.js";
import { inWords } from "../totten/narrate.js";
import { Button, Switch } from "../ui/controls.js";
import { cardsOn, readLink, sideSize, writeLink, writeRecord } from "./layout.js";
import { cardRow, seatName } from "./parts.js";
import { DiscardPicker, SIDES, StonePicker } from "./picker.js";
import { Referee, fromAddress, keepInAddress } from "./referee.js";

/** @import { Laid, Layout, Verdict } from "./types.js" */

export function Screen() {
  const [layout, setLayout] = useState(() => readLink(fromAddress("totten")));
  const [editing, edit] = useState(
    /** @type {{ index: number, seat: number } | "discard" | null} */ (null),
  );
  const { tactics, stones, discard } = layout;
  const record = writeRecord(layout);
  const { value, error } = useLoaded(
    async () => ({ record, ...(await api("/coach/rulings", { body: { record } })) }),
    [record],
  );
  useEffect(() => keepInAddress("totten", writeLink(layout)), [layout]);
  /** A ruling on other cards than these is no ruling. @type {Verdict[]} */
  const verdicts = value?.record === record ? value.verdicts : [];
  const picking = { used: cardsOn(layout), onClose: () => edit(null) };
  const rows = stones.map((stone, index) =>
    row(stone, index + 1, verdicts[index], (seat) => edit({ index, seat })),
  );
  return h(
    Referee,
    { game: "totten", onClear: () => setLayout({ ...readLink(new URLSearchParams()), tactics }) },
    p(
      "muted",
      "Tap in the cards at every stone, claimed ones too: a proof uses all that lie face up.",
    ),
    error && h("p", { class: "panel", role: "alert" }, error.message.replace(/^Line \d+: /, "")),
    div("row spread sides", SIDES.map(seatName)),
    h("ol", { class: "plain rulings", "aria-label": "Stones" }, rows),
    h(Switch, {
      label: "Tactic cards",
      hint: "Wild cards, Mud Fight, Blind-Man's Bluff and the discard pile.",
      value: tactics,
      onChange: (on) => setLayout(on ? { ...layout, tactics: true } : withoutTactics(layout)),
    }),
    tactics &&
      div(
        "row",
        h(Button, { label: "Discard pile", onClick: () => edit("discard") }),
        cardRow(discard),
      ),
    editing === "discard"
      ? h(DiscardPicker, {
          ...picking,
          cards: discard,
          onChange: (cards) => setLayout({ ...layout, discard: cards }),
        })
      : editing &&
          h(StonePicker, {
            ...picking,
            tactics,
            number: editing.index + 1,
            seat: editing.seat,
            stone: stones[editing.index],
            jokers: SIDES.map((_, seat) =>
              stones.some(({ sides }) => sides[seat].includes("joker")),
            ),
            onChange: (stone) =>
              setLayout({ ...layout, stones: stones.with(editing.index, stone) }),
          }),
  );
}

/** @param {Layout} layout @returns {Layout} */
function withoutTactics({ stones }) {
  const plain = stones.map(({ sides, first }) => ({
    sides: sides.map((side) => side.filter((card) => !isTactic(card)).slice(0, 3)),
    modes: [],
    first,
  }));
  return { tactics: false, stones: plain, discard: [] };
}

/** @param {Laid} stone @param {number} number @param {Verdict | undefined} verdict @param {(seat: number) => void} onEdit */
function row(stone, number, verdict, onEdit) {
  const size = sideSize(stone);
  const [left, right] = stone.sides.map((cards, seat) => {
    const threat = cards.length < size ? (verdict?.completion ?? []) : [];
    const slots = range(size - cards.length).map((slot) =>
      h(
        "span",
        { class: "slot", "aria-hidden": true },
        threat[slot] && cardFace(threat[slot], "small"),
      ),
    );
    return h(
      "button",
      {
        type: "button",
        class: `laid-side seat-${seat}`,
        onClick: () => onEdit(seat),
      },
      span("unseen", `Stone ${number}, ${SIDES[seat]}:`),
      cards.map((card) => cardFace(card, "small")),
      slots,
    );
  });
  const claimant = verdict?.claimant ?? null;
  const isContested = stone.sides.some((cards) => cards.length === size);
  const headline = claimant === null ? "No claim yet. " : `${SIDES[claimant]} may claim it. `;
  return h(
    "li",
    { class: classes(claimant !== null && `won seat-${claimant}`), style: { "--size": size } },
    left,
    h("span", { class: "middle", "aria-hidden": true }, boulder(number, claimant)),
    right,
    stone.modes.length > 0 &&
      div(
        "row centred",
        stone.modes.map((mode) => span("tag", TACTICS[mode].name)),
      ),
    isContested &&
      p("ruling", verdict ? [h("b", null, headline), inWords(verdict.reason, SIDES)] : "…"),
  );
}
