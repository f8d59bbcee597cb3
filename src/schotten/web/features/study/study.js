// A study in view: the board at one move of one line, the steps under it, and the lines beside it.

import { useRetried, faultText, isRefusal } from "../../client/retry.js";
import { repeatable } from "../../games/coach.js";
import { ConfirmClear, SharePosition, useUndoable } from "../../client/position.js";
import { api } from "../../client/api.js";
import { div, h, p, span, useState } from "../../platform/dom.js";
import { useStateFor, useTitle } from "../../platform/hooks.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { useShortcuts } from "../../platform/keys.js";
import { say } from "../../games/common/messages.js";
import { racerNames } from "../../games/rennen/race.js";
import { studyNames } from "../../platform/words.js";
import { Button, IconButton, LinkButton, Switch } from "../../ui/controls.js";
import { complain } from "../../ui/notices.js";
import { DeadEnd } from "../../ui/page.js";
import { entered, withLateClaims } from "./entering.js";
import { useFigures } from "./figures.js";
import { useKept } from "./kept.js";
import { correct, cut, decision, lineOf, omit, promote } from "../../games/study/lines.js";
import { boardAddress, reviewAddress } from "../../games/study/link.js";
import { MoveList } from "./move-list.js";
import { lineName } from "./names.js";
import { RaceBoard } from "./rennen.js";
import { SetUp, begunWith, cleared, raceAt } from "./setup.js";
import { StoneBoard } from "./totten.js";
import { Why } from "./why.js";

/** @import { Position, Study } from "../../games/study/types.js" */

loadMessages(
  "analysis",
  "referee",
  "message-coach",
  "message-verdicts",
  "message-notation",
  "message-refusals",
);

