// This browser's seats, as they stand in a match now, and the private link that takes one to another device.
import { invitationTo, type Summary } from "./api";
import type { Identity } from "./core";
import { member } from "./member";
import { seatsIn } from "./storage";

export function isAway(seat: Identity, { players }: Summary): boolean {
  return players.some((player) => player.name === seat.name && !player.connected);
}

/** Those that can be returned to. One that is in use, perhaps by another tab, comes after one that is not. */
export function ownSeats(summary: Summary): Identity[] {
  // Release 0.1 stored the name as it was typed, so an empty one may be anybody's.
  const stands = ({ name }: Identity) => !name || summary.players.some((player) => player.name === name);
  const seats = summary.closed ? [] : seatsIn(summary.code).filter(stands);
  // A player's key opens their seat on any of their devices.
  const byKey = summary.players.find(({ player }) => player && player === member()?.id);
  if (byKey && !seats.some(({ name }) => name === byKey.name)) {
    seats.push({ name: "", token: "", spectate: false, returning: true });
  }
  return seats.sort((a, b) => Number(isAway(b, summary)) - Number(isAway(a, summary)));
}

/** The token is in the fragment, which reaches no server or proxy. */
export const linkToSeat = (code: string, token: string): string => `${invitationTo(code)}#seat=${token}`;

export function seatInAddress(): Identity | null {
  const token = /^#seat=([0-9a-f]{32})/.exec(location.hash)?.[1];
  return token ? { name: "", token, spectate: false, returning: true } : null;
}
