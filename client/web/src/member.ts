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
/** For an hour, since a correction can bring a finished event back to life. */
export const awaitTables = (): void => write("localStorage", "awaits-tables", Date.now() + 3600_000);

export function playNow(game: string, rated: boolean): void {
  write("sessionStorage", "seek", { game, rated });
  location.assign(new URL("club/play", root));
}

/** The event that a match belongs to: "" for a quick match, and null unless this tab was called to it. */
export const eventOf = (code: string): string | null => read("sessionStorage", `${code}:event`) as string | null;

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

/** While the player is in an event, every page listens for their next table. */
export function listenForCalls(
  onCall: (table: CalledTable | undefined) => void = answerCall,
  isDeaf = () => false,
): void {
  const listen = async () => {
    if (Number(read("localStorage", "awaits-tables")) < Date.now() || isDeaf()) return;
    const account = await ownAccount();
    if (account?.events.some(({ state }) => state === "open" || state === "running")) awaitTables();
    if (!isDeaf()) onCall(account?.table);
  };
  setInterval(() => void listen().catch(() => undefined), pollMs);
}
