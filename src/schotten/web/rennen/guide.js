// The guided first race: a short one, with each rule explained when it first matters.

import { lesson } from "../ui/prose.js";

export const TABLE = {
  game: "rennen",
  seats: ["me", "random"],
  record: `Game: rennen
Track: 6 8 7 9 8 11 7 3 5 10 6 4 7
Markers: 7 5`,
};

/** @param {import("./types.js").RennenView} view */
export function guidance(view) {
  return view.player === null ? null : lesson(...advice(view));
}

/** @param {import("./types.js").RennenView} view @returns {[string, string]} */
function advice(view) {
  const mine = view.history.filter((event) => event.seat === 0);
  if (view.player !== 0) {
    return mine.at(-1)?.outcome === "failed"
      ? ["Bad luck", "A failure sends your Scotsman back to your marker. Now your rival rolls."]
      : ["Safe ground", "Your marker has moved, and your next turn starts from it."];
  }
  if (view.pending) {
    const text =
      "Spend a risk marker to roll the risk die: green passes, red fails, a number is added.";
    return ["Too short, but not lost", text];
  }
  if (view.rolls.some((roll) => roll.reward)) {
    return [
      "Courage pays",
      "Roll on from a 10 or 11 and pass the next card: a risk marker comes back.",
    ];
  }
  if (view.phase !== "start") {
    const text =
      "Stop, and your round marker moves up to your Scotsman. Roll on and fail, and he runs back to it.";
    return ["Push your luck?", text];
  }
  if (!mine.length) {
    const text =
      "You are blue. To pass the card ahead, roll at least its number. " +
      "“Withdraw” goes back to the start for fresh risk markers: you don't need it now.";
    return ["Race to the finish", text];
  }
  return [
    "Your turn again",
    "Each roll shows your chance. Stop before a high card when much is at stake. " +
      "“Withdraw” gives up all your ground for fresh risk markers.",
  ];
}
