// The Hint button at a table, and the card that answers it.

import { api } from "../lib/api.js";
import { classes, div, h, loadStyles, p, span, useRef } from "../lib/dom.js";
import { useStateFor } from "../lib/hooks.js";
import { useShortcuts } from "../lib/keys.js";
import { ordinal, percent } from "../lib/words.js";
import { Button, IconButton, useAction } from "../ui/controls.js";
import { announce } from "../ui/notices.js";
import { patiently } from "./parts.js";
import { moveName } from "./words.js";

/** @import { Hint } from "./types.js" */

loadStyles("coach/hint.css");

const SHOWN = 3;

/** @param {import("../types.js").PanelProps} props */
export function Panel({ table, highlight }) {
  const { state, token, names, myTurn } = table;
  const { id, version } = state;
  const [hint, setHint] = useStateFor(/** @type {Hint | null} */ (null), version);
  const latest = useRef(version);
  latest.current = version;

  async function fetchHint() {
    /** @type {Hint} */
    const answer = await api(`/tables/${id}/hint`, {
      body: { version },
      token,
      signal: patiently(),
    });
    if (latest.current !== version) return;
    const moves = answer.moves.slice(0, SHOWN);
    setHint({ ...answer, moves });
    const labels = moves.map(({ move, win }) => [
      move,
      `${win === moves[0].win ? "✓ " : ""}${figure(win, answer.place, state.game)}`,
    ]);
    highlight({ moves: Object.fromEntries(labels) });
    announce(`${moveName(moves[0].move, names)}: ${percent(moves[0].win)}. ${moves[0].reason}`);
  }
  function close() {
    setHint(null);
    highlight(undefined);
  }
  const [busy, toggle] = useAction(hint ? close : fetchHint);
  useShortcuts({ h: myTurn ? toggle : undefined });
  const look = { label: "Hint", title: "Hint (H)", icon: "bulb", kind: "quiet" };
  return [
    h(Button, { ...look, disabled: !myTurn, pressed: busy || Boolean(hint), onClick: toggle }),
    hint
      ? h(HintCard, { hint, names, onClose: close })
      : busy && card(p("muted", "The coach is thinking…")),
  ];
}

/** A race's buttons show a roll's chance too, so there this one is named.
 * @param {number} win @param {number} place @param {import("../types.js").GameName} game */
function figure(win, place, game) {
  if (game === "totten") return percent(win);
  return place > 1 ? `${ordinal(place)}: ${percent(win)}` : `Win: ${percent(win)}`;
}

/** A phone has room for one reason at a time. @param {{ hint: Hint, names: string[], onClose: () => void }} props */
function HintCard({ hint, names, onClose }) {
  const [picked, pick] = useStateFor(0, hint);
  const rows = hint.moves.map(({ move, win, reason }, index) =>
    h(
      "li",
      { class: classes(index === picked && "picked") },
      h(
        "button",
        { type: "button", onClick: () => pick(index) },
        span("move", moveName(move, names)),
        h("b", null, percent(win)),
      ),
      p("reason", reason),
    ),
  );
  const title =
    hint.place > 1 ? `Your chance of ${ordinal(hint.place)} place` : "Your chance of winning";
  return card(
    div(
      "row spread joined heading",
      h("h2", null, title),
      h(IconButton, { icon: "close", label: "Close the hint", onClick: onClose }),
    ),
    h("ol", { class: "plain" }, rows),
    p("hint", hint.basis),
  );
}

/** A popover, so that it can leave the board for the margin. @param {...import("../lib/dom.js").Children} children */
function card(...children) {
  /** @param {HTMLElement | null} element */
  const ref = (element) => queueMicrotask(() => element?.isConnected && element.showPopover?.());
  return h(
    "section",
    { class: "hint-card", popover: "manual", "aria-label": "Hint", ref },
    ...children,
  );
}
