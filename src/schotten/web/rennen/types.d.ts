// A race as `View.to_dict()` gives it. Position n is `track[n - 1]`.

import type { View } from "../types.js";

export type Face = number | "green" | "red";

export interface Roll {
  move: string;
  card: number;
  yellow: boolean;
  opponent: number | null;
  needed: number | null;
  doublets: boolean;
  chance: number;
  chance_with_risk: number;
}

export interface RaceEvent {
  seat: number;
  action: string;
  outcome: string;
  card: number | null;
  needed: number | null;
  reward: number;
  scotsman: number;
  marker: number;
  yellow: boolean;
  opponent: number | null;
  dice: number[] | null;
  opponent_dice: number[] | null;
  face: Face | null;
  /** Passed only by being one. */
  doublet?: boolean;
  jump?: number;
}

export interface RennenView extends View {
  track: string[];
  explanations: string[];
  markers: number[];
  scotsmen: number[];
  risk: number[];
  phase: "start" | "passed" | "secured" | "short" | "over";
  rolls: Roll[];
  pending: { total: number; needed: number; chance: number; yellow: boolean } | null;
  courage: boolean;
  catch_up: boolean;
  ranking: number[];
  left: number[];
  history: RaceEvent[];
}
