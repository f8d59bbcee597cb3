// What a move on the board does to a study. Where that depends on the rules, the server is asked.

import { api } from "../../client/api.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { notify } from "../../ui/notices.js";
import { rulesHeaders } from "../../games/totten/layout.js";
import { correct, decision, insert, lineOf, play } from "../../games/study/lines.js";

/** @import { Position, Study } from "../../games/study/types.js" */

loadMessages("analysis");

/**
 * The study under other rules, at the same place. With `late`, without the claims that people miss,
 * nor those in the way of `move`.
 * @param {Study} study @param {Record<string, any>} rules @param {{ start?: string, late?: boolean, move?: string }} [how]
 * @returns {Promise<Study>}
 */
export async function withRules(study, rules, { start = study.start, late = false, move } = {}) {
  const [game, ...others] = start.split("\n").filter((header) => !header.startsWith("Rules:"));
  const changed = [game, ...rulesHeaders(rules), ...others].join("\n");
  const body = { start: study.start, lines: study.lines, new_start: changed, late, move };
  /** @type {{ lines: string[][], origins: number[][] }} */
  const { lines, origins } = await api("/coach/rules", { body });
  const at = origins[study.line].filter((origin) => origin < study.at).length;
  return { ...study, start: changed, lines, at };
}

/** For a game that went on where the board had claimed. @param {Study} study @param {Position} position @param {string} [move] */
export async function withLateClaims(study, { view }, move) {
  const changed = await withRules(study, { ...view.rules, claims: "manual" }, { late: true, move });
  notify(t("analysis-late"));
  return changed;
}

/**
 * The study with a move made at its place or, if `amending`, put in place of the move there.
 * @param {Study} study @param {Position} position @param {string} move @param {boolean} amending
 */
export async function entered(study, position, move, amending) {
  const open = position.late.includes(move) ? await withLateClaims(study, position, move) : study;
  if (amending) return correct(open, open.at, await withOldDraw(open, position, move));
  return (position.claims.includes(move) ? insert : play)(open, move);
}

/** A corrected move draws what the old one drew, if it can. @param {Study} study @param {Position} position @param {string} move */
async function withOldDraw(study, { view }, move) {
  const { start, at } = study;
  const old = lineOf(study)[at];
  if (view.game !== "totten" || old === decision(old)) return move;
  const drawing = old.replace(decision(old), move);
  const body = { start, lines: [...lineOf(study).slice(0, at), drawing], at: 0 };
  return (await api("/coach/board", { body })).fault ? move : drawing;
}
