// /puzzles: the endgames by grade, and my own blunders.

import { api } from "../lib/api.js";
import { div, h, loadStyles, p, span } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { useStored } from "../lib/storage.js";
import { capital, count } from "../lib/words.js";
import { LinkButton } from "../ui/controls.js";
import { Page, panel } from "../ui/page.js";
import { blunders, solved } from "./journal.js";
import { meter } from "./parts.js";

/** @import { PuzzleHeading } from "./types.js" */

loadStyles("coach/study.css");

const GRADES = { easy: "Win in two turns", medium: "Win in three", hard: "Win in four or more" };

/** @returns {Promise<PuzzleHeading[]>} */
export const allPuzzles = async () => (await api("/coach/puzzles")).puzzles;

/**
 * The first that is still to do, from `after` on and round again; else of the next.
 * @param {string[]} ids @param {(id: string) => unknown} isDone @param {string} [after]
 */
function nextOf(ids, isDone, after = "") {
  const start = ids.indexOf(after) + 1;
  const others = [...ids.slice(start), ...ids.slice(0, start)].filter((id) => id !== after);
  return others.find((id) => !isDone(id)) ?? others[0];
}

/** @param {PuzzleHeading[]} puzzles @param {string} grade @param {string} [after] */
export function nextPuzzle(puzzles, grade, after) {
  const ids = puzzles.filter((each) => each.grade === grade).map(({ id }) => id);
  const done = solved.read();
  return `/puzzles/${nextOf(ids, (id) => done[id], after) ?? ""}`;
}

/** @param {string} [after] */
export function nextBlunder(after) {
  const mine = blunders.read();
  const key = nextOf(Object.keys(mine), (each) => mine[each]?.mended, after);
  return key ? `/puzzles/mine/${key}` : "/puzzles";
}

export function Screen() {
  const { value: puzzles, error } = useLoaded(allPuzzles, []);
  const done = useStored(solved);
  const mine = Object.values(useStored(blunders));
  const grades = Object.entries(GRADES).map(([grade, task]) => {
    const all = puzzles?.filter((each) => each.grade === grade) ?? [];
    const href = nextPuzzle(all, grade);
    return shelf(capital(grade), task, all.filter(({ id }) => done[id]).length, all.length, href);
  });
  const mended = mine.filter((each) => each?.mended).length;
  return h(
    Page,
    { title: "Puzzles", kind: "narrow" },
    panel(
      "Endgames",
      p("muted", "The deck is empty, so you know both hands. Just one move wins."),
      error ? p("", error.message) : puzzles && div("shelves", grades),
    ),
    panel(
      "My own blunders",
      mine.length
        ? shelf(
            count(mine.length, "position"),
            "From my reviewed games",
            mended,
            mine.length,
            nextBlunder(),
          )
        : p("muted", "Review a game of yours, and any blunder in it is served here again."),
    ),
  );
}

/** @param {string} title @param {string} text @param {number} done @param {number} all @param {string} href */
const shelf = (title, text, done, all, href) =>
  h(
    "div",
    { class: "shelf", role: "group", "aria-label": title },
    p("", h("b", null, title), span("hint", text)),
    div("", meter("Solved", done / (all || 1)), span("hint", `${done} of ${all} solved`)),
    h(LinkButton, { href, label: "Solve", kind: "primary" }),
  );
