// What the tutor says of a blunder. The better move stays a secret until it is asked for.

import { api } from "../../client/api.js";
import { allArrived, div, h, p, useState } from "../../platform/dom.js";
import { loadMessages, percent, t } from "../../platform/i18n.js";
import { Button } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { loadBoard, patiently } from "../../games/coach.js";
import { moveName, placeAtStake } from "../../games/coach-words.js";
import { ExplanationDialog } from "../../games/explanation.js";

/** @import { Decision } from "../../games/common/types.js" */
/** @typedef {{ Board: import("preact").ComponentType<any>, view: any, decision: Decision }} Blunder */

loadMessages("tutor");

/** @param {import("../../types.js").Table} table @param {string} move @returns {Promise<Blunder | null>} */
export async function findBlunder({ state: { id, version, game, view }, token }, move) {
  const request = { token, body: { version, move }, signal: patiently() };
  const { blunder: decision } = await api(`/tables/${id}/tutor`, request);
  if (!decision) return null;
  const [Board] = await Promise.all([loadBoard(game), allArrived()]);
  return { Board, view, decision };
}

/** @param {{ blunder: Blunder, names: string[], onPlay: () => void, onClose: () => void }} props */
export function Objection({ blunder, names, onPlay, onClose }) {
  const [explained, explain] = useState(false);
  const { decision, view } = blunder;
  const ways = div(
    "row end",
    !explained && h(Button, { label: t("objection.why"), onClick: () => explain(true) }),
    h(Button, { label: t("objection.play"), onClick: onPlay }),
    h(Button, { label: t("objection.again"), kind: "primary", onClick: onClose }),
  );
  if (explained)
    return h(ExplanationDialog, { ...blunder, names, heading: t("objection"), onClose }, ways);
  const text = t("objection.text", {
    move: moveName(decision.played.move, names),
    place: placeAtStake(view),
    from: percent(decision.best.win),
    to: percent(decision.played.win),
  });
  return h(Dialog, { title: t("objection"), onClose }, p("", text), ways);
}
