// The data that the server sends, and what a game's module gives the table.

import type { ComponentChildren, ComponentType } from "preact";
import type { LoadPanel } from "./platform/hooks.js";
import type { Sound } from "./platform/sound.js";

export type GameName = "totten" | "rennen";

export interface Box {
  whites: string[];
  finish: string;
  reds: string[];
}

/** One option of a game, as the server describes it. */
export interface GameOption {
  name: string;
  kind: "flag" | "choice" | "number" | "cards" | "box";
  default: unknown;
  label: string;
  help: string;
  choices: string[];
  least: number | null;
  most: number | null;
}

/** The numbers for laying out cards before there is a view. */
export interface Pieces {
  hand: number;
  hand_with_tactics: number;
  side: number;
  side_with: Record<string, number>;
  one_a_side: string[];
  risk: number;
  reds: number;
  numbers: [number, number];
}

export interface Info {
  games: Record<GameName, { title: string; players: [number, number]; options: GameOption[] }>;
  pieces: Pieces;
  bots: string[];
  address: string | null;
  box: Box;
  limits: { name: number; rounds: number };
}

export interface View {
  game: GameName;
  seat: number | null;
  player: number | null;
  winner: number | null;
  legal_moves: string[];
  /** In a match. */
  round?: number;
  rounds?: number;
}

export interface SeatName {
  kind: "person" | "bot" | "open";
  name: string | null;
  /** Beside a person: the bot that stands in for them. */
  bot: string | null;
}

export interface Seat extends SeatName {
  connected: boolean;
  /** The club's player who holds it, and who may take it: one of them, or "*" for any. */
  member: string | null;
  open_to: string | null;
  replaceable_in: number | null;
}

export interface Clock {
  seconds: number;
  timeout: "lose" | "bot";
  per: "turn" | "game";
  increment: number;
  /** What each seat's clock shows at the start of its turn. */
  by_seat: number[];
  seat: number | null;
  left: number | null;
  /** It waits until the player has seen the position. */
  held: boolean;
  /** Seconds until a hold ends by itself, if it does. */
  starts_in: number | null;
}

export interface TableEvent {
  n: number;
  kind: string;
  seat: number | null;
  text: string;
  /** Older tables lack it. */
  text_says?: import("./games/common/messages.js").Message;
  /** The round, and the length of its history, at the time. Older tables lack them. */
  round: number | null;
  at: number | null;
}

/** By seat, from 1. Only a finished race for places has them. */
export type Places = (number | null)[] | null;

export interface State<V = View> {
  id: string;
  game: GameName;
  version: number;
  revision: number;
  status: "waiting" | "playing" | "over";
  /** Over with no result. */
  aborted: boolean;
  aborted_by: number[];
  options: Record<string, any>;
  separate: boolean;
  rated: boolean;
  /** Whether the club's lobby shows it. */
  listed: boolean;
  tournament: string | null;
  you: number[];
  seats: Seat[];
  spectators: number;
  /** Null while the table is waiting, which no board is shown for. */
  view: V;
  /** The spectator's view, where one device holds several seats. */
  public?: V;
  /** The seats that have neither finished nor left. */
  in_play: number[];
  places: Places;
  clock: Clock | null;
  pace: number;
  bot_status: "thinking" | "stuck" | null;
  /** `ready`: the server waits to hear that the position is in sight. */
  can: Record<
    "takeback" | "resign" | "abort" | "ready" | "rematch" | "record" | "cancel" | "leave",
    boolean
  >;
  rematch: { offers: number[]; awaited: number[]; next: string | null };
  events: TableEvent[];
  /** Added on arrival, by `performance.now()`: countdowns start from it. */
  received: number;
}

export interface Refusal {
  error: string;
  message: string;
  message_says?: import("./games/common/messages.js").Message;
}

export interface GameSummary {
  id: string;
  /** Which of the tokens sent holds it; null if the seat has moved elsewhere. */
  token: number | null;
  game: GameName;
  options: Record<string, any>;
  status: State["status"];
  aborted: boolean;
  separate: boolean;
  seats: SeatName[];
  you: number[];
  player: number | null;
  winner: number | null;
  places: Places;
  /** The seats whose answer an offer of a rematch waits for. */
  rematch_awaited: number[];
  helped: ("hint" | "tutor" | "takeback")[];
  moves: number;
  version: number;
  updated: number;
}

