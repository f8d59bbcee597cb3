// /new/GAME: who plays, and by which rules. The choices are remembered for next time.

import { GAMES } from "../games.js";
import { openTable, serverInfo } from "../lib/api.js";
import { div, h, loadStyles, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { Stored, preferences, setPreference } from "../lib/storage.js";
import { TITLES } from "../lib/words.js";
import { Form, LinkButton, submitButton } from "../ui/controls.js";
import { DeadEnd, Page, panel } from "../ui/page.js";
import { Players, TurnClock } from "./players.js";

/** @import { GameName, Info, SetupModule } from "../types.js" */
/** @typedef {{ seats: string[], names: string[], starter: number | "random", seconds: number,
 *   timeout: string, rules: object }} Plan */

loadStyles("setup/setup.css");

/** @type {Plan} */
const FIRST_PLAN = {
  seats: ["me", "club"],
  names: [],
  starter: 0,
  seconds: 0,
  timeout: "lose",
  rules: {},
};

/** @param {{ game: GameName }} props */
export function Screen({ game }) {
  const { value, error } = useLoaded(() => Promise.all([serverInfo(), GAMES[game].setup()]), []);
  if (error)
    return h(DeadEnd, { title: "No game can be set up", text: error.message, retry: true });
  return value ? h(Setup, { game, info: value[0], module: value[1] }) : null;
}

/** @param {{ game: GameName, info: Info, module: SetupModule }} props */
function Setup({ game, info, module }) {
  const saved = new Stored(`setup.${game}`, FIRST_PLAN);
  const [plan, setPlan] = useState(() => startingPlan(saved.read(), info));
  /** @param {Partial<Plan>} change */
  const onChange = (change) => setPlan({ ...plan, ...change });
  const rules = { ...module.DEFAULTS, ...plan.rules };
  const invited = plan.seats.includes("invite");

  function start() {
    const { seats, starter, seconds, timeout } = plan;
    const names = seats.map((kind, seat) => (kind === "me" && plan.names[seat]?.trim()) || null);
    const options = {
      ...module.options(rules),
      starter: Number(starter) >= seats.length ? 0 : starter,
    };
    saved.update(plan);
    if (seats[0] === "me") setPreference({ name: names[0] ?? "" });
    return openTable({ game, seats, names, options, clock: seconds ? { seconds, timeout } : null });
  }

  const actions = h(LinkButton, {
    href: `/rules/${game}`,
    label: "Rules",
    icon: "book",
    kind: "quiet",
  });
  /** @param {object} change */
  const changeRules = (change) => onChange({ rules: { ...rules, ...change } });
  return h(
    Page,
    { title: TITLES[game], actions },
    h(
      Form,
      { class: "setup", onSubmit: start },
      panel(
        "Players",
        h(Players, { plan, info, most: module.MOST_PLAYERS, onChange }),
        h(TurnClock, { plan, onChange }),
      ),
      panel("Variant", h(module.Options, { rules, info, onChange: changeRules })),
      div("go", submitButton(invited ? "Create the invitation" : "Start the game")),
    ),
  );
}

/** The last plan, less any bot that is gone; `?with=` names the opponent. @param {Plan} plan @param {Info} info */
function startingPlan(plan, info) {
  const kinds = ["me", "invite", ...info.bots];
  const opponent = new URLSearchParams(location.search).get("with");
  const seats = (opponent ? ["me", opponent] : plan.seats).map((kind) =>
    kinds.includes(kind) ? kind : "club",
  );
  return { ...plan, seats, names: [preferences.read().name, ...plan.names.slice(1)] };
}
