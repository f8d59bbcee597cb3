// What has happened: written out, spoken to a screen reader, and heard.

import { classes, h, span, useLayoutEffect, useRef } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { YOU } from "../lib/words.js";
import { announce, notify } from "../ui/notices.js";

/** @import { LogLine, State } from "../types.js" */

const MOST_LINES = 400;
const MOST_SPOKEN = 5;
const TOLD_BY_THE_GAME = new Set(["resign", "time", "forfeit"]);

/** The server calls a nameless player "Player A", which the page never does to their face.
 * @type {Record<string, string | undefined>} */
const ABOUT_YOU = {
  joined: "You joined the table.",
  stand_in: "A bot took over for you.",
  returned: "You are back.",
  takeback: "You took a move back.",
  rematch: "You asked for a rematch.",
  moved_device: "You moved to another device.",
  resign: "You resigned.",
  time: "You ran out of time.",
};

/** @param {State["events"][number]} event @param {string[]} names */
const wording = ({ kind, seat, text }, names) =>
  (seat !== null && names[seat] === YOU && ABOUT_YOU[kind]) || text;

/** @param {{ lines: LogLine[], events: State["events"], names: string[] }} props */
export function Log({ lines, events, names }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const told = useRef(lines);
  const placed = useRef(/** @type {Map<number, number>} */ (new Map()));
  useLayoutEffect(() => {
    tell(lines.slice(sharedStart(told.current, lines)));
    told.current = lines;
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines.length, lines.at(-1)?.text, events.at(-1)?.n]);

  // The table's announcements go after the line that was the last when they came.
  for (const { n, version } of events) {
    const arrived = placed.current.get(n) ?? (version <= 1 ? 0 : lines.length);
    placed.current.set(n, Math.min(arrived, lines.length));
  }
  const items = [
    ...lines.map((line, index) => ({ place: index, item: entry(line, index) })).slice(-MOST_LINES),
    ...events
      .filter(({ kind }) => !TOLD_BY_THE_GAME.has(kind))
      .map((event) => ({
        place: (placed.current.get(event.n) ?? 0) - 0.5,
        item: h("li", { class: "event", key: `event ${event.n}` }, wording(event, names)),
      })),
  ].toSorted((a, b) => a.place - b.place);
  const list = items.map(({ item }) => item);
  return h(
    "div",
    { class: "log", ref: box, tabIndex: 0, role: "group", "aria-label": "Log" },
    list.length ? h("ol", { class: "plain" }, list) : span("hint", "Moves will be listed here."),
  );
}

/** @param {LogLine} line @param {number} key */
const entry = ({ seat, text, detail, strong, spokenOnly }, key) =>
  !spokenOnly &&
  h(
    "li",
    { key, class: classes(seat !== null && `by seat-${seat}`, strong && "strong") },
    text,
    detail && span("hint", detail),
  );

/** @param {LogLine[]} before @param {LogLine[]} now */
function sharedStart(before, now) {
  const differs = now.findIndex((line, index) => line.text !== before[index]?.text);
  return differs < 0 ? now.length : differs;
}

/** @param {LogLine[]} fresh */
function tell(fresh) {
  const latest = fresh.slice(-MOST_SPOKEN);
  for (const { text, detail } of latest) announce(detail ? `${text} ${detail}` : text);
  for (const sound of new Set(latest.map((line) => line.sound))) if (sound) playSound(sound);
}

/** Shows the table's announcements as they come, unless I caused them.
 * @param {State} state @param {string[]} names */
export function useAnnouncements(state, names) {
  const last = state.events.at(-1);
  const seen = useRef(last?.n);
  useLayoutEffect(() => {
    if (!last || seen.current === last.n) return;
    seen.current = last.n;
    const mine = last.seat === null || state.you.includes(last.seat);
    if (mine || !state.separate) announce(wording(last, names));
    else notify(last.text);
  }, [last?.n]);
}
