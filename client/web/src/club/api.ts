// The club's routes. proto/baize/v1/club.proto has these shapes, and docs/club-api.md the routes.
import { request, root } from "../api";
import { member, type CalledTable, type Player } from "../member";

export interface Rating {
  rating: number;
  deviation: number;
  provisional: boolean;
  matches: number;
}

export interface GameRecord {
  game: string;
  rating?: Rating;
  graph: { time: number; rating: number }[];
  matches: number;
  wins: number;
  racks: number;
  shots: number;
  pots: number;
  fouls: number;
  run_outs: number;
}

export interface PastMatch {
  code: string;
  first_shot: number;
  time: number;
  game: string;
  opponent: Player;
  won: boolean;
  scores: number[];
  how: string;
  rating_change?: number;
}

export interface Profile {
  player: Player;
  joined: number;
  games: GameRecord[];
  rivals: { player: Player; wins: number; losses: number }[];
  matches: PastMatch[];
  next: string;
}

export interface Entrant {
  player: Player;
  seed: number;
  rating: number;
  handicap: number;
  withdrawn: boolean;
  place: number;
  wins: number;
  losses: number;
  racks_for: number;
  racks_against: number;
}

export interface Side {
  player?: Player;
  seed: number;
  bye: boolean;
  source: string;
  score: number;
  head_start: number;
  won: boolean;
}

export interface Fixture {
  number: number;
  part: "winners" | "losers" | "finals" | "league";
  round: number;
  round_name: string;
  sides: Side[];
  state: "waiting" | "playing" | "decided" | "bye" | "unneeded";
  how: string;
  code: string;
  race_to: number;
}

export interface Plan {
  name: string;
  format: string;
  settings: { game: string; rated: boolean; forfeit_after: number; pool: { race_to: number; shot_clock: number } };
  final_race_to: number;
  losers_race_to: number;
  seeding: string;
  handicaps: string;
}

export interface ClubEvent {
  id: string;
  revision: number;
  you: { organiser: boolean; table?: CalledTable };
  plan: Plan;
  organiser: Player;
  state: "open" | "running" | "finished" | "cancelled";
  entrants: Entrant[];
  fixtures: Fixture[];
  winner?: Player;
  round: number;
  rounds: number;
}

export const formats: Record<string, string> = {
  "single-elimination": "Single elimination",
  "double-elimination": "Double elimination",
  "round-robin": "Round robin",
};

interface Asking {
  body?: object;
  /** The create key or the admin key. */
  key?: string;
  headers?: Record<string, string>;
  patienceMs?: number;
}

export const routeUrl = (path: string): URL => new URL(`v1/${path}`, root);

/** An answer with no content is `undefined`. Another site's page can neither read the keys nor send these headers. */
export function ask<T = undefined>(method: string, path: string, asking: Asking = {}): Promise<T> {
  const playerKey = member()?.key;
  const headers = {
    ...(asking.body && { "Content-Type": "application/json" }),
    ...(asking.key && { Authorization: `Bearer ${asking.key}` }),
    ...(playerKey && { "Baize-Player": playerKey }),
    ...asking.headers,
  };
  const read = async (answer: Response) => (answer.status === 204 ? undefined : await answer.json()) as T;
  const body = asking.body && JSON.stringify(asking.body);
  // A page that is closing can still leave the queue.
  return request(routeUrl(path), read, { method, headers, body, keepalive: method === "DELETE" }, asking.patienceMs);
}

/** 128 random bits. */
export function drawSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
