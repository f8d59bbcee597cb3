// The data that the club's routes send.

import type { Pool } from "../../platform/words.js";
import type { GameName } from "../../types.js";

export interface Player {
  id: string;
  name: string;
  bot: boolean;
}

export interface Rating {
  rating: number;
  deviation: number;
  games: number;
}

export interface Timing {
  seconds: number;
  per: "turn" | "game";
  increment?: number;
}

export interface ListedTable {
  id: string;
  game: GameName;
  options: Record<string, any>;
  clock: Timing | null;
  rated: boolean;
  seats: number;
  players: { id: string | null; name: string | null; bot: string | null; rating: number | null }[];
}

export interface Me {
  club: { name: string | null; asks_code: boolean; push: boolean; here: number; legal: string[] };
  player: Player | null;
  banned?: boolean;
  device?: string;
  /** Who has declined a challenge of mine, until I am told. */
  declined?: { id: string; name: string }[];
  /** The tables at which others wait for my move, and those that a tournament calls me to. */
  turns?: string[];
  called?: string[];
  challenges?: ListedTable[];
  /** The lobby's tables at which I sit and wait. */
  offers?: ListedTable[];
  rounds?: { tournament: string; round: number; bye: boolean }[];
}

export type Status = "waiting" | "playing" | "over";

export interface Lobby {
  open: ListedTable[];
  live: ListedTable[];
  here: (Player & { playing: boolean })[];
  count: number;
  said: { time: number; name: string; phrase: string }[];
  tournaments: ListedTournament[];
}

export interface ListedTournament {
  id: string;
  name: string;
  game: GameName;
  options: Record<string, any>;
  status: Status;
  players: number;
  created?: number;
}

export interface Rival {
  id: string | null;
  name: string;
  bot: boolean;
  wins: number;
  draws: number;
  losses: number;
}

export interface Profile extends Player {
  ratings: Record<Pool, Rating>;
  graphs: Record<Pool, (Rating & { aborted: boolean })[]>;
  rivals: Record<Pool, Rival[]>;
}

export interface Pairing {
  players: string[];
  table: string | null;
  places: number[] | null;
  forfeited: boolean;
}

export interface Standing {
  player: string;
  name: string | null;
  bot: boolean;
  guest: boolean;
  withdrawn: boolean;
  rank: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
}

export interface Tournament {
  id: string;
  name: string;
  game: GameName;
  format: "swiss" | "round-robin";
  options: Record<string, any>;
  clock: Timing;
  wait: number;
  rated: boolean;
  real_cards: boolean;
  seats: number;
  director: string | null;
  director_name: string | null;
  /** The id and name of each player whom the director has removed. */
  barred: [string, string][];
  status: Status;
  planned_rounds: number | null;
  next_round_in: number | null;
  rounds: Pairing[][];
  standings: Standing[];
  /** Added on arrival, by `performance.now()`. */
  received: number;
}
