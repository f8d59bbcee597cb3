// A bot for either game, with no library: schotten arena totten "exec:node examples/bot.mjs" random
// Each line of input is a view as JSON, and each line of output a move. Log with console.error.
import { createInterface } from "node:readline";

/** Totten: put a card beside those of its strength, or of its colour and close to it. */
function fit(view, move) {
  const [, colour, strength, stone] = /^([a-z])(\d+)@(\d)$/.exec(move) ?? [];
  if (!stone) return move.startsWith("claim") ? 99 : -99;
  let points = strength / 10;
  for (const card of view.stones[stone - 1].cards[view.seat]) {
    const gap = Math.abs(card.slice(1) - strength);
    if (gap === 0) points += 4;
    else if (card[0] === colour) points += gap <= 2 ? 5 : 2;
    else points -= 5;
  }
  return points;
}

function totten(view) {
  return view.legal_moves.reduce((best, move) => (fit(view, move) > fit(view, best) ? move : best));
}

/** Rennen: roll on while the chance of passing outweighs the cards at stake. */
function rennen(view) {
  const may = (move) => view.legal_moves.includes(move);
  if (may("secure")) return "secure";
  if (view.pending) return view.pending.chance >= 0.5 ? "risk" : "fail";
  const [roll] = view.rolls;
  const atStake = view.scotsmen[view.seat] - view.markers[view.seat];
  const isWorthIt = roll && roll.chance_with_risk > atStake / (atStake + 1.5);
  return may("stop") && !isWorthIt ? "stop" : roll.move;
}

for await (const line of createInterface({ input: process.stdin })) {
  const view = JSON.parse(line);
  console.log(JSON.stringify({ move: view.game === "totten" ? totten(view) : rennen(view) }));
}
