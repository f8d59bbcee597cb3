// /new/POOL: who plays, and by which rules. The choices are remembered as they are made.

import { GAMES } from "../../games/index.js";
import { api, openTable, serverInfo } from "../../client/api.js";
import { div, h, loadStyles, useState } from "../../platform/dom.js";
import { HAS_SERVER } from "../../platform/build.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { Stored, preferences, setPreference } from "../../platform/storage.js";
import { POOLS, TITLES } from "../../platform/words.js";
import { Form, LinkButton, submitButton } from "../../ui/controls.js";
import { DeadEnd, Page, panel } from "../../ui/page.js";
import { TurnClock, clockOf } from "./clock.js";
import { Options, openOptions, valuesOf } from "../../ui/options.js";
import { Players } from "./players.js";

/** @import { Pool } from "../../platform/words.js" */
/** @import { Info, Rules, SetupModule } from "../../types.js" */
/** @typedef {{ seats: string[], names: string[], starter: number | "random", seconds: number,
 *   increment?: number, timeout: string, rules: Rules }} Choices */

loadStyles("features/setup/setup.css");
loadMessages("setup");

/** @type {Choices} */
const FIRST_CHOICES = {
  seats: ["me", "club"],
  names: [],
  starter: 0,
  seconds: 0,
  timeout: "lose",
  rules: {},
};

/** @param {{ pool: Pool }} props */
export function Screen({ pool }) {
  const { game } = POOLS[pool];
  const { value, error } = useLoaded(() => Promise.all([serverInfo(), GAMES[game].setup()]), []);
  if (error) return h(DeadEnd, { title: t("setup-failed"), text: error.message, retry: true });
  return value ? h(Setup, { pool, info: value[0], module: value[1] }) : null;
}

/** @param {{ pool: Pool, info: Info, module: SetupModule }} props */
function Setup({ pool, info, module }) {
  const { game, options: settled } = POOLS[pool];
  const saved = new Stored(`setup.${pool}`, FIRST_CHOICES);
  const [choices, setChoices] = useState(() => startingChoices(saved.read(), info));
  const offered = openOptions(pool, info);
  /** @param {Partial<Choices>} change */
  function onChange(change) {
    setChoices({ ...choices, ...change });
    saved.update({ ...choices, ...change });
    if (change.names && choices.seats[0] === "me") setPreference({ name: change.names[0].trim() });
    if (!history.state?.edited) history.replaceState({ edited: true }, "");
  }
  const rules = { ...choices.rules, ...valuesOf(offered, choices.rules), ...settled };
  const invited = choices.seats.includes("invite");

  function start() {
    const { seats, starter } = choices;
    const names = seats.map((kind, seat) => (kind === "me" && choices.names[seat]?.trim()) || null);
    const options = {
      ...valuesOf(offered, rules),
      ...settled,
      ...module.options?.(rules, info),
      starter: Number(starter) >= seats.length ? 0 : starter,
    };
    saved.update(choices);
    return openTable({ game, seats, names, options, clock: clockOf(choices) });
  }

  const actions = h(LinkButton, {
    href: `/rules/${pool}`,
    label: t("rules"),
    icon: "book",
    kind: "quiet",
  });
  /** @param {Rules} change */
  const changeRules = (change) => onChange({ rules: { ...choices.rules, ...change } });
  /** @param {object} options */
  const check = (options) => api("/options", { body: { game, options } });
  return h(
    Page,
    { title: TITLES[pool], actions },
    h(
      Form,
      { class: "setup", onSubmit: start },
      panel(
        t("players"),
        h(Players, { choices, info, players: info.games[game].players, onChange }),
        h(TurnClock, { choices, onChange }),
      ),
      panel(
        t("setup-variant"),
        h(Options, {
          options: offered,
          module,
          rules,
          info,
          check,
          onChange: changeRules,
        }),
      ),
      div("go", submitButton(invited ? t("setup-invite") : t("setup-start"))),
    ),
  );
}

/**
 * The last choices, less any bot that is gone. `?with=` names the opponent, but not on a return to a
 * set-up that was edited.
 * @param {Choices} choices @param {Info} info
 */
function startingChoices(choices, info) {
  const kinds = ["me", ...(HAS_SERVER ? ["invite"] : []), ...info.bots];
  const opponent = !history.state?.edited && new URLSearchParams(location.search).get("with");
  const seats = (opponent ? ["me", opponent] : choices.seats).map((kind) =>
    kinds.includes(kind) ? kind : "club",
  );
  return { ...choices, seats, names: [preferences.read().name, ...choices.names.slice(1)] };
}
