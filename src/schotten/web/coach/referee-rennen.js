// The referee for Rennen: my own track and real dice, with the odds and the best choice.

import { api } from "../lib/api.js";
import { div, h, loadStyles, p, range, span, useEffect, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { percent } from "../lib/words.js";
import { RennenBoard } from "../rennen/board.js";
import { CardsEditor } from "../rennen/editor.js";
import { DEFAULTS } from "../rennen/setup.js";
import { Button, Choice, IconButton, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { patiently, remark, seatName } from "./parts.js";
import { Referee, fromAddress, keepInAddress } from "./referee.js";
import { moveName } from "./words.js";

/** @import { Hint, Race } from "./types.js" */

loadStyles("table/table.css");

const MOST_RISK = 3;
const NAMES = ["Blue", "Red", "Green", "Yellow"];

/** @param {string[]} track @param {number} players @returns {Race} */
const atStart = (track, players) => ({
  track,
  markers: range(players).map(() => 0),
  risk: range(players).map(() => MOST_RISK),
  turn: 0,
  moves: [],
});

export function Screen() {
  const [race, setRace] = useState(() => readLink(fromAddress("rennen")));
  const [editing, setEditing] = useState(() => !fromAddress("rennen").size);
  const record = writeRecord(race);
  const body = { record };
  const position = useLoaded(
    async () => ({ ...(await api("/coach/position", { body })), record }),
    [record],
  );
  const advice = useLoaded(
    async () => ({ ...(await api("/coach/race", { body, signal: patiently() })), record }),
    [record],
  );
  const { view, turn } = position.value ?? {};
  const isCurrent = position.value?.record === record;
  const { odds, hint } =
    advice.value?.record === record ? advice.value : { odds: null, hint: null };
  const lately = turn ? { ...race, ...turn } : atStart(DEFAULTS.track, 2);
  useEffect(() => void (isCurrent && keepInAddress("rennen", writeLink(lately))), [position.value]);

  const error = position.error ?? advice.error;
  const undo = () => setRace({ ...race, moves: race.moves.slice(0, -1) });
  const controls = [
    race.moves.length > 0 && h(IconButton, { label: "Undo", icon: "undo", onClick: undo }),
    h(IconButton, { label: "Set up the race", icon: "grid", onClick: () => setEditing(true) }),
  ];
  const said = error
    ? {
        tone: "blunder",
        title: "There is no ruling",
        text: error.message.replace(/^Line \d+: /, ""),
      }
    : counsel(hint, view);
  return h(
    Referee,
    { game: "rennen", onClear: () => setRace(atStart(lately.track, lately.markers.length)) },
    div(
      "stage",
      remark({ ...said, controls }),
      view && [
        oddsBar(odds, view.markers.length),
        h(RennenBoard, {
          view,
          names: NAMES,
          realDice: true,
          moves: isCurrent ? view.legal_moves : [],
          onMove: (move) => setRace({ ...race, moves: [...race.moves, move] }),
          highlights: hint ? { moves: { [hint.moves[0].move]: "best" } } : undefined,
        }),
      ],
    ),
    editing &&
      (view || error) &&
      h(SetUp, {
        start: { ...lately, moves: [] },
        onSave: setRace,
        onClose: () => setEditing(false),
      }),
  );
}

/** @param {Hint | null} hint @param {import("../rennen/types.js").RennenView | undefined} view */
function counsel(hint, view) {
  if (view?.player === null) {
    return {
      title: view.winner === null ? "A draw" : `${NAMES[view.winner]} wins`,
      text: "Clear it to race again.",
    };
  }
  if (!hint) return { title: "Working out the odds…", text: "" };
  const figures = hint.moves.map(
    ({ move, win }) => `${moveName(move, NAMES)} ${(100 * win).toFixed(1)}%`,
  );
  return { title: figures.join(" · "), text: hint.moves[0].reason };
}

/** @param {{ win: number[], exact: boolean, basis: string } | null} odds @param {number} players */
function oddsBar(odds, players) {
  const seats = range(players);
  return h(
    "div",
    { class: "odds", title: odds?.basis },
    div(
      "bar",
      odds?.win.map((win, seat) => h("span", { class: `seat-${seat}`, style: { flexGrow: win } })),
    ),
    div(
      "row spread key",
      seats.map((seat) =>
        span("", seatName(NAMES[seat], seat), ` ${odds ? percent(odds.win[seat]) : "…"}`),
      ),
      odds && span("tag", odds.exact ? "Exact" : "Estimate"),
    ),
  );
}

/** @param {{ start: Race, onSave: (race: Race) => void, onClose: () => void }} props */
function SetUp({ start, onSave, onClose }) {
  const [race, setRace] = useState(start);
  const { track, markers, risk, turn } = race;
  /** @param {number} length @param {(value: number) => string} name @returns {[number, string][]} */
  const upTo = (length, name = String) => range(length).map((value) => [value, name(value)]);
  const racers = markers.map((marker, seat) =>
    div(
      "pair",
      h(Select, {
        label: `${NAMES[seat]}'s marker`,
        value: marker,
        options: upTo(track.length, (card) => (card ? `Card ${card}` : "Start")),
        onChange: (card) =>
          setRace({
            ...race,
            markers: markers.with(seat, card),
            risk: card ? risk : risk.with(seat, MOST_RISK),
          }),
      }),
      h(Select, {
        label: `${NAMES[seat]}'s risk markers`,
        value: risk[seat],
        options: upTo(MOST_RISK + 1).slice(marker ? 0 : MOST_RISK),
        onChange: (held) => setRace({ ...race, risk: risk.with(seat, held) }),
      }),
    ),
  );
  function save() {
    onSave(race);
    onClose();
  }
  return h(
    Dialog,
    { title: "Set up the race", wide: true, onClose },
    p("muted", "Pick each card and make it match yours. The last one is the finish."),
    h(CardsEditor, {
      label: "Track",
      cards: track,
      allowed: "any",
      finish: true,
      onChange: (cards) => setRace({ ...race, track: cards }),
    }),
    h(Choice, {
      label: "Players",
      value: markers.length,
      options: upTo(NAMES.length + 1).slice(2),
      onChange: (players) => setRace(atStart(track, players)),
    }),
    racers,
    h(Choice, {
      label: "To play",
      value: turn,
      options: upTo(markers.length, (seat) => NAMES[seat]),
      onChange: (seat) => setRace({ ...race, turn: seat }),
    }),
    h(Button, { label: "Race", kind: "primary", onClick: save }),
  );
}

/** The server checks it, and names any fault. @param {URLSearchParams} link @returns {Race} */
function readLink(link) {
  /** @param {string} name */
  const items = (name) => link.get(name)?.split("-").filter(Boolean);
  const start = atStart(items("track") ?? DEFAULTS.track, items("markers")?.length ?? 2);
  return {
    track: start.track,
    markers: items("markers")?.map(Number) ?? start.markers,
    risk: items("risk")?.map(Number) ?? start.risk,
    turn: Number(link.get("turn")),
    moves: items("moves") ?? [],
  };
}

/** @param {Race} race */
const writeLink = (race) =>
  Object.entries(race)
    .map(
      ([name, value]) =>
        `${name}=${[value].flat().join("-").replaceAll(" = ", "=").replaceAll(" ", "+")}`,
    )
    .join("&");

/** @param {Race} race */
const writeRecord = ({ track, markers, risk, turn, moves }) =>
  [
    "Game: rennen",
    `Players: ${markers.length}`,
    `Track: ${track.join(" ")}`,
    `Markers: ${markers.join(" ")}`,
    `Risk: ${risk.join(" ")}`,
    `Turn: ${"ABCD"[turn] ?? turn}`,
    "Moves:",
    ...moves,
  ].join("\n");
