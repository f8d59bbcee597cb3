// A study's line in view, as the subject of a review.

import { pollReview } from "../../client/progress.js";
import { api } from "../../client/api.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { studyNames } from "../../platform/words.js";
import { lineOf } from "../../games/study/lines.js";
import { boardAddress, readLink, studiesOf } from "../../games/study/link.js";

/** @import { Review } from "../../games/common/types.js" */

loadMessages("review");

/** @param {string} link @returns {Promise<import("./reviewed.js").Reviewed>} */
export async function ofStudy(link) {
  const study = readLink(link);
  if (!study) throw new Error(t("review-missing.link"));
  const body = { start: study.start, lines: lineOf(study), at: 0 };
  /** @type {import("../../games/study/types.js").Position} */
  const { whole: record, origins, view } = await api("/coach/board", { body });

  /** With the board's own numbers, and no step for a `done` that nobody entered or had to weigh.
   * @param {Review} review @returns {Review} */
  function asEntered(review) {
    // A later place in a race starts after the moves for the earlier ones.
    const places = origins.slice(studiesOf(review.start)[0].at);
    const kept = [...review.steps.keys()].filter((index) => {
      const { move, decision } = review.steps[index];
      return move !== "done" || decision || body.lines[places[index]].startsWith("done");
    });
    const steps = kept.map((index) => {
      const step = review.steps[index];
      const repeats = step.repeats === null ? null : kept.indexOf(step.repeats);
      return { ...step, place: places[index], repeats };
    });
    const moments = review.verdict.moments.map((each) => ({
      ...each,
      step: kept.indexOf(each.step),
    }));
    const unnamed = review.unnamed === null ? null : places[review.unnamed];
    return { ...review, steps, unnamed, verdict: { ...review.verdict, moments } };
  }
  return {
    game: view.game,
    fetch: (part, signal, onProgress) =>
      pollReview("/coach/review", { record, part }, signal, onProgress).then(asEntered),
    cast({ end: { players }, unknown }) {
      const near = unknown.length ? 1 - unknown[0] : study.me % players;
      return { names: studyNames(players, near), near, people: [near] };
    },
    board: ({ steps }, index) => {
      const last = Math.max(-1, ...steps.map(({ place = 0 }) => place));
      return boardAddress({ ...study, at: steps.at(index)?.place ?? last + 1 });
    },
  };
}
