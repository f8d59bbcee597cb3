// What the coach's routes answer. Chances are shares of one win; lists go by seat.

export interface Option {
  move: string;
  win: number;
  /** In a Totten hint: how far `win` may be off, 19 times in 20. */
  margin?: number;
  reason: string;
}

export interface Hint {
  moves: Option[];
  exact: boolean;
  basis: string;
  /** The best place that is left in a race. */
  place: number;
  /** In Totten: each side's chance of ending with each stone, and the opponent's likely cards. */
  stones?: number[];
  rival_stones?: number[];
  rival_cards?: { card: string; chance: number }[];
}

export interface Decision {
  played: Option;
  best: Option;
  loss: number;
  mark: "mistake" | "blunder" | null;
  /** These six are null unless the move is explained. `title` is the theme's. */
  theme: string | null;
  title: string | null;
  why: string | null;
  as_good: string[] | null;
  stones: Record<Compared, number[]> | null;
  /** The stones, or the cards of the track, that `why` speaks of. */
  focus: number[] | null;
  /** Null for the best move. */
  after: Record<Compared, Preview> | null;
}

export type Compared = "played" | "best";

/** What a move changes in a view, and adds to its history. A `lucky` one had the best dice. */
export interface Preview {
  view: object;
  events: object[];
  lucky: boolean;
}

export interface Step {
  seat: number;
  move: string;
  /** As the record has it, with any cards that it drew. */
  line: string;
  /** In a study: the index of its move on the analysis board. */
  place?: number;
  /** Each seat's chance as it could know it. Null while an unnamed draw keeps it from being known. */
  win: number[] | null;
  /** Null for a move from an unknown hand, as is `luck`. */
  loss: number | null;
  luck: number | null;
  /** The deal, draw or roll that brought the luck. */
  event: string | null;
  decision: Decision | null;
  theme: string | null;
  /** The index of the first mistake that missed the same move. */
  repeats: number | null;
  /** It lacks its history, which is the first `events` of the last view's. */
  view: any;
  events: number;
}

/** Null stands for what an unknown hand or an unfinished game leaves open. */
export interface Account {
  opening: number;
  luck: number | null;
  rivals_luck: number | null;
  errors: number | null;
  rivals_errors: number | null;
  conceded: number;
  remainder: number | null;
  result: number | null;
  decisions: number | null;
  error_rate: number | null;
}

/** Of one part of a game: a round of a match, or a place in a race. */
export interface Review {
  parts: string[];
  parts_says: import("./messages.js").Message[];
  /** The record before the first step. */
  start: string;
  steps: Step[];
  end: any;
  result: number[] | null;
  /** The seats whose hand is unknown. */
  unknown: number[];
  /** The index of the first move whose unnamed draw has left a known hand's moves unjudged. */
  unnamed: number | null;
  accounts: Account[];
  verdict: {
    play: string;
    luck: string | null;
    result: string;
    moments: { step: number; kind: "move" | "luck"; shift: number[] }[];
  };
  /** By seat and term: its share in all that moved the chance, in percent. */
  weights: Record<string, number | null>[];
  ratings: ({ estimate: number; low: number; high: number; level: string; text: string } | null)[];
  scores: (import("../../client/progress.js").Score | null)[];
  basis: string;
}

export interface Verdict {
  stone: number;
  claimant: number | null;
  reason: string;
  completion: string[];
}

/** A position at the start of a turn, and the moves since. */
export interface Race {
  track: string[];
  markers: number[];
  risk: number[];
  turn: number;
  moves: string[];
}
