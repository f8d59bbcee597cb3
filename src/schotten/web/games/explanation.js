// A judged move on its board: what it cost against the best, and a switch between the two.

import { classes, div, h, loadStyles, p, span } from "../platform/dom.js";
import { useStateFor } from "../platform/hooks.js";
import { list, loadMessages, percent, t } from "../platform/i18n.js";
import { currentPath } from "../platform/router.js";
import { isReader, poolOf } from "../platform/words.js";
import { Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { cardRow, remark } from "./coach.js";
import { lostPoints, moveName } from "./coach-words.js";
import { say } from "./common/messages.js";

/** @import { Children } from "../platform/dom.js" */
/** @import { Compared, Decision } from "./common/types.js" */
/**
 * @typedef {object} Props
 * @property {import("preact").ComponentType<any>} Board
 * @property {any} view The mover's, before the move.
 * @property {Decision | null} [decision] Without one, the board is shown as it is.
 * @property {string[]} names
 * @property {number} [near]
 * @property {Children} [title] In place of the move's name.
 * @property {Children} [note] After the coach's words.
 * @property {Children} [controls]
 */

loadStyles("games/explanation.css");
loadMessages(
  "explanation",
  "message-coach",
  "message-verdicts",
  "message-themes",
  "message-why",
  "message-race",
);

/** A move that loses less is as good as the best, for all that the coach can tell. */
const TRIFLE = 0.015;
/** A stone's two chances are shown from this far apart, or from a fifth of it if it is spoken of. */
const NOTABLE = 0.05;
const MOST_STONES = 4;
const MOST_AS_GOOD = 3;
const MARKS = { played: "✗", best: "✓" };

/** @param {Compared} shown @returns {Compared} */
const otherThan = (shown) => (shown === "best" ? "played" : "best");

/** The remark and the board, for a `.stage`. @param {Props} props */
export function Explanation(props) {
  const { Board, view, decision, names, near = view.seat, title, note, controls } = props;
  const [shown, show] = useStateFor(/** @type {Compared} */ ("played"), decision);
  const { text, ...board } =
    decision && decision.loss >= TRIFLE ? compared(props, decision, shown, show) : plain(props);
  const headline = decision
    ? [title ?? moveName(decision.played.move, names), " ", grade(decision, props)]
    : title;
  return [
    remark({ tone: decision?.mark, title: headline, text: [text, note], controls }),
    h(Board, { names, near, moves: [], onMove() {}, ...board }),
  ];
}

/** The same over another screen. @param {Props & { heading: string, onClose: () => void, children?: Children }} props */
export const ExplanationDialog = ({ heading, onClose, children, ...props }) =>
  h(
    Dialog,
    { title: heading, wide: true, onClose },
    div("stage explained", h(Explanation, props)),
    children,
  );

/**
 * The position's one chance, and what the move left of it. A chance that was judged from the far
 * hand wouldn't fit the near one's, so then there is only the loss.
 * @param {Decision} decision @param {Props} props
 */
function grade(decision, { view, near = view.seat }) {
  const { played, best, loss, mark } = decision;
  const isFar = view.game === "totten" && view.seat !== near;
  const [from, to] = [percent(best.win), percent(played.win)];
  const [kind, figure] =
    loss < TRIFLE
      ? [loss ? "good" : "best", !isFar && from]
      : [mark ?? "worse", isFar ? lostPoints(decision) : `${from} → ${to}`];
  return span(classes("tag", mark), t(`graded-${kind}`), figure && ` ${figure}`);
}

/** @param {Decision} decision @param {any} view @param {string[]} names */
function account(decision, { game, rules, seat }, names) {
  const { theme, why, best } = decision;
  if (!why) {
    const better = t("explanation-better", { move: moveName(best.move, names) });
    return [h("b", null, better), " ", say(best, "reason", names)];
  }
  const all = (decision.as_good ?? []).map((move) => moveName(move, names));
  const more = all.length - MOST_AS_GOOD;
  const moves = more > 1 ? [...all.slice(0, MOST_AS_GOOD), t("explanation-more", { more })] : all;
  const lesson = { href: `/lesson/${poolOf(game, rules)}/${theme}`, class: "to-lesson" };
  const hasLesson = theme !== "other" && lesson.href !== currentPath();
  return [
    // The sentence says "you" to whoever moved.
    !isReader(names[seat]) && [t("explanation-to", { who: names[seat] }), " "],
    span("why", say(decision, "why", names)),
    " ",
    all.length > 0 && [t("explanation-as-good", { moves: list(moves) }), " "],
    hasLesson && h("a", lesson, t("explanation-lesson", { theme: say(decision, "title") })),
  ];
}

/** The board before a good move, or one that isn't judged. @param {Props} props */
function plain({ view, decision, names }) {
  return {
    text: decision && say(decision.played, "reason", names),
    view,
    highlights: decision && { moves: { [decision.played.move]: "✓" } },
    overlay: beneath(view, names),
  };
}

/** The board after one of the two moves.
 * @param {Props} props @param {Decision} decision @param {Compared} shown @param {(shown: Compared) => void} show */
function compared({ view: before, names }, decision, shown, show) {
  const after = decision.after?.[shown];
  const view = {
    ...before,
    ...after?.view,
    history: [...before.history, ...(after?.events ?? [])],
  };
  const { move } = decision[shown];
  /** @param {Compared} which @returns {[Compared, string]} */
  const option = (which) => [which, `${MARKS[which]} ${moveName(decision[which].move, names)}`];
  const options = [option("played"), option("best")];
  const choice = { label: t("explanation-switch"), value: shown, options, onChange: show };
  const notes = shifts(decision, shown);
  const pointed = view.game === "rennen" ? { places: decision.focus ?? [] } : { notes };
  const marks = { from: MARKS[otherThan(shown)], to: MARKS[shown] };
  return {
    text: account(decision, view, names),
    view,
    highlights: { moves: { [move]: "" }, worse: shown === "played" ? move : undefined, ...pointed },
    overlay: beneath(
      view,
      names,
      Object.keys(notes).length > 0 &&
        p("hint shifts-key", t("explanation-shifts", { who: names[view.seat], ...marks })),
      h("div", { class: "comparing", "data-repeatable": true }, h(Choice, choice)),
      view.game === "rennen" && p("hint", after?.lucky ? t("explanation-lucky") : "\u00a0"),
    ),
  };
}

/** In place of the player's controls. @param {any} view @param {string[]} names @param {...Children} children */
function beneath({ hand, seat }, names, ...children) {
  const held =
    hand?.length > 0 &&
    div("whose-hand", p("hint", t("explanation-held", { who: names[seat] })), cardRow(hand));
  return div("shown-hand", ...children, held);
}

/** By stone: its chance after the other move, and after the one in view. @param {Decision} decision @param {Compared} shown */
function shifts({ stones, focus }, shown) {
  if (!stones) return {};
  const others = stones[otherThan(shown)];
  const notable = stones[shown]
    .map((to, index) => ({ stone: index + 1, from: others[index], to }))
    .map((each) => ({
      ...each,
      weight: Math.abs(each.to - each.from) * (focus?.includes(each.stone) ? 5 : 1),
    }))
    .filter(({ weight }) => weight >= NOTABLE)
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MOST_STONES);
  return Object.fromEntries(notable.map((each) => [each.stone, shift(each)]));
}

/** @param {{ stone: number, from: number, to: number }} chances */
function shift({ stone, from, to }) {
  const label = t("explanation-stone", { stone, from: percent(from), to: percent(to) });
  return h(
    "span",
    { class: classes("shift", to < from && "fallen"), role: "img", "aria-label": label },
    span("", percent(from)),
    " ",
    span("", `→ ${percent(to)}`),
  );
}
