// Correcting how a study starts: the rules and the first hand, or the track. The moves are kept.

import { useRetried } from "../../client/retry.js";
import { RaceSetUp } from "./race-setup.js";
import { writeRecord } from "../../games/rennen/race.js";
import { serverInfo } from "../../client/api.js";
import { h, p, useState } from "../../platform/dom.js";
import { dropDraft, useDraft } from "../../platform/drafts.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { clanCards } from "../../games/totten/cards.js";
import { poolOf } from "../../platform/words.js";
import { Options, openOptions } from "../../ui/options.js";
import { Button } from "../../ui/controls.js";
import { EditDialog } from "../../ui/dialog.js";
import { withRules } from "./entering.js";
import { HandField, handSize } from "./hand.js";
import { studiesOf } from "../../games/study/link.js";

/** @import { Race } from "../../games/common/types.js" */
/** @import { Position, Study } from "../../games/study/types.js" */
/** @typedef {{ study: Study, position: Position, fromTurn: boolean, onSave: (study: Study) => void, onClose: () => void }} Props */
/** @typedef {Props & { info: import("../../types.js").Info }} Informed */

loadMessages("analysis");

/** @param {Props} props */
export function SetUp(props) {
  const { value: info } = useRetried(serverInfo, "");
  const isRace = props.position.view.game === "rennen";
  function onClose() {
    dropDraft(isRace ? "race" : "round");
    props.onClose();
  }
  return info ? h(isRace ? RaceEditor : RoundEditor, { ...props, info, onClose }) : null;
}

/** @param {Informed} props */
function RoundEditor({ study, position: { view, known }, info, onSave, onClose }) {
  const header = new RegExp(`^(Hand ${"AB"[known ?? 0]}:)(.*)$`, "m");
  const [first] = useState(() => ({
    hand: header.exec(study.start)?.[2].split(" ").filter(Boolean) ?? [],
    rules: view.rules,
  }));
  const [draft, setDraft] = useDraft("round", study.start, first);
  const { rules } = draft;
  const size = handSize(rules, info);
  const least = first.hand.length < handSize(first.rules, info) ? first.hand.length : size;
  const hand = draft.hand.slice(0, size);
  async function save() {
    if (hand.length < least)
      throw new Error(t("analysis-hand.count", { count: hand.length, size }));
    const start = study.start.replace(header, `$1 ${hand.join(" ")}`);
    onSave(rules === first.rules ? { ...study, start } : await withRules(study, rules, { start }));
    onClose();
  }
  // Tactic cards change the deal, which only a hand that was tapped in can follow.
  const options = openOptions(poolOf("totten", rules), info).filter(
    ({ name }) => name in rules && (name !== "tactics" || known !== null),
  );
  return h(
    EditDialog,
    { title: t("analysis-setup"), edited: draft !== first, onSave: save, onClose },
    p("muted", t("analysis-setup.text")),
    known !== null &&
      h(HandField, {
        clan: clanCards(rules),
        hand,
        size,
        tactics: rules.tactics,
        used: study.start.replace(header, "").split(/\s+/),
        onChange: (cards) => setDraft({ rules, hand: cards }),
      }),
    h(Options, {
      options,
      module: { FIELDS: {} },
      rules,
      info,
      onChange: (change) => setDraft({ ...draft, rules: { ...rules, ...change } }),
    }),
    h(Button, {
      label: t("analysis-setup.save"),
      kind: "primary",
      disabled: hand.length < least,
      onClick: save,
    }),
  );
}

/** With `fromTurn`, the study begins anew at the turn in view. @param {Informed} props */
function RaceEditor({ study, position, fromTurn, info, onSave, onClose }) {
  const start = raceAt(position, fromTurn ? "turn" : "opening");
  /** @param {Race} race */
  function save(race) {
    const anew = begunWith(study, race);
    const finished = `${race.markers}` === `${start.markers}` ? headers(study, /^Finished:/) : [];
    onSave(fromTurn ? anew : { ...study, start: [anew.start, ...finished].join("\n") });
  }
  return h(RaceSetUp, { start, info, onSave: save, onClose });
}

/** @param {Study} study @param {RegExp} pattern */
const headers = (study, pattern) => study.start.split("\n").filter((line) => pattern.test(line));

/** @param {Position} position @param {"opening" | "turn"} moment @returns {Race} */
export const raceAt = (position, moment) => ({ track: position.view.track, ...position[moment] });

/** A study of `race` under the same rules. @param {Study} study @param {Race} race @returns {Study} */
export function begunWith(study, race) {
  const [anew] = studiesOf(writeRecord(race), study.me);
  return { ...anew, start: [anew.start, ...headers(study, /^Rules:/)].join("\n") };
}

/** The same track and players, all on the start. @param {Study} study @returns {Study} */
export function cleared(study) {
  const start = headers(study, /^(?!Markers|Risk|Finished|Turn)/).join("\n");
  return { ...study, start, lines: [[]], line: 0, at: 0 };
}
