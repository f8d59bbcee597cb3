// What the analysis board holds, and what its routes answer.

import type { Hint, Race } from "../common/types.js";

/** A start and the lines played from it. Lines that begin alike are one branch until they part. */
export interface Study {
  /** A record's headers. */
  start: string;
  /** Each from the first move on. The first is the main line. */
  lines: string[][];
  /** The line in view, and how many of its moves are made. */
  line: number;
  at: number;
  /** The seat that is shown as mine, unless only one hand is known. */
  me: number;
}

export interface Position {
  /** The moves made: fewer than asked for, if one of them doesn't fit. */
  at: number;
  /** Who makes each move of the line, as far as it fits. */
  seats: number[];
  /** Why the move after those doesn't fit. */
  fault?: string;
  /** The seat whose side of the table this is, if only one hand is known. */
  known: number | null;
  /** The view of the player to act. Where `guessed`, its hand is every card that they could hold. */
  view: any;
  guessed: boolean;
  moves: string[];
  /** Those of `moves` that need a stone which the board has claimed and the players may not have. */
  late: string[];
  /** The claims that may be entered beside `moves`. */
  claims: string[];
  /** Whether the board's own claim has ended the game. */
  may_go_on: boolean;
  /** If the last move drew a card without naming it. */
  draw: Draw | null;
  /** The index of the first move that did so. */
  unnamed: number | null;
  /** The records of the position and of the whole line, and for each line of that, its move's index. */
  record: string;
  whole: string;
  origins: number[];
  /** Only of a race: how it began, and how the turn in view did, with that turn's moves so far. */
  opening: Omit<Race, "track">;
  turn: Omit<Race, "track">;
}

export interface Draw {
  /** The index of the move. */
  by: number;
  /** For each card that it drew, what it could be. */
  cards: string[][];
}

export interface Figures {
  hint: Hint;
  /** In a race. Once somebody has won, `next_place` has the chances of the best `place` left. */
  odds?: { win: number[]; place?: number; next_place?: number[]; exact: boolean; basis: string };
  /** Whether the coach has stopped refining them. */
  final: boolean;
}

export interface BoardProps {
  position: Position;
  figures: Figures | undefined;
  names: string[];
  near: number;
  onMove(move: string): void;
  onDrawn(by: number, cards: string[]): void;
  onGoOn(): unknown;
}
