// Who this browser is in the club, and how a player is taken to the table that the club has for them.
import { json, pageUrl, Refusal, request, root, type Game } from "./api";
import { keepName, read, write } from "./storage";

export interface Player {
  id: string;
  name: string;
  state: string;
}

export interface Member {
  id: string;
  name: string;
  key: string;
}

export interface CalledTable {
  code: string;
  event: string;
}

export interface Account {
  player: Player;
  devices: { id: string; name: string; added: number; current: boolean }[];
  has_recovery_link: boolean;
  table?: CalledTable;
  events: { id: string; name: string; state: string; organiser: boolean }[];
}

export const pollMs = 2000;

export const member = (): Member | null => read("localStorage", "member") as Member | null;

export function keepMember(player: Player | null, key = ""): void {
  write("localStorage", "member", player && { id: player.id, name: player.name, key });
  if (player) keepName(player.name);
}

/** It follows a renaming, and forgets a key that opens nothing any more. */
export async function ownAccount(): Promise<Account | null> {
  const known = member();
  if (!known) return null;
  try {
    const account = await request(new URL("v1/me", root), json<Account>, { headers: { "Baize-Player": known.key } });
    if (account.player.name !== known.name) keepMember(account.player, known.key);
    return account;
  } catch (error) {
    if (!(error instanceof Refusal && error.word === "player_key_required")) throw error;
    keepMember(null);
    return null;
  }
}

/** Why this browser cannot sit under a name, or "". If the club does not answer, that is for the table to say. */
export async function claimOn(name: string): Promise<string> {
  const url = new URL(`v1/players?name=${encodeURIComponent(name)}`, root);
  const found = name ? await request(url, json<{ players?: Player[] }>, {}, 2000).catch(() => null) : null;
  const holder = found?.players?.[0];
  if (!holder || holder.id === member()?.id) return "";
  return `${holder.name} has been claimed. If that is you, add this device on the club’s page. Or choose another name.`;
}

export const playsInClub = (game: Game): boolean => game.settings.some(({ key }) => key === "pool.race_to");

// These three are set only by a press on one of our own pages, so that no link can set them.

export const agreesToRating = (code: string): boolean => read("sessionStorage", `${code}:rated`) === true;
export const agreeToRating = (code: string, agrees: boolean): void => write("sessionStorage", `${code}:rated`, agrees);
export const awaitTables = (awaited: boolean): void => write("localStorage", "awaits-tables", awaited);

export function playNow(game: string, rated: boolean): void {
  write("sessionStorage", "seek", { game, rated });
  location.assign(new URL("club/play", root));
}

/** The event that a match belongs to, if this tab was taken to it from one. */
export const eventOf = (code: string): string => (read("sessionStorage", `${code}:event`) as string | null) ?? "";

export function goToTable({ code, event }: CalledTable): void {
  write("localStorage", "taken-to", code);
  write("sessionStorage", `${code}:event`, event);
  location.assign(`${pageUrl(code).href}?return`);
}

/** It goes once to each table, and only from a page that is in view. */
export function answerCall(table: CalledTable | undefined): void {
  if (!table || read("localStorage", "taken-to") === table.code) return;
  if (document.hidden) document.title = "Your table is ready · Baize";
  else goToTable(table);
}

/** From checking in to an event until it is over, any page that `isFree` takes the player to their next table. */
export function listenForCalls(isFree: () => boolean = () => true): void {
  const listen = async () => {
    if (read("localStorage", "awaits-tables") !== true || !isFree()) return;
    const account = await ownAccount();
    if (!account?.events.some(({ state }) => state === "open" || state === "running")) awaitTables(false);
    if (isFree()) answerCall(account?.table);
  };
  setInterval(() => void listen().catch(() => undefined), pollMs);
}
