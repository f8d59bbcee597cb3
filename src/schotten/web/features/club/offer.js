// Offering a game: to anybody in the lobby, to one player, or to a built-in level.

import { openTable, useInfo } from "../../client/api.js";
import { LEVELS } from "../../ui/bots.js";
import { h, range, useState } from "../../platform/dom.js";
import { t } from "../../platform/i18n.js";
import { Stored, useStored } from "../../platform/storage.js";
import { botName } from "../../platform/words.js";
import { Form, Select, Switch, submitButton } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { gameChoice } from "./common.js";
import {
  CLOCKS,
  ClockField,
  TableSize,
  Variant,
  gameOf,
  optionsOf,
  seatsOf,
  useUsualTerms,
} from "./terms.js";

const saved = new Stored("offer", { rated: true });

/** @param {{ rival?: import("./types.js").Player, onClose: () => void }} props */
export function Offer({ rival, onClose }) {
  const info = useInfo();
  const terms = { ...useUsualTerms(), ...useStored(saved) };
  const [opponent, setOpponent] = useState("open");
  if (!info) return null;
  /** @param {Partial<typeof terms>} change */
  const onChange = (change) => saved.update(change);
  const table = {
    game: gameOf(terms),
    seats: ["me", ...range(rival ? 1 : seatsOf(terms, info) - 1).map(() => opponent)],
    options: { ...optionsOf(terms, info), starter: "random" },
    clock: CLOCKS[terms.clock],
    rated: terms.rated,
  };
  const start = () => openTable(table, {}, rival && `/players/${rival.id}/challenge`);
  /** @type {[string, string][]} */
  const levels = Object.keys(LEVELS).map((bot) => [bot, t("as-bot", { name: botName(bot) })]);
  const fields = { terms, info, onChange };
  return h(
    Dialog,
    { title: rival ? t("offer.rival", { who: rival.name }) : t("offer"), onClose },
    h(
      Form,
      { class: "stack", onSubmit: start },
      gameChoice(terms.game, (game) => onChange({ game })),
      !rival && [
        h(Select, {
          label: t("offer.against"),
          value: opponent,
          options: [["open", t("offer.anybody")], ...levels],
          onChange: setOpponent,
        }),
        h(TableSize, fields),
      ],
      h(ClockField, fields),
      h(Variant, fields),
      h(Switch, {
        label: t("club-rated"),
        hint: t("offer.rated"),
        value: terms.rated,
        onChange: (rated) => onChange({ rated }),
      }),
      submitButton(rival ? t("club-challenge") : opponent === "open" ? t("offer.post") : t("play")),
    ),
  );
}
