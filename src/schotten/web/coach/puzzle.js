// /puzzles/ID and /puzzles/mine/KEY: one position, and one move to find.

import { api, openTable } from "../lib/api.js";
import { div, h, span, useState } from "../lib/dom.js";
import { useLoaded, useTitle } from "../lib/hooks.js";
import { playSound } from "../lib/sound.js";
import { YOU, capital, percent } from "../lib/words.js";
import { anticipate } from "../totten/moves.js";
import { Button, LinkButton } from "../ui/controls.js";
import { complain } from "../ui/notices.js";
import { DeadEnd } from "../ui/page.js";
import { blunders, solved } from "./journal.js";
import { cardRow, loadBoard, patiently, remark } from "./parts.js";
import { allPuzzles, nextBlunder, nextPuzzle } from "./puzzles.js";
import { moveName, points } from "./words.js";

/** @import { Attempt } from "./types.js" */
/**
 * @typedef {object} Task
 * @property {string} record
 * @property {any} view
 * @property {string} title
 * @property {import("../lib/dom.js").Children} text
 * @property {string} next The address of the one to do next.
 * @property {() => void} onSolved
 */

/** @param {{ id?: string, blunder?: string }} props */
export function Screen({ id = "", blunder }) {
  const { value, error } = useLoaded(async () => {
    const task = await (blunder ? ownBlunder(blunder) : endgame(id));
    return { task, Board: await loadBoard(task.view.game) };
  }, []);
  if (!error) return value ? h(Solving, value) : null;
  const back = h(LinkButton, { href: "/puzzles", label: "All puzzles", kind: "primary" });
  return h(DeadEnd, { title: "This puzzle can't be opened", text: error.message }, back);
}

/** @param {string} id @returns {Promise<Task>} */
async function endgame(id) {
  const [puzzle, all] = await Promise.all([api(`/coach/puzzles/${id}`), allPuzzles()]);
  return {
    ...puzzle,
    title: `${capital(puzzle.grade)}: find the only move that wins`,
    text: span("row joined", "Your opponent holds", cardRow(puzzle.theirs)),
    next: nextPuzzle(all, puzzle.grade, id),
    onSolved: () => solved.update({ [id]: true }),
  };
}

/** @param {string} key @returns {Promise<Task>} */
async function ownBlunder(key) {
  const blunder = blunders.read()[key];
  if (!blunder) throw new Error("A blunder is kept only in the browser that reviewed its game.");
  return {
    ...(await api("/coach/position", { body: { record: blunder.record } })),
    title: "You have been here before",
    text: `Your move lost ${points(blunder.loss)} points. Find a better one.`,
    next: nextBlunder(key),
    onSolved: () => blunders.update({ [key]: { ...blunder, mended: true } }),
  };
}

/** @param {{ task: Task, Board: import("preact").ComponentType<any> }} props */
function Solving({ task, Board }) {
  const { record, view } = task;
  const [tried, setTried] = useState(/** @type {string | null} */ (null));
  const [answer, setAnswer] = useState(/** @type {Attempt | null} */ (null));
  const [revealed, setRevealed] = useState(false);
  useTitle("Puzzle");
  /** @type {string[]} */
  const names = (view.markers ?? view.hand_sizes).map(
    (/** @type {number} */ _, /** @type {number} */ seat) =>
      seat === view.seat ? YOU : view.players > 2 ? `Player ${"ABCD"[seat]}` : "Opponent",
  );

  /** @param {string} move */
  async function attempt(move) {
    setTried(move);
    /** @type {Attempt} */
    const weighed = await api("/coach/attempt", { body: { record, move }, signal: patiently() });
    setAnswer(weighed);
    playSound(weighed.mark ? "fall" : "stone");
    if (!weighed.mark && !revealed) task.onSolved();
  }
  function retry() {
    setTried(null);
    setAnswer(null);
  }
  /** @param {string} move */
  const onMove = (move) =>
    attempt(move).catch((error) => {
      retry();
      complain(error);
    });
  function playOut() {
    const seats = names.map((name) => (name === YOU ? "me" : "champion"));
    return openTable(
      { game: view.game, seats, record: `${record}${answer?.[shown].move}\n` },
      { imported: true },
    );
  }

  const isWrong = Boolean(answer?.mark) && !revealed;
  const shown = answer?.mark && revealed ? "best" : "played";
  const move = answer?.[shown].move ?? tried;
  const controls = isWrong
    ? [
        h(Button, { label: "Try again", kind: "primary", onClick: retry }),
        h(Button, { label: "Show the answer", onClick: () => setRevealed(true) }),
      ]
    : [
        h(LinkButton, {
          href: task.next,
          label: answer ? "Next puzzle" : "Skip",
          kind: answer ? "primary" : "",
        }),
        answer && h(Button, { label: "Play it out", onClick: playOut }),
      ];
  const waiting = tried ? { title: moveName(tried, names), text: "The coach is thinking…" } : task;
  return div(
    "room study alone",
    h("h1", { class: "unseen" }, "Puzzle"),
    div(
      "stage",
      remark({ ...(answer ? judgement(answer, revealed, names) : waiting), controls }),
      h(Board, {
        view: view.game === "totten" ? anticipate(view, move) : view,
        names,
        moves: tried ? [] : view.legal_moves,
        onMove,
      }),
    ),
  );
}

/** @param {Attempt} answer @param {boolean} revealed @param {string[]} names */
function judgement({ played, best, mark, reply }, revealed, names) {
  /** @param {import("./types.js").Option} option */
  const worth = ({ move, win }) =>
    `${moveName(move, names)} ${win === 1 ? "wins" : win === 0 ? "loses" : `gives ${percent(win)}`}`;
  if (!mark) return { tone: "right", title: `Right! ${worth(played)}`, text: played.reason };
  if (revealed) return { title: `The answer: ${worth(best)}`, text: best.reason };
  const text = reply
    ? [h("b", null, `The reply: ${moveName(reply.move, names)}. `), reply.reason]
    : `There is a move that gives ${percent(best.win)}.`;
  return { tone: "blunder", title: worth(played), text };
}
