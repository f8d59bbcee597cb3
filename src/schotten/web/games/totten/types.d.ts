// A round as `View.to_dict()` gives it. Stone n is `stones[n - 1]`; pairs are per seat.

import type { ComponentChildren } from "preact";
import type { BoardProps, View } from "../../types.js";

export type Deck = "clan" | "tactic";

export interface Stone {
  cards: string[][];
  modes: string[];
  first: number | null;
  owner: number | null;
  size: number;
  formations: ({ name: string; sum: number } | null)[];
  /** Why its claim stands. */
  reason: string | null;
}

export interface RoundEvent {
  /** Its sentence in deeds.ftl, unless that is its kind. Empty if it has none. */
  says?: string;
  seat: number;
  kind: string;
  automatic: boolean;
  card?: string;
  stone?: number;
  target?: string;
  origin?: number;
  deck?: Deck;
  reason?: string;
  /** A resignation of the match, not just the round. */
  whole?: boolean;
}

export interface RoundResult {
  winner: number | null;
  ending: string;
  stones: number[];
  scores: number[];
}

export interface TottenView extends View {
  rules: { tactics: boolean; expert: boolean; claims: "auto" | "manual"; battle_line: boolean };
  phase: "play" | "recruit" | "return" | "claim" | "draw" | "over";
  hand: string[];
  hand_sizes: number[];
  decks: Record<Deck, number>;
  /** The cards that this seat has put back, each under `depth` others. */
  known_in_decks: { card: string; deck: Deck; depth: number }[];
  known_in_other_hand: string[];
  discard: string[];
  stones: Stone[];
  tactics_played: number[];
  tactics_held: number[];
  jokers_played: boolean[];
  /** By card in hand, why it has no move. */
  refusals: Record<string, string>;
  /** By playable ruse, the seat whose cards it takes. */
  target_sides: Record<string, number>;
  draws_left: number;
  returns_left: number;
  result: RoundResult | null;
  history: RoundEvent[];
  /** The rest is there in a match only. */
  round?: number;
  rounds?: number;
  scores?: number[];
  results?: RoundResult[];
  previous_stones?: Stone[] | null;
}

export interface Props extends BoardProps<TottenView> {
  /** The seat at the bottom; by default the view's own. */
  near?: number;
  /** The seat whose known cards the view has; by default its own. */
  knower?: number | null;
  /** Replaces what a click on a stone does when it makes no move. */
  onStone?(number: number): void;
  /** Replaces all that lies under the stones. */
  controls?(parts: import("./field.js").Props & { cards: string[] }): ComponentChildren;
}
