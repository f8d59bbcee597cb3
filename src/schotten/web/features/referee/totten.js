// /referee/totten: who may claim each stone, with the proof or the cards that break it.
// The position lives in the address.

import {
  classes,
  div,
  h,
  loadStyles,
  p,
  range,
  span,
  useEffect,
  useState,
} from "../../platform/dom.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { say } from "../../games/common/messages.js";
import { boulder, cardFace, cardName, clanCards } from "../../games/totten/cards.js";
import { EditionChoice, useEdition } from "../../games/totten/edition.js";
import { POOLS } from "../../platform/words.js";
import { navigate, rewriteAddress } from "../../platform/router.js";
import { Button, Choice, LinkButton, Switch } from "../../ui/controls.js";
import { Page } from "../../ui/page.js";
import { notify } from "../../ui/notices.js";
import { faultText } from "../../client/retry.js";
import {
  cardsOn,
  inEdition,
  readLink,
  sideSize,
  withoutTactics,
  writeLink,
} from "../../games/totten/layout.js";
import { cardRow, repeatable, seatName } from "../../games/coach.js";
import { DiscardPicker, StonePicker, sideNames } from "./picker.js";
import {
  ConfirmClear,
  Informed,
  SharePosition,
  useRulings,
  useUndoable,
} from "../../client/position.js";

/** @import { Laid, Ruling } from "../../games/totten/layout.js" */

loadStyles("features/referee/referee.css");
loadMessages("referee", "message-verdicts");

/** The link, for a return to the referee in this tab. */
let latest = "";

export const Screen = () => h(Informed, { screen: StoneReferee });

/** @param {{ info: import("../../types.js").Info }} props */
function StoneReferee({ info: { pieces } }) {
  const chosen = useEdition();
  const {
    present: layout,
    previous,
    change,
    undo,
  } = useUndoable(() => {
    const linked = location.hash.slice(1);
    const found = readLink(new URLSearchParams(linked || latest), pieces);
    if (linked || cardsOn(found).length || found.edition === chosen) return found;
    return inEdition(readLink(new URLSearchParams(), pieces), chosen);
  });
  const [editing, edit] = useState(
    /** @type {{ index: number, seat: number } | "discard" | "share" | "clear" | null} */ (null),
  );
  const { edition, tactics, stones, discard } = layout;
  const { options: settled } = POOLS[edition];
  setVocabulary(settled);
  const clan = clanCards(settled);
  const { value: rulings, error } = useRulings(layout, pieces);
  const link = writeLink(layout);
  const address = `/referee/totten${link && `#${link}`}`;
  useEffect(() => {
    latest = link;
    rewriteAddress(address);
  }, [link]);

  /** @param {boolean} on */
  function switchTactics(on) {
    if (on) {
      if (previous?.tactics) undo();
      else change({ ...layout, tactics: true });
      return;
    }
    changeRules(withoutTactics(layout, pieces));
  }
  /** @param {typeof layout} changed */
  function changeRules(changed) {
    change(changed);
    if (cardsOn(changed).length < cardsOn(layout).length) notify(t("with-tactics.removed"));
  }
  const onClose = () => edit(null);
  const onTable = cardsOn(layout);
  const used = sideNames().map((_, seat) => [
    ...onTable.filter((card) => !pieces.one_a_side.includes(card)),
    ...stones.flatMap(({ sides }) => sides[seat]),
  ]);
  const rows = stones.map((stone, index) =>
    row(stone, index + 1, settled, sideSize(stone, pieces), rulings?.[index], (seat) =>
      edit({ index, seat }),
    ),
  );
  const onClear = () => change({ ...readLink(new URLSearchParams(), pieces), edition, tactics });
  const actions = div(
    "row joined",
    h(Choice, {
      label: t("referee.game"),
      value: "totten",
      options: Object.entries({ totten: "Totten", rennen: "Rennen" }),
      onChange: (game) => navigate(`/referee/${game}`),
    }),
    h(Button, { label: t("clear"), onClick: () => edit("clear") }),
    h(Button, { label: t("share"), icon: "link", onClick: () => edit("share") }),
  );
  return h(
    Page,
    { title: t("referee"), kind: "referee narrow", actions },
    h(EditionChoice, {
      value: edition,
      onChange: (name) => changeRules(inEdition(layout, name)),
    }),
    p("muted", t("rulings.text")),
    error && h("p", { class: "panel", role: "alert" }, faultText(error)),
    div("row spread sides", sideNames().map(seatName)),
    h("ol", { class: "plain rulings", "aria-label": t("rulings") }, rows),
    !settled.tactics &&
      h(Switch, {
        label: t("with-tactics"),
        hint: t("with-tactics.hint"),
        value: tactics,
        onChange: switchTactics,
      }),
    div(
      "row",
      repeatable(h(Button, { label: t("undo"), icon: "undo", disabled: !previous, onClick: undo })),
      tactics && [
        h(Button, { label: t("discard-picker"), onClick: () => edit("discard") }),
        cardRow(discard),
      ],
    ),
    div("row", h(LinkButton, { href: `/analysis#${link}`, label: t("analyse"), icon: "branch" })),
    editing === "share" && h(SharePosition, { path: address, onClose }),
    editing === "clear" && h(ConfirmClear, { onConfirm: onClear, onClose }),
    editing === "discard" &&
      h(DiscardPicker, {
        clan,
        cards: discard,
        used: onTable,
        onChange: (cards) => change({ ...layout, discard: cards }),
        onClose,
      }),
    editing instanceof Object &&
      h(StonePicker, {
        clan,
        tactics,
        pieces,
        used,
        number: editing.index + 1,
        seat: editing.seat,
        stone: stones[editing.index],
        first: rulings?.[editing.index].first,
        onChange: (stone) => change({ ...layout, stones: stones.with(editing.index, stone) }),
        onClose,
      }),
  );
}

/** @param {Laid} stone @param {number} number @param {object} rules @param {number} size @param {Ruling | undefined} verdict @param {(seat: number) => void} onEdit */
function row(stone, number, rules, size, verdict, onEdit) {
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
      span("unseen", t("rulings.side", { stone: number, side: sideNames()[seat] })),
      cards.map((card) => cardFace(card, "small")),
      slots,
    );
  });
  const claimant = verdict?.claimant ?? null;
  const isContested = stone.sides.some((cards) => cards.length === size);
  const headline =
    claimant === null ? t("ruling-open") : t("ruling-claim", { side: sideNames()[claimant] });
  return h(
    "li",
    { class: classes(claimant !== null && `won seat-${claimant}`), style: { "--size": size } },
    left,
    h("span", { class: "middle", "aria-hidden": true }, boulder(number, claimant, rules)),
    right,
    stone.modes.length > 0 &&
      div(
        "row centred",
        stone.modes.map((mode) => span("tag", cardName(mode))),
      ),
    isContested &&
      p(
        "ruling",
        verdict ? [h("b", null, headline, " "), say(verdict, "reason", sideNames())] : "…",
      ),
  );
}
