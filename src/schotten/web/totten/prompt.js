// The line above the hand: what to do next, and the buttons that do it.

import { classes, div, h, span } from "../lib/dom.js";
import { arrowsOver, useShortcuts } from "../lib/keys.js";
import { YOU, capital, count } from "../lib/words.js";
import { Button } from "../ui/controls.js";
import { TACTICS, cardName } from "./cards.js";
import { describe } from "./narrate.js";

/** @import { Props } from "./field.js" */

/** The moves that need no card: each one's label and key. @type {Record<string, [string, string]>} */
const PLAIN_MOVES = {
  pass: ["Pass", "p"],
  done: ["Done", "d"],
  "draw clan": ["Clan card", "c"],
  "draw tactic": ["Tactic card", "t"],
};

/** @type {Record<string, string>} */
const REFUSALS = {
  tactic_lead: "Your opponent must play a tactic card first.",
  second_joker: "You have played yours.",
  empty_decks: "Both decks are empty.",
  no_room: "Your side has no room left.",
  no_target: "There is nothing to play it on.",
};

/** @param {Props} props */
export function Prompt(props) {
  const { steps, highlights } = props;
  const plain = steps.all.filter((move) => move.text in PLAIN_MOVES);
  useShortcuts({
    ...Object.fromEntries(
      plain.map(({ text }) => [PLAIN_MOVES[text][1], () => steps.commit(text)]),
    ),
    ...Object.fromEntries(
      [...steps.stones].map(([stone, move]) => [stone, () => steps.commit(move)]),
    ),
    escape: steps.back,
  });
  const buttons = steps.buttons.map((move) => {
    const advice = highlights?.moves?.[move.text];
    const [label, key] = PLAIN_MOVES[move.text] ?? [confirmation(move)];
    const look = classes(
      "button",
      move.text === "draw tactic" ? "gold" : "primary",
      advice !== undefined && "advised",
      highlights?.worse === move.text && "worse",
    );
    const named = { key: move.text, "data-move": move.text, "aria-keyshortcuts": key };
    return h(
      "button",
      { type: "button", class: look, onClick: () => steps.commit(move.text), ...named },
      label,
      advice && span("advice-label", advice),
    );
  });
  const backs =
    steps.card && (steps.card in TACTICS || steps.buttons.length > 0 || !steps.playable);
  const [title, text] = steps.card ? aboutCard(props, steps.card) : aboutTurn(props);
  return div(
    classes("prompt", steps.all.length > 0 && "asked"),
    h(
      "p",
      { "aria-live": steps.card ? "polite" : "off" },
      h("b", null, title),
      " ",
      span("muted", text),
    ),
    h(
      "div",
      { class: "row joined", onKeyDown: arrowsOver("button") },
      buttons,
      backs && h(Button, { label: steps.target ? "Back" : "Cancel", onClick: steps.back }),
    ),
  );
}

/** @param {import("./moves.js").Move} move */
const confirmation = ({ kind }) =>
  kind === "return" ? "Put back" : kind === "recruiter" ? "Recruit" : "Discard";

/** @param {Props} props @returns {[string, string]} */
function aboutTurn({ view, names, steps }) {
  const { player, phase } = view;
  if (player === null) return ["", ""];
  if (!steps.all.length)
    return [names[player] === YOU ? "Your turn." : `${names[player]} to play.`, ""];
  if (phase === "draw") return ["Draw a card.", "From which deck?"];
  if (phase === "recruit") return ["Recruiter:", `draw ${count(view.draws_left, "more card")}.`];
  if (phase === "return")
    return ["Recruiter:", `pick ${count(view.returns_left, "card")} to put back.`];
  if (phase === "claim") return ["Any claims?", "Pick a stone that you have won."];
  if (steps.buttons.length) return ["Your turn.", "You can place no clan card, so you may pass."];
  const last = view.history.findLast(({ kind }) => !["draw", "return", "done"].includes(kind));
  return [
    "Your turn.",
    last && last.seat !== player ? describe(last, names).text : "Pick a card, then a stone.",
  ];
}

/** @param {Props} props @param {string} card @returns {[string, string]} */
function aboutCard({ view, steps }, card) {
  const title = `${capital(cardName(card))}.`;
  const rule = TACTICS[card]?.rule ?? "";
  if (!steps.playable) return [title, `${rule} ${obstacle(view, card)}`];
  if (view.phase === "return") return [title, "It goes under its deck."];
  if (steps.targets.size && !steps.target) return [title, `${rule} Pick the card.`];
  if (!steps.target) return [title, steps.stones.size ? `${rule} Pick a stone.` : rule];
  const taken = cardName(steps.target);
  if (!steps.stones.size) return [title, `Discard ${taken}.`];
  if (!steps.buttons.length) return [title, `Pick a stone for ${taken}.`];
  return [title, `Pick a stone for ${taken}, or discard it.`];
}

/** @param {import("./types.js").TottenView} view @param {string} card */
function obstacle({ seat, player, refusals }, card) {
  return seat === player ? (REFUSALS[refusals[card]] ?? "") : "Wait for your turn.";
}