/** @param {{ opened: Study }} props */
export function Board({ opened }) {
  const edits = useUndoable(() => opened);
  // Walking a line is no change to undo.
  const [place, setPlace] = useStateFor(edits.present, edits.present);
  const [correcting, setCorrecting] = useStateFor(false, place);
  const [open, setOpen] = useState(
    /** @type {"share" | "setup" | "turn" | "clear" | "why" | null} */ (null),
  );
  const [sharesTurn, setSharesTurn] = useState(false);
  useKept(place, Boolean(edits.previous));
  useTitle(t("analysis"));
  const line = lineOf(place);
  const body = { start: place.start, lines: line, at: correcting ? place.at - 1 : place.at };
  const asked = useRetried(() => api("/coach/board", { body }), JSON.stringify(body));
  /** While the next is on its way, the last stays in view. @type {Position | undefined} */
  const position = asked.latest;
  setVocabulary(position?.view.rules);
  const study = { ...place, at: asked.value?.at ?? body.at };
  const { at } = study;
  const isJudged = asked.value?.moves.length && !asked.value.guessed;
  const { figures, error: unjudged } = useFigures(isJudged ? asked.value.record : null);

  const fits = Math.min(line.length, position?.fault ? position.seats.length : Infinity);
  /** @param {number} to @param {number} [onLine] */
  const go = (to, onLine = study.line) => setPlace({ ...study, line: onLine, at: Math.max(0, to) });
  /** @param {number} to @param {number} [onLine] */
  function look(to, onLine) {
    go(to, onLine);
    scrollTo(0, 0); // on a phone, the board is above
  }
  /** Going on to a move that doesn't fit means correcting it. */
  const next = () => go(Math.min(at + 1, line.length));
  useShortcuts({
    arrowleft: () => go(at - 1),
    arrowright: next,
    home: () => go(0),
    end: () => go(fits),
  });

  if (asked.error && (!position || isRefusal(asked.error))) {
    const ways = [
      edits.previous && h(Button, { label: t("undo"), icon: "undo", onClick: edits.undo }),
      h(LinkButton, { href: "/analysis", label: t("analysis-new") }),
    ];
    return h(DeadEnd, { title: t("analysis-unopened"), text: faultText(asked.error) }, ways);
  }
  if (!position) return null;

  const near = position.known ?? (study.me < position.view.players ? study.me : 0);
  // A race goes by its colours, as its set-up does.
  const names =
    position.view.game === "rennen"
      ? racerNames().slice(0, position.view.players)
      : studyNames(position.view.players, near);
  const isStuck = Boolean(position.fault) && at === fits && place.at > at;
  const amended = correcting || isStuck ? line[at] : null;
  const isClaim = Boolean(amended?.startsWith("claim "));
  /** @param {Study} after */
  const show = (after) => (after.lines === study.lines ? setPlace : edits.change)(after);
  const board = {
    position: amended ? { ...position, draw: null, ...corrections(position, isClaim) } : position,
    figures,
    names,
    near,
    /** @param {string} move */
    onMove: (move) =>
      asked.value && entered(study, position, move, Boolean(amended)).then(show, complain),
    /** @param {number} index @param {string[]} cards */
    onDrawn(index, cards) {
      const named = `${decision(line[index])} = ${cards.join(" ")}`;
      if (asked.value) show({ ...correct(study, index, named), at });
    },
    onGoOn: () => asked.value && withLateClaims(study, position).then(show),
  };
  /** @param {number} index */
  const title = (index) =>
    t("analysis-move", { number: index + 1, move: lineName(line[index], names) });
  const isTotten = position.view.game === "totten";

  const amending = amended && [
    h(
      "p",
      { role: "status" },
      h("b", null, t("analysis-correcting", { move: title(at) })),
      isStuck && span("", " ", say(position, "fault", names)),
    ),
    isTotten &&
      amended !== decision(amended) &&
      h(Button, {
        label: t("analysis-correct.draw"),
        onClick: () => edits.change(correct(study, at, decision(amended))),
      }),
    (isClaim || (isStuck && position.view.game === "rennen")) &&
      h(Button, {
        label: isClaim ? t("analysis-correct.claim") : t("analysis-correct.omit"),
        onClick: () => show(omit(study, at)),
      }),
    h(IconButton, {
      icon: "close",
      label: t("cancel"),
      onClick: () => go(isStuck ? at : place.at),
    }),
  ];
  const steps = [
    repeatable(
      h(IconButton, { icon: "left", label: t("analysis-back"), onClick: () => go(at - 1) }),
    ),
    h(Button, {
      label: at
        ? [span("unseen", t("analysis-correct")), title(at - 1)]
        : t("analysis-setup.correct"),
      title: t("analysis-correct"),
      icon: "pen",
      kind: "current",
      onClick: () => (at ? setCorrecting(true) : setOpen("setup")),
    }),
    h(Button, {
      label: t("explanation-why"),
      title: t("explanation-why"),
      icon: "bulb",
      kind: "why",
      disabled: !at,
      onClick: () => setOpen("why"),
    }),
    repeatable(
      h(IconButton, { icon: "right", label: t("analysis-forward"), onClick: next }),
      h(IconButton, { icon: "fast", label: t("analysis-end"), onClick: () => go(fits) }),
    ),
  ];
  const { unnamed } = position;
  const isBlind = position.guessed && position.view.player === position.known;
  const trouble = asked.error ?? unjudged;
  const onClose = () => setOpen(null);
  // A set-up can't say who has finished or left.
  const hasTurn = !isTotten && !position.view.ranking.length && !position.view.left.length;
  const shared = hasTurn && sharesTurn ? begunWith(study, raceAt(position, "turn")) : study;
  return h(
    "div",
    { class: "room analysis", "data-at": asked.value && at },
    div(
      "stage",
      h(isTotten ? StoneBoard : RaceBoard, board),
      trouble && h("p", { class: "offline", role: "alert" }, faultText(trouble)),
      div(amending ? "steps amending" : "steps", amending || steps),
    ),
    h(
      "section",
      { class: "aside panel", "aria-label": t("analysis-moves") },
      h("h1", null, t("analysis")),
      isBlind && unnamed !== null
        ? [
            p("hint", t("analysis-stones.unknown", { number: unnamed + 1 })),
            h(Button, { label: t("analysis-drawn.name"), onClick: () => look(unnamed + 1) }),
          ]
        : isTotten && p("hint", t("analysis-stones")),
      position.view.rules?.claims === "manual" && p("hint", t("analysis-stones.manual")),
      position.fault &&
        p("misfit", t("analysis-misfit", { number: fits + 1 }), " ", say(position, "fault", names)),
      h(MoveList, { study, seats: position.seats, fits, names, go: look }),
      div(
        "actions",
        repeatable(
          h(Button, {
            label: t("undo"),
            icon: "undo",
            disabled: !edits.previous,
            onClick: edits.undo,
          }),
        ),
        h(Button, {
          label: t("analysis-cut"),
          icon: "close",
          disabled: !place.at,
          onClick: () => edits.change(cut(study, place.at - 1)),
        }),
        study.line > 0 &&
          h(Button, {
            label: t("analysis-promote"),
            icon: "up",
            onClick: () => edits.change(promote(study)),
          }),
        fits > 0 &&
          !position.fault &&
          h(LinkButton, {
            href: reviewAddress({ ...study, me: near }),
            label: t("review"),
            icon: "graph",
          }),
        h(Button, {
          label: isTotten ? t("analysis-setup.rules") : t("analysis-setup.correct"),
          icon: "pen",
          onClick: () => setOpen("setup"),
        }),
        hasTurn &&
          h(Button, {
            label: t("analysis-setup.turn"),
            icon: "grid",
            disabled: !asked.value,
            onClick: () => setOpen("turn"),
          }),
        !isTotten &&
          h(Button, { label: t("clear"), icon: "again", onClick: () => setOpen("clear") }),
        h(Button, { label: t("share"), icon: "link", onClick: () => setOpen("share") }),
        h(LinkButton, {
          href: `data:text/plain;charset=utf-8,${encodeURIComponent(position.whole)}`,
          label: t("analysis-record"),
          icon: "download",
          download: `${position.view.game}.txt`,
        }),
        h(LinkButton, { href: "/analysis", label: t("analysis-new"), icon: "plus" }),
      ),
    ),
    open === "share" &&
      h(
        SharePosition,
        { path: boardAddress(shared), onClose },
        hasTurn &&
          h(Switch, {
            label: t("analysis-share-turn"),
            hint: t("analysis-share-turn.hint"),
            value: sharesTurn,
            onChange: setSharesTurn,
          }),
      ),
    open === "why" && at > 0 && h(Why, { study, names, near, heading: title(at - 1), onClose }),
    open === "clear" && h(ConfirmClear, { onConfirm: () => edits.change(cleared(study)), onClose }),
    (open === "setup" || open === "turn") &&
      h(SetUp, { study, position, fromTurn: open === "turn", onSave: edits.change, onClose }),
  );
}

/** A claim is corrected only by a claim, and any other move by no claim. @param {Position} position @param {boolean} isClaim */
const corrections = ({ view }, isClaim) =>
  isClaim ? view.phase !== "claim" && { moves: [] } : { claims: [] };
