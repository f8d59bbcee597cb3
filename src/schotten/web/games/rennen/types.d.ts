// A race as `View.to_dict()` gives it. Position n is `track[n - 1]`.

import type { View } from "../../types.js";

export type Face = number | "green" | "red";

/** What comes of a roll. */
export interface Consequence {
  /** Where a failure leaves both pieces. */
  fallback: number;
  /** Risk markers that a pass wins back. */
  reward: number;
}

export interface Roll extends Consequence {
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
  /** Its sentences in deeds.ftl, unless they are its action and its outcome. */
  says?: string[];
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
  /** The positions that any doublet passes. */
  doublets: number[];
  most_risk: number;
  markers: number[];
  scotsmen: number[];
  risk: number[];
  phase: "start" | "passed" | "secured" | "short" | "over";
  rolls: Roll[];
  pending: (Consequence & { total: number; needed: number; chance: number }) | null;
  courage: boolean;
  catch_up: boolean;
  ranking: number[];
  /** By seat, its place once that is settled. */
  standings: (number | null)[];
  left: number[];
  history: RaceEvent[];
}
