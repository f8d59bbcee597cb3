// The guided first game: four moves that win three stones, each by another rule.

import { loadMessages, t } from "../lib/i18n.js";
import { readMove } from "./moves.js";

loadMessages("totten");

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
  { move: "g6@3", name: "formation" },
  { move: "r8@4", name: "early" },
  { move: "p7@5", name: "aim" },
  { move: "p9@5", name: "finish" },
];

/** The next lesson, while the player has followed those before it.
 * @param {import("./types.js").TottenView} view @returns {{ title: string, text: string, move?: string }} */
export function guidance(view) {
  const played = view.history.filter(({ seat, kind }) => seat === 0 && kind === "play");
  const followed = played.every(({ card, stone }, index) => {
    const wanted = readMove(LESSONS[index]?.move ?? "pass");
    return card === wanted.card && stone === wanted.stone;
  });
  const { name = "own", move } = (followed && LESSONS.at(played.length)) || {};
  return { title: t(`lesson-${name}`), text: t(`lesson-${name}.text`), move };
}
