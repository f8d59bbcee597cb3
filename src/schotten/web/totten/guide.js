// The guided first game: four moves that win three stones, each by another rule.

import { readMove } from "./moves.js";

export const TABLE = {
  game: "totten",
  seats: ["me", "random"],
  record: `Game: totten
Hand A: y2 g6 o9 p7 p9 r8
Hand B: y1 b3 g9 o2 p4 r5
Stone 2: b6 | r3
Stone 3: g4 g5 | y9 b2 p6
Stone 4: b8 y8 | r1 o5
Stone 5: p2 | o3 b4 y5
Stone 7: o7 | g1 g8`,
};

const LESSONS = [
  {
    move: "g6@3",
    title: "Three cards a side, and the better formation wins the stone",
    text: "Pick your green 6, then stone 3. One colour in a row is the best formation there is.",
  },
  {
    move: "r8@4",
    title: "You needn't wait for your opponent",
    text: "Play red 8 at stone 4. No third card can beat three of a kind there, so the stone is yours at once.",
  },
  {
    move: "p7@5",
    title: "Win five stones, or three side by side",
    text: "Stone 5 would make three. They have a run there, and any three of one colour beat that. Play purple 7.",
  },
  {
    move: "p9@5",
    title: "Finish the colour",
    text: "Purple 9 at stone 5 makes three of one colour.",
  },
];

const ON_YOUR_OWN = {
  title: "Your own way",
  text: "Win five stones, or three side by side. “Formations” shows what beats what, and “Take back” returns to the lesson.",
};

/** The next lesson, while the player has followed those before it.
 * @param {import("./types.js").TottenView} view @returns {{ title: string, text: string, move?: string }} */
export function guidance(view) {
  const played = view.history.filter(({ seat, kind }) => seat === 0 && kind === "play");
  const followed = played.every(({ card, stone }, index) => {
    const wanted = readMove(LESSONS[index]?.move ?? "pass");
    return card === wanted.card && stone === wanted.stone;
  });
  return (followed && LESSONS[played.length]) || ON_YOUR_OWN;
}
