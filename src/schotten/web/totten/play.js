// Totten at a live table: the cover screen, the pause between rounds, and the look-ups beside it.

import { div, h, p, useState } from "../lib/dom.js";
import { useMedia, useStateFor } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { useInSight } from "../table/clock.js";
import { Plate } from "../table/plate.js";
import { Button, Fold } from "../ui/controls.js";
import { lesson } from "../ui/prose.js";
import { TottenBoard } from "./board.js";
import { guidance } from "./guide.js";
import { anticipate } from "./moves.js";
import { roundSummary, roundVerdict } from "./narrate.js";
import { ranking, seenGrid } from "./reference.js";

export { narrate, summarise } from "./narrate.js";

/** @import { TottenView } from "./types.js" */
/** @import { PlayProps, Table } from "../types.js" */

loadMessages("totten");

/** @param {PlayProps<TottenView>} props */
export function Play({ table, result, highlights, tools }) {
  const { state, names, pending } = table;
  const { view } = state;
  const [roundShown, showRound] = useState(view.round ?? 1);
  // On a shared device the cover returns whenever the turn changes hands, however that came about.
  const [uncovered, setUncovered] = useStateFor(false, `${view.round} ${view.player}`);
  const [lastToLook, setLastToLook] = useState(view.seat ?? 0);
  const near = state.public ? lastToLook : (view.seat ?? 0);
  const betweenRounds = (view.round ?? 1) > roundShown;
  const covered = Boolean(state.public) && !uncovered;
  useInSight(table, !betweenRounds && !covered);
  function uncover() {
    setLastToLook(view.seat ?? 0);
    setUncovered(true);
  }
  const board = {
    key: near,
    near,
    names,
    moves: [],
    onMove: table.play,
    /** @param {number} seat */
    plate: (seat) => h(Plate, { table, seat }),
  };
  const open = state.public ?? view;
  if (result) return h(TottenBoard, { ...board, view: open, overlay: result });
  if (betweenRounds) {
    const history = table.rounds[(view.round ?? 1) - 2]?.history ?? [];
    const ended = { ...open, stones: view.previous_stones ?? view.stones, history };
    const next = () => showRound(view.round ?? 1);
    return h(TottenBoard, { ...board, view: ended, overlay: interval(view, names, next) });
  }
  if (covered) {
    const name = names[view.player ?? 0];
    const overlay = pause(t("cover", { who: name }), t("cover.text"), t("cover.show"), uncover);
    return h(TottenBoard, { ...board, view: open, overlay });
  }
  const shown = anticipate(view, pending);
  const guide = table.guided ? guidance(view) : null;
  return [
    guide && lesson(guide.title, guide.text),
    h(TottenBoard, {
      ...board,
      tools,
      view: shown,
      moves: table.myTurn ? offered(shown) : [],
      highlights: highlights ?? (guide?.move ? { moves: { [guide.move]: "" } } : undefined),
    }),
  ];
}

/** With manual claims every stone is offered: spotting the true ones is the point. @param {TottenView} view */
function offered({ phase, stones, legal_moves: legal }) {
  if (phase !== "claim") return legal;
  return [
    ...stones.flatMap(({ owner }, index) => (owner === null ? `claim ${index + 1}` : [])),
    "done",
  ];
}

/** @param {TottenView} view @param {string[]} names @param {() => void} onNext */
function interval({ results = [], round = 1, rounds = 1 }, names, onNext) {
  const result = results[results.length - 1];
  const title = roundVerdict(result, results.length, names);
  return pause(title, roundSummary(result), t("round-of", { round, rounds }), onNext);
}

/** @param {string} title @param {string} text @param {string} label @param {() => void} onClick */
const pause = (title, text, label, onClick) =>
  div(
    "result pause",
    div("verdict", h("h2", null, title), p("muted", text)),
    h(Button, { label, kind: "primary large", onClick }),
  );

/** @param {{ table: Table<TottenView> }} props */
export function Aside({ table: { state } }) {
  const roomy = useMedia("(height >= 760px) and (width >= 960px)");
  return div(
    "folds",
    h(Fold, { name: "ranking", title: t("formations"), initially: roomy }, ranking()),
    h(Fold, { name: "seen", title: t("seen") }, seenGrid(state.public ?? state.view)),
  );
}