/** A live table: its latest state, and the ways to act on it. */
export interface Table<V = View> {
  state: State<V>;
  names: string[];
  token: string | null;
  /** Whether a person on this device is to act. */
  myTurn: boolean;
  guided: boolean;
  /** Whether the connection is down. */
  lost: boolean;
  /** The spectator's last view of round n is at n - 1: undefined until fetched, null if that failed. */
  rounds: (V | null | undefined)[];
  /** Set while the player has yet to dismiss the news that the server went back. */
  dismissSetback: (() => void) | null;
  /** A move that was sent and is not yet in `state`. */
  pending: string | null;
  play(move: string): void;
  act(route: string, body?: object, method?: string): Promise<void>;
}

/** What a board should point out. */
export interface Highlights {
  /** By move text: a short label such as "61%", or "" for none. */
  moves?: Record<string, string>;
  /** The labels to show instead once a card is picked. */
  picked?: Record<string, string>;
  /** The near seat's chance of ending with each stone. */
  stones?: number[];
  /** The one of them that is shown as a fault. */
  worse?: string;
  /** Stone numbers in Totten, track positions in Rennen. */
  places?: number[];
  /** By stone number: something to draw in its lane. */
  notes?: Record<number, ComponentChildren>;
}

/** A board draws a view and offers exactly the moves that it is handed. */
export interface BoardProps<V> {
  view: V;
  moves: string[];
  onMove(move: string): void;
  names: string[];
  highlights?: Highlights;
  /** Draws a seat's name plate; a plain one by default. */
  plate?(seat: number): ComponentChildren;
  /** Shown in place of the player's controls, such as a result. */
  overlay?: ComponentChildren;
  /** Further buttons, within reach of the player's controls. */
  tools?: ComponentChildren;
}

export interface LogLine {
  seat: number | null;
  text: string;
  /** A second, quieter sentence. */
  detail?: string;
  strong?: boolean;
  /** For what the eye sees anyway, such as the card just drawn. */
  spokenOnly?: boolean;
  sound?: Sound;
}

/** A line with its place in the game: the round, and the index in that round's history. */
export interface PlacedLine extends LogLine {
  round: number;
  at: number;
}

export interface PlayProps<V> {
  table: Table<V>;
  result: ComponentChildren;
  tools: ComponentChildren;
  highlights?: Highlights;
}

/** What other features add to a table: in place of a listed one's waiting room, and beside the board. */
export type Panels = Record<"waiting" | "aside", LoadPanel>;

/** Calls `proceed` unless the player thinks again. */
export type Consider = (move: string, proceed: (move: string) => void) => void;

export interface HintProps {
  table: Table<any>;
  /** Marks moves on the board until the game moves on. */
  highlight(highlights: Highlights | undefined): void;
}

/** What was chosen in a set-up: each option by name, and whatever a game's own fields keep. */
export type Rules = Record<string, any>;

export interface FieldProps {
  option: GameOption;
  value: any;
  set(value: unknown): void;
  rules: Rules;
  info: Info;
  onChange(change: Rules): void;
  /** Rejects with the reason if the rules don't allow these options. */
  check(options: object): Promise<unknown>;
}

/** What `totten/setup.js` and `rennen/setup.js` export. */
export interface SetupModule {
  /** By option: a field in place of the usual one, or null where another field covers it. */
  FIELDS: Record<string, ComponentType<FieldProps> | null>;
  /** The values of the options that its fields keep in another form. */
  options?(rules: Rules, info: Info): object;
}

/** What `features/table/totten.js` and `rennen.js` export. */
export interface GameModule {
  Play: ComponentType<PlayProps<any>>;
  Aside?: ComponentType<{ table: Table<any> }>;
  narrate(view: any, names: string[], rounds: Table<any>["rounds"]): PlacedLine[];
  /** How a finished game ended, in a sentence. */
  summarise(view: any, names: string[], places: Places): string;
}
