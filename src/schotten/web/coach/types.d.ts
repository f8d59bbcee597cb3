// What the coach's routes answer. Chances are shares of one win; lists go by seat.

import type { GameName } from "../types.js";

export interface Option {
  move: string;
  win: number;
  reason: string;
}

export interface Hint {
  moves: Option[];
  exact: boolean;
  basis: string;
  /** The best place that is left in a race. */
  place: number;
}

export interface Decision {
  played: Option;
  best: Option;
  loss: number;
  mark: "mistake" | "blunder" | null;
}

/** A try at a puzzle. `reply` beats it, where that is proved. */
export interface Attempt extends Decision {
  reply: Option | null;
}

export interface Step {
  seat: number;
  move: string;
  win: number[];
  luck: number;
  /** The deal, draw or roll that brought the luck. */
  event: string | null;
  decision: Decision | null;
  /** It lacks its history, which is the first `events` of the last view's. */
  view: any;
  events: number;
}

export interface Account {
  opening: number;
  luck: number;
  rivals_luck: number;
  errors: number;
  rivals_errors: number;
  conceded: number;
  remainder: number;
  result: number;
  decisions: number;
  error_rate: number;
}

/** Of one part of a game: a round of a match, or a place in a race. */
export interface Review {
  parts: string[];
  /** The record before the first step. */
  start: string;
  steps: Step[];
  end: any;
  result: number[];
  accounts: Account[];
  unexplained: string;
  basis: string;
}

export interface Blunder {
  game: GameName;
  record: string;
  move: string;
  loss: number;
  /** Seconds since 1970. */
  time: number;
  mended?: boolean;
}

export interface PuzzleHeading {
  id: string;
  grade: "easy" | "medium" | "hard";
  turns: number;
}

export interface Verdict {
  stone: number;
  claimant: number | null;
  reason: string;
  completion: string[];
}

/** A stone as the referee is told it. */
export interface Laid {
  sides: string[][];
  modes: string[];
  /** Counts only while both sides are complete. */
  first: number;
  /** The size of the sides when `first` was settled, or 0. A corrected card leaves it settled. */
  settled: number;
}

export interface Layout {
  tactics: boolean;
  stones: Laid[];
  discard: string[];
}

/** A position at the start of a turn, and the moves since. */
export interface Race {
  track: string[];
  markers: number[];
  risk: number[];
  turn: number;
  moves: string[];
}
