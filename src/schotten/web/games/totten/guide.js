// The guided first game: four moves that win three stones, each by another rule.

import { h } from "../../platform/dom.js";
import { loadMessages, rich, t } from "../../platform/i18n.js";
import { icon } from "../../ui/art.js";
import { Button } from "../../ui/controls.js";
import { readMove } from "./moves.js";

loadMessages("totten");

const STONES = `Stone 2: b6 | r3
Stone 3: g4 g5 | y9 b2 p6
Stone 4: b8 y8 | r1
Stone 5: p2 | o3 b4 y5
Stone 7: o7 | g1 g8`;

/** The bot plays at random, and no move that it has can spoil a lesson. In Battle Line it has
 * played a tactic card already, and so may play no other. */
export const RECORDS = {
  totten: `Game: totten
Hand A: y2 g6 o9 p7 p9 r8
Hand B: y1 b3 g9 o2 p4 r5
${STONES}`,
  battle_line: `Game: totten
Rules: battle line
Hand A: y2 y10 g6 o9 p7 p9 r8
Hand B: y1 b3 b10 g9 o2 p4 r5
Discard: recruiter
Tactics played: 0 1
${STONES}`,
};

const LESSONS = [
  { move: "g6@3", name: "formation" },
  { move: "r8@4", name: "early" },
  { move: "p7@5", name: "aim" },
  { move: "p9@5", name: "finish" },
];
const DRAW = { move: "draw clan", name: "draw" };

/** The next lesson, while the player has followed those before it.
 * @param {import("../../types.js").Table<import("./types.js").TottenView>} table
 * @returns {{ title: string, text: import("../../platform/dom.js").Children, move?: string }} */
export function guidance({ state, act }) {
  const played = state.view.history.filter(({ seat, kind }) => seat === 0 && kind === "play");
  const followed = played.every(({ card, stone }, index) => {
    const wanted = readMove(LESSONS[index]?.move ?? "pass");
    return card === wanted.card && stone === wanted.stone;
  });
  const draws = state.view.legal_moves.includes(DRAW.move);
  const { name, move } = (followed && (draws ? DRAW : LESSONS.at(played.length))) || {};
  if (name) return { title: t(`lesson-${name}`), text: t(`lesson-${name}.text`), move };
  // On a phone "Formations" is only its icon, and "Take back" is out of sight.
  const formations = h("span", { role: "img", "aria-label": t("formations") }, icon("rank"));
  const back = h(Button, {
    label: t("own-way.back"),
    disabled: !state.can.takeback,
    onClick: () => act("takeback", { version: state.version }),
  });
  return { title: t("own-way"), text: rich("own-way.text", { formations, back }) };
}
