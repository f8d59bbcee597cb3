// One position, and one try at it.

import { api, openTable } from "../../client/api.js";
import { mistakes, training } from "../../client/progress.js";
import { cardRow, loadBoard, patiently, remark } from "../../games/coach.js";
import { moveName } from "../../games/coach-words.js";
import { Explanation } from "../../games/explanation.js";
import { addressOf } from "../../games/study/link.js";
import { anticipate } from "../../games/totten/moves.js";
import {
  classes,
  div,
  h,
  loadStyles,
  span,
  useLayoutEffect,
  useState,
} from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { keepInHistory, navigate } from "../../platform/router.js";
import { playSound } from "../../platform/sound.js";
import { studyNames } from "../../platform/words.js";
import { Button } from "../../ui/controls.js";
import { complain } from "../../ui/notices.js";
import { DeadEnd } from "../../ui/page.js";
import { afterAnswer, daysToGo } from "./memory.js";

/** @import { Decision, Option } from "../../games/common/types.js" */
/** @typedef {Decision & { right: boolean, reply: Option | null }} Attempt */
/** @typedef {Attempt & { id: string }} Answer */
/** @typedef {{ id: string, count?: string, answer?: Answer, onAnswer: (answer: Answer) => void, onNext: () => void }} Props */
/**
 * A proved endgame has a `grade`, and shows `theirs`. In a mistake of mine I `made` a move.
 * @typedef {{ record: string, view: any, grade?: string, theirs?: string[], made?: string,
 *   Board: import("preact").ComponentType<any> }} Task
 */

loadStyles("games/study.css");
loadMessages("training");

/** @param {string} id @returns {Promise<Task>} */
export async function loadPosition(id) {
  const mine = mistakes.read()[id];
  const found = mine
    ? await api("/coach/position", { body: { record: mine.record } })
    : await api(`/coach/drills/${id}`);
  return { ...found, made: mine?.move, Board: await loadBoard(found.view.game) };
}

/** @param {string} record @param {string} move @returns {Promise<Attempt>} */
export const weigh = (record, move) =>
  api("/coach/attempt", { body: { record, move }, signal: patiently() });

/** The answer in view. It is still there when I come back from its lesson or its analysis. */
export function useAnswer() {
  const [answer, setAnswer] = useState(/** @type {Answer | undefined} */ (history.state?.answer));
  useLayoutEffect(() => keepInHistory({ answer }), [answer]);
  return /** @type {const} */ ([answer, setAnswer]);
}

/** @param {Props} props */
export function Position(props) {
  const { value, error } = useLoaded(() => loadPosition(props.id), []);
  if (!error) return value ? h(Solving, { ...props, ...value }) : null;
  function skip() {
    training.update({ [props.id]: { time: Date.now() / 1000, right: false } });
    props.onNext();
  }
  const isDamaged = ["invalid", "too_large"].includes(/** @type {any} */ (error).code);
  return h(
    DeadEnd,
    { title: t("position-unopened"), text: error.message, retry: !isDamaged },
    isDamaged && h(Button, { label: t("position-skip"), kind: "primary", onClick: skip }),
  );
}

/** @param {Props & Task} props */
function Solving({
  id,
  count,
  answer,
  onAnswer,
  onNext,
  record,
  view,
  grade,
  theirs,
  made,
  Board,
}) {
  setVocabulary(view.rules ?? {});
  const [tried, setTried] = useState(/** @type {string | null} */ (null));
  const names = studyNames(view.players, view.seat);

  /** @param {string} move */
  async function onMove(move) {
    setTried(move);
    try {
      const weighed = await weigh(record, move);
      const result = { right: weighed.right, isMine: Boolean(made) };
      training.update({ [id]: afterAnswer(training.read()[id], result, new Date()) });
      onAnswer({ ...weighed, id });
      playSound(weighed.right ? "stone" : "fall");
    } catch (error) {
      setTried(null);
      complain(error);
    }
  }

  function question() {
    const task = theirs?.length
      ? span("row joined", t("position-theirs"), cardRow(theirs))
      : t(made ? "position-mine" : "position-shipped");
    const title = grade ? t(`position-grade-${grade}`) : t("position-find");
    return [
      remark({
        title: tried ? moveName(tried, names) : title,
        text: tried ? t("coach-thinking") : task,
        controls: count && span("tag", count),
      }),
      h(Board, {
        view: view.game === "totten" ? anticipate(view, tried) : view,
        names,
        moves: tried ? [] : view.legal_moves,
        onMove,
      }),
    ];
  }

  /** @param {Attempt} decision */
  function verdict(decision) {
    const { right, played, best, reply } = decision;
    const seats = names.map((_, seat) => (seat === view.seat ? "me" : "champion"));
    const after = `${record}${(right ? played : best).move}\n`;
    const days = daysToGo(training.read()[id], new Date());
    // A right move is not shown as a fault, though another may be a shade better.
    const shown = right
      ? { ...decision, best: played, loss: decision.loss && Number.EPSILON }
      : decision;
    const note = [
      right && decision.loss > 0 && t("position-best", { move: moveName(best.move, names) }),
      reply && t("position-reply", { move: moveName(reply.move, names) }),
      made && made !== played.move && t("position-made", { move: moveName(made, names) }),
      days < Infinity && t("position-returns", { days }),
    ];
    const controls = [
      h(Button, { label: t("position-next"), kind: "primary", onClick: onNext }),
      h(Button, {
        label: t("position-play"),
        onClick: () =>
          openTable({ game: view.game, seats, record: after }, { imported: true }).catch(complain),
      }),
      h(Button, {
        label: t("analyse"),
        onClick: () => navigate(addressOf(record, view.seat)),
      }),
    ];
    return h(Explanation, {
      ...{ Board, view, names, controls },
      decision: shown,
      title: t(right ? "position-right" : "position-wrong", { move: moveName(played.move, names) }),
      note: span("afterword", note.filter(Boolean).join(" ")),
    });
  }

  return div(
    "room study alone",
    h("h1", { class: "unseen" }, t("training")),
    div(classes("stage", answer?.right && "solved"), answer ? verdict(answer) : question()),
  );
}
