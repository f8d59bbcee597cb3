// What the analysis board holds, and what its routes answer.

import type { Hint } from "../coach/types.js";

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
  /** For each card that the last move drew without naming it, what it could be. */
  draws: string[][];
}

export interface Figures {
  hint: Hint;
  /** In a race. */
  odds?: { win: number[]; exact: boolean; basis: string };
  /** Whether the coach has stopped refining them. */
  final: boolean;
}

export interface BoardProps {
  position: Position;
  record: string;
  figures: Figures | undefined;
  names: string[];
  near: number;
  /** Whether to ask for the cards in `position.draws`. */
  asksDraws: boolean;
  onMove(move: string): void;
  onDrawn(cards: string[]): void;
}
