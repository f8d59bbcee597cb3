// /tournaments/new: a director's plan.

import { apiOnce, useInfo } from "../../client/api.js";
import { div, h, p, range, useState } from "../../platform/dom.js";
import { decimal, loadMessages, t } from "../../platform/i18n.js";
import { navigate } from "../../platform/router.js";
import { duration } from "../../platform/words.js";
import { Choice, Form, Select, Switch, TextField, submitButton } from "../../ui/controls.js";
import { Page, panel } from "../../ui/page.js";
import { useMe } from "./me.js";
import { gameChoice } from "./common.js";
import { SignUp } from "./sign-up.js";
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

loadMessages("tournaments");

const FIRST_PLAN = {
  seats: 4,
  name: "",
  format: "swiss",
  rounds: 0,
  pause: 60,
  real: false,
  rated: true,
};
const MOST_ROUNDS = 12;
const BREAKS = [0, 60, 120, 300, 600];

/** @typedef {[unknown, string]} Option */

export function Screen() {
  const { player } = useMe();
  const info = useInfo();
  const content = player
    ? info && h(TournamentForm, { info })
    : panel(t("sign-up"), h(SignUp, null));
  return h(Page, { title: t("plan"), kind: "club" }, content);
}

/** @param {{ info: import("../../types.js").Info }} props */
function TournamentForm({ info }) {
  const [plan, setPlan] = useState({ ...useUsualTerms(), ...FIRST_PLAN });
  /** @param {Partial<typeof plan>} change */
  const onChange = (change) => setPlan({ ...plan, ...change });
  /** @param {keyof typeof plan} key */
  const bound = (key) => ({
    value: /** @type {any} */ (plan[key]),
    onChange: (/** @type {any} */ value) => onChange({ [key]: value }),
  });
  const fields = { terms: plan, info, onChange };
  const clock = CLOCKS[plan.clock];
  async function create() {
    const body = {
      name: plan.name.trim() || t("plan.unnamed"),
      game: gameOf(plan),
      format: plan.format,
      rounds: plan.rounds || null,
      options: optionsOf(plan, info),
      seats: seatsOf(plan, info),
      clock,
      break: plan.pause,
      // Over days, nobody is expected within minutes.
      wait: clock.seconds > 3600 ? clock.seconds : null,
      real_cards: plan.real,
      rated: plan.rated && !plan.real,
    };
    navigate(`/tournaments/${(await apiOnce("/tournaments", { body })).id}`);
  }
  /** @type {Option[]} */
  const formats = ["swiss", "round-robin"].map((format) => [format, t(`cup-format-${format}`)]);
  /** @type {Option[]} */
  const rounds = range(MOST_ROUNDS + 1).map((count) => [
    count,
    count ? decimal(count) : t("plan.automatic"),
  ]);
  /** @type {Option[]} */
  const breaks = BREAKS.map((seconds) => [
    seconds,
    seconds ? duration(seconds) : t("plan.no-break"),
  ]);
  return h(
    Form,
    { class: "stack", onSubmit: create },
    div(
      "club-columns",
      panel(
        t("plan.event"),
        h(TextField, {
          label: t("plan.name"),
          placeholder: t("plan.unnamed"),
          maxLength: info.limits.name,
          ...bound("name"),
        }),
        h(Choice, {
          label: t("plan.format"),
          options: formats,
          hint: t(`cup-format-${plan.format}.text`),
          ...bound("format"),
        }),
        plan.format === "swiss" &&
          h(Select, { label: t("plan.rounds"), options: rounds, ...bound("rounds") }),
        h(Switch, { label: t("cup-real"), hint: t("plan.real"), ...bound("real") }),
        !plan.real && [
          h(ClockField, fields),
          h(Select, { label: t("plan.break"), options: breaks, ...bound("pause") }),
          h(Switch, { label: t("club-rated"), hint: t("offer.rated"), ...bound("rated") }),
        ],
      ),
      panel(
        t("plan.games"),
        gameChoice(plan.game, (game) => onChange({ game })),
        h(TableSize, fields),
        h(Variant, fields),
      ),
    ),
    p("hint", t("plan.director")),
    submitButton(t("plan.create")),
  );
}
