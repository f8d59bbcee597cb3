// Under the track: the last dice, what is needed next, and the moves that apply.

import { classes, div, h, p, span } from "../lib/dom.js";
import { useStateFor } from "../lib/hooks.js";
import { arrowsOver, useShortcuts } from "../lib/keys.js";
import { YOU, count, percent } from "../lib/words.js";
import { readCard } from "./cards.js";
import { DiceEntry, die, riskDie } from "./dice.js";
import { describe } from "./narrate.js";

/** @import { RennenView, Roll } from "./types.js" */
/** @typedef {import("../types.js").BoardProps<RennenView> & { realDice?: boolean }} Props */
/** @typedef {{ label: string, detail: string, key?: string, kind?: string, chance?: number, rival?: number }} Offer */

/** The latest roll, with the risk die if it followed. @param {{ view: RennenView, names: string[] }} props */
export function LastRoll({ view, names }) {
  const { history } = view;
  const index = history.findLastIndex((event) => event.dice);
  const [roll, after, last] = [history[index], history[index + 1], history.at(-1)];
  if (!last) return div("last-roll", div("dice idle", die(3), die(4)), p("muted", "No roll yet."));
  const line = describe(last, names);
  return div(
    `last-roll ${last.outcome}`,
    h(
      "div",
      { class: "dice", key: index },
      roll?.opponent_dice && span("theirs", roll.opponent_dice.map(die)),
      roll?.dice?.map(die),
      after?.face && riskDie(after.face),
    ),
    p("", h("b", null, line.text), span("hint", line.detail)),
  );
}

/** @param {Props} props */
export function Choices(props) {
  const { view, moves, names, onMove, realDice, highlights } = props;
  const [entering, setEntering] = useStateFor(
    /** @type {string | null} */ (null),
    view.history.length,
  );
  /** @param {string} move */
  const choose = (move) =>
    realDice && /^(roll|risk)/.test(move) ? setEntering(move) : onMove(move);
  const offers = moves.map((move) => ({ move, ...offer(move, view, names) }));
  const keys = offers.map(({ move, key }) => [key, () => choose(move)]);
  useShortcuts(entering ? {} : Object.fromEntries(keys.toReversed()));
  if (entering) {
    return h(DiceEntry, { view, names, move: entering, onMove, onCancel: () => setEntering(null) });
  }
  const buttons = offers.map(({ move, label, detail, key, kind, chance, rival }) => {
    const advice = highlights?.moves?.[move];
    const look = classes(
      "button choice",
      kind,
      advice !== undefined && "advised",
      highlights?.worse === move && "worse",
    );
    const named = { "data-move": move, "aria-keyshortcuts": key };
    return h(
      "button",
      {
        key: move,
        type: "button",
        class: look,
        onClick: () => choose(move),
        ...named,
      },
      span(
        "label",
        span("deed", label),
        chance !== undefined &&
          span("odds", rival !== undefined && marker(rival), span("chance", percent(chance))),
      ),
      span("detail", detail),
      advice && span("advice-label", advice),
    );
  });
  return div(
    "choices",
    p("question", question(view, names, moves.length > 0)),
    h("div", { class: "row centred", onKeyDown: arrowsOver("button") }, buttons),
  );
}

/** It tells rivals apart where their names are cut short. @param {number} seat */
const marker = (seat) =>
  h("span", { class: `marker seat-${seat}`, "aria-hidden": true }, "ABCD"[seat]);

/** @param {RennenView} view @param {string[]} names @param {boolean} asked */
function question(view, names, asked) {
  const { player, pending, rolls } = view;
  if (player === null) return null;
  const who = h(
    "b",
    null,
    names[player] === YOU ? "Your turn" : h("bdi", null, names[player]),
    ": ",
  );
  if (pending) return [who, `${pending.needed - pending.total} short of ${pending.needed}.`];
  if (!rolls.length) return [who, "no roll for the finish while the marker is on the start."];
  const [{ card, needed, chance, reward }] = rolls;
  const plain = /^\d/.test(view.track[card - 1]);
  const target = card === view.track.length ? "the finish" : `card ${card}`;
  const odds = asked ? "" : ` (${percent(chance)})`;
  const task = plain ? `${target} needs ${needed}${odds}.` : view.explanations[card - 1];
  if (reward) return [who, task, " Passing it wins a risk marker back."];
  const refunds = readCard(view.track[card - 1]).kind === "refund";
  const wasted = refunds && !rolls.some((roll) => roll.reward);
  return [who, wasted ? "red or yellow, with no room for another risk marker." : task];
}

/** @param {string} move @param {RennenView} view @param {string[]} names @returns {Offer} */
function offer(move, view, names) {
  const roll = view.rolls.find((each) => each.move === move);
  if (roll) return rollOffer(roll, view, names);
  const seat = view.player ?? 0;
  const gained = count(view.scotsmen[seat] - view.markers[seat], "card");
  const lost = view.pending ? view.scotsmen[seat] - view.pending.fallback : 0;
  const chance = view.pending?.chance;
  /** @type {Record<string, Offer>} */
  const offers = {
    risk: { label: "Risk it", detail: "Spends a risk marker", key: "r", kind: "primary", chance },
    fail: {
      label: "Give up",
      detail: lost ? `Lose ${count(lost, "card")}` : "Keep the marker",
      key: "g",
    },
    stop: { label: "Stop", detail: `Keep ${gained}`, key: "s" },
    secure: { label: "Secure", detail: `Keep ${gained}, roll on`, key: "c" },
    withdraw: {
      label: "Withdraw",
      detail: `To the start, ${count(view.most_risk, "risk marker")}`,
      kind: "minor",
    },
  };
  return offers[move] ?? { label: move, detail: "" };
}

/** @param {Roll} roll @param {RennenView} view @param {string[]} names @returns {Offer} */
function rollOffer({ opponent, yellow, needed, chance, chance_with_risk: helped }, view, names) {
  const withRisk = helped > chance ? `${percent(helped)} with a risk` : "No risk marker left";
  const common = {
    chance,
    detail: chance < 1 ? withRisk : "Can't fail",
    key: "r",
    kind: "primary",
  };
  if (opponent !== null) return { ...common, label: `Duel ${names[opponent]}`, rival: opponent };
  if (yellow) return { ...common, label: `Yellow ${needed}+`, key: "y", kind: "yellow" };
  if (view.rolls.length > 1) return { ...common, label: `Red ${needed}+`, kind: "red" };
  return { ...common, label: `Roll ${needed}+` };
}
