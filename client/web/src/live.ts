// A visit to a match that is being played.
import { invitationTo, root, summaryOf } from "./api";
import { keepAwake } from "./awake";
import { Chat } from "./chat";
import { Core, type Identity } from "./core";
import { closeInvitation, copy, showInvitation, showSeatLink } from "./invitation";
import { Line } from "./line";
import { agreesToRating, answerCall, eventOf, goToTable, listenForCalls, member, type CalledTable } from "./member";
import { part, showProblem } from "./page";
import { Problem } from "./problem";
import type { Renderer } from "./renderer";
import { downloadLog } from "./replay";
import { linkToSeat } from "./seats";
import { forgetSeats, keepSeat, keepTabIdentity, useIdentityWhileOpen } from "./storage";
import { Table, type PageButtons } from "./table";
import type { Frame, Live } from "./view";

function remember(code: string, identity: Identity, { token, seated, name, seatGone }: Live): void {
  const [spectate, returning] = [identity.spectate && !seated, seated || identity.returning];
  const now = { name: name || identity.name, token, spectate, returning };
  keepTabIdentity(code, seatGone ? null : now);
  if (seatGone) forgetSeats((seat) => seat.token === token);
  else if (seated) keepSeat(code, now);
}

/** How long a result stays on the screen before an event's next table is gone to. */
const resultMs = 6000;

const wayBack = (code: string) => new URL(eventOf(code) ? `e/${eventOf(code) ?? ""}` : "", root);

/** What a player is told on sitting down, and when their opponent does. */
async function newsOf(code: string): Promise<string> {
  const { rated, players, state } = await summaryOf(code);
  const absent = players.find(({ connected }) => !connected);
  if (absent && state === "waiting" && eventOf(code) !== null) {
    return `Stay here: if ${absent.name} does not come in time, you win.`;
  }
  const unwilling = players.find((player) => !player.rated);
  if (!rated || players.length < 2) return "";
  return unwilling ? `This match is not rated, as ${unwilling.name} has not agreed.` : "This match is rated.";
}

function buttonsAt(code: string, { finished, seated, token, freePlay }: Live): PageButtons {
  const record = { "Watch the replay": () => location.assign("?replay"), "Download the log": () => downloadLog(code) };
  const back = eventOf(code) && { "Back to the event": () => location.assign(wayBack(code)) };
  if (finished) return { ...back, ...record };
  return {
    "QR code": () => showInvitation(invitationTo(code)),
    ...(seated && { "Continue on another device": () => showSeatLink(linkToSeat(code, token)) }),
    ...(freePlay && record), // It never finishes.
  };
}

export async function visitLive(renderer: Renderer, code: string, identity: Identity, invite: boolean): Promise<void> {
  const core = await Core.load();
  const link = invitationTo(code);
  const fault = core.join(link, identity, member()?.key ?? "", agreesToRating(code));
  if (fault) throw new Problem("This link cannot be used", `${fault} Ask for the link again.`);
  let live = core.live();
  remember(code, identity, live);
  useIdentityWhileOpen(code);

  const copyLink = async () => {
    if (!(await copy(link))) showInvitation(link, "This browser would not copy the link. Copy it from the box.");
  };

  let awake: AbortController | undefined;
  const stayAwake = (wanted: boolean) => {
    if (wanted === (awake !== undefined)) return;
    awake?.abort();
    awake = wanted ? new AbortController() : undefined;
    if (awake) keepAwake(awake.signal);
  };

  let playedUntil = performance.now();
  let call: CalledTable | undefined;
  const isPlaying = () => live.seated && !live.finished && !live.ended;
  const onCall = (called: CalledTable | undefined) => {
    call = called?.code === code ? undefined : called;
    if (call && isPlaying()) table.deliver(() => core.remark("Your event’s table is ready. Go to it from the menu."));
    else if (performance.now() - playedUntil > resultMs) answerCall(call);
  };
  listenForCalls(onCall, () => eventOf(code) !== null && isPlaying());
  const callButton = (called = call) => called && { "Go to your event’s table": () => goToTable(called) };
  const tellNews = async () => {
    const news = await newsOf(code).catch(() => "");
    if (news) table.deliver(() => core.remark(news));
  };

  const react = (before: Live) => {
    const changed = (...keys: (keyof Live)[]) => keys.some((key) => live[key] !== before[key]);
    if (changed("token", "seated", "name", "seatGone")) remember(code, identity, live);
    if (invite && live.seatFree && !before.arrived) showInvitation(link);
    if (before.seatFree && !live.seatFree) closeInvitation();
    if (member() && live.seated && !live.seatFree && changed("seated", "seatFree")) void tellNews();
    if (isPlaying()) playedUntil = performance.now();
    if (changed("predicting", "mismatches")) {
      Object.assign(part("table").dataset, { predicting: live.predicting, mismatches: live.mismatches });
    }
    stayAwake(live.arrived && !live.finished && !live.ended);
    if (live.ended && !live.arrived) {
      table.end();
      // A player tries again for the same seat. One who could not watch may choose anew.
      if (identity.spectate) keepTabIdentity(code, null);
      showProblem(new Problem("Cannot join this table", live.trouble, true));
    }
  };

  let line: Line | undefined = undefined;
  let chat: Chat | undefined = undefined;
  const table = new Table(core, renderer, {
    buttons: () => ({ ...callButton(), ...buttonsAt(code, live) }),
    afterFrame(frame: Frame) {
      const before = live;
      live = core.live();
      line?.tend(live);
      chat?.follow(live.chatRevision);
      react(before);
      if (frame.copy) void copyLink();
    },
    leave() {
      keepTabIdentity(code, null);
      location.assign(wayBack(code));
    },
  });
  table.signal.addEventListener("abort", () => stayAwake(false));
  chat = new Chat(code, core, table.signal);
  line = new Line(code, core, table.deliver, table.signal);
}
