// What is trained when. test_training.py runs this in Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import { afterAnswer, daysToGo } from "../../src/schotten/web/features/training/memory.js";
import * as plan from "../../src/schotten/web/features/training/plan.js";

const on = (day, hour = 12) => new Date(2026, 2, day, hour);
const [WRONG, RIGHT] = [{ right: false }, { right: true }];

function drill(theme, variants, loss_a_game = 0.05) {
  const ids = variants.flatMap((variant) =>
    Array.from({ length: 30 }, (_, n) => [`${theme} ${variant} ${n}`, variant]),
  );
  return { theme, loss_a_game, exercises: Object.fromEntries(ids) };
}
const CATALOGUE = {
  pools: {
    totten: [drill("dead_outs", ["tactics", "base"]), drill("spare_place", ["tactics", "base"])],
    battle_line: [drill("dead_outs", ["battle_line"])],
    rennen: [drill("stopped_too_early", ["rennen"]), drill("rolled_too_long", ["rennen"])],
  },
  endgames: ["end 1", "end 2"],
  puzzles: [],
};
const learner = (state) => ({ mistakes: {}, training: {}, solved: {}, now: on(10), ...state });
const mistake = (theme, more) => ({
  game: "totten",
  record: "",
  theme,
  loss: 0.2,
  time: 1,
  ...more,
});

function seeded(state = 1) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

test("a wrong answer comes back tomorrow, and later each time that it is then right", () => {
  let [day, entry] = [1, afterAnswer(undefined, WRONG, on(1, 23))];
  const gaps = [];
  for (let step = 0; step < 4; step++) {
    gaps.push(daysToGo(entry, on(day)));
    day += gaps.at(-1);
    assert.equal(daysToGo(entry, on(day, 0)), 0);
    entry = JSON.parse(JSON.stringify(afterAnswer(entry, RIGHT, on(day))));
  }
  assert.equal(gaps[0], 1);
  assert.ok(gaps.slice(1).every((gap, index) => gap > gaps[index]));
  assert.ok(daysToGo(afterAnswer(entry, WRONG, on(day + 30)), on(day + 30)) < gaps.at(-1));
});

test("only what I have got wrong comes back, and a second try that day changes nothing", () => {
  assert.equal(daysToGo(afterAnswer(undefined, RIGHT, on(1)), on(1)), Infinity);
  assert.ok(daysToGo(afterAnswer(undefined, { ...RIGHT, isMine: true }, on(1)), on(1)) < 7);
  const missed = afterAnswer(undefined, WRONG, on(1));
  assert.deepEqual(afterAnswer(missed, RIGHT, on(1, 13)).card, missed.card);
  assert.equal(afterAnswer(missed, RIGHT, on(-3)).right, true); // a clock that was set back
});

test("today's ten are what is due, then my new mistakes, then shipped positions", () => {
  const state = learner({
    mistakes: {
      old: mistake(),
      mended: mistake(undefined, { mended: true }),
      late: mistake("other", { time: 2 }),
    },
    training: {
      "end 2": afterAnswer(undefined, WRONG, on(8)),
      "dead_outs base 0": afterAnswer(undefined, WRONG, on(3)),
      "dead_outs base 1": afterAnswer(undefined, WRONG, on(10)),
      gone: afterAnswer(undefined, WRONG, on(1)),
    },
  });
  const round = plan.todaysRound(CATALOGUE, state, [], seeded());
  assert.deepEqual(round.slice(0, 4), ["dead_outs base 0", "end 2", "late", "old"]);
  assert.equal(new Set(round).size, 10);
  assert.ok(round.slice(4).every((id) => id.includes(" base ") && !state.training[id]));
  const more = plan.todaysRound(CATALOGUE, state, round, seeded());
  assert.equal(new Set([...round, ...more]).size, 20);
});

test("shipped positions follow my leaks and my edition", () => {
  const drawn = (made) => {
    const [state, random] = [learner({ mistakes: { made: { ...made, mended: true } } }), seeded()];
    return Array.from({ length: 20 }, () => plan.todaysRound(CATALOGUE, state, [], random)).flat();
  };
  const share = (ids, word) => ids.filter((id) => id.includes(word)).length / ids.length;
  const leaking = share(drawn(mistake("spare_place")), "spare_place");
  assert.ok(leaking > 0.75 && leaking < 0.92); // 0.25 against 0.05
  assert.equal(
    share(drawn(mistake("other", { record: "Rules: battle line\n" })), "battle_line"),
    1,
  );
});

test("a drill sets my own mistakes of its theme first, and can be done again", () => {
  const mistakes = {
    mine: mistake("dead_outs"),
    elsewhere: mistake("spare_place"),
    foreign: mistake("dead_outs", { record: "Rules: battle line\n" }),
  };
  const round = (state, name) => plan.drillRound(CATALOGUE, learner(state), [], "totten", name);
  assert.deepEqual(round({ mistakes }, "dead_outs").slice(0, 2), ["mine", "dead_outs base 0"]);
  assert.deepEqual(round({ mistakes }, "mistakes"), ["mine", "elsewhere"]);
  assert.deepEqual(round({ solved: { "end 1": true } }, "endgames"), ["end 2", "end 1"]);
});

test("a race's drill has both answers", () => {
  const round = plan.drillRound(CATALOGUE, learner(), [], "rennen", "stopped_too_early", seeded());
  assert.equal(new Set(round).size, 10);
  assert.equal(round.filter((id) => id.startsWith("rolled_too_long")).length, 4);
});

test("today's ten last until midnight", () => {
  const training = { today: { time: on(10, 0) / 1000, ids: ["a"] } };
  assert.deepEqual(plan.chosenToday(learner({ training, now: on(10, 23) })), ["a"]);
  assert.equal(plan.chosenToday(learner({ training, now: on(11, 0) })), undefined);
});
