// What the browser remembers. If it refuses to store anything, a reload only costs the seat.
import type { Identity } from "./core";
import type { Answers } from "./questions";
import type { Conversation } from "./view";

type Store = "localStorage" | "sessionStorage";

const seatLifeMs = 30 * 24 * 3600 * 1000; // No match is kept open for so long.

export function read(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`baize:${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function write(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`baize:${key}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}

export const lastName = (): string => (read("localStorage", "name") as string | null) ?? "";

export function keepName(name: string): void {
  write("localStorage", "name", name);
}

/** The server's create key, as it was last accepted. */
export const lastKey = (): string => (read("localStorage", "key") as string | null) ?? "";

export function keepKey(key: string): void {
  write("localStorage", "key", key);
}

/** The home page's answers, for a player who comes Back to it. A browser restores no fields that a script made. */
export const keptAnswers = (): Answers => ({ ...(history.state as Answers | null) });

export function keepAnswers(answers: Answers): void {
  history.replaceState(answers, "");
}

/** Who this tab is in a match. Each tab has its own, so two can be two players. */
export const tabIdentity = (code: string): Identity | null => read("sessionStorage", code) as Identity | null;

export function keepTabIdentity(code: string, identity: Identity | null): void {
  write("sessionStorage", code, identity);
}

/** Whether the page that had this tab's identity never let go of it: it crashed, or this tab is a copy of its tab. */
export const identityInUse = (code: string): boolean => read("sessionStorage", `${code}:in-use`) === true;

export function useIdentityWhileOpen(code: string): void {
  const mark = (inUse: boolean) => write("sessionStorage", `${code}:in-use`, inUse);
  window.addEventListener("pageshow", () => mark(true));
  window.addEventListener("pagehide", () => mark(false));
  mark(true);
}

/** The server keeps no chat, so a tab keeps what it has heard, and the line that is being typed. */
export interface KeptChat extends Conversation {
  draft: string;
}

export const keptChat = (code: string): KeptChat | null => read("sessionStorage", `${code}:chat`) as KeptChat | null;

export function keepChat(code: string, chat: KeptChat): void {
  write("sessionStorage", `${code}:chat`, chat);
}

interface Seat extends Identity {
  code: string;
  takenAt: number;
}

const allSeats = () => (read("localStorage", "seats") as Seat[] | null) ?? [];

/** The matches in which any tab of this browser has had a seat, the latest first. */
export const matchesSatAt = (): string[] => [...new Set(allSeats().map(({ code }) => code).reverse())];

/** Those seats in one match, the latest first. */
export const seatsIn = (code: string): Identity[] => allSeats().filter((seat) => seat.code === code).reverse();

export function forgetSeats(gone: (seat: Seat) => boolean): void {
  write("localStorage", "seats", allSeats().filter((seat) => !gone(seat)));
}

export function keepSeat(code: string, identity: Identity): void {
  forgetSeats((seat) => seat.token === identity.token || seat.takenAt < Date.now() - seatLifeMs);
  write("localStorage", "seats", [...allSeats(), { ...identity, code, takenAt: Date.now() }]);
}
