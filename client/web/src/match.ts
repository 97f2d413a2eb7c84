// The page of a match's link: it leads to a seat, to a place to watch from, or to the result and the replay.
import { summaryOf, type Summary } from "./api";
import type { Catalogue } from "./catalogue";
import type { Core, Identity } from "./core";
import { askAtDoor, showResult } from "./door";
import { visitLive } from "./live";
import { answerCall, listenForCalls } from "./member";
import type { Renderer } from "./renderer";
import { replayMatch } from "./replay";
import { isAway, ownSeats, seatInAddress } from "./seats";
import { identityInUse, keepTabIdentity, tabIdentity } from "./storage";

/** Who `?name=` stands for: the player of that name who left this browser, or a newcomer. If in doubt, nobody. */
function named(core: Core, summary: Summary, name: string | null): Identity | null {
  if (name === null || core.checkName(name)) return null;
  const own = ownSeats(summary).find((seat) => seat.name === name);
  if (own) return isAway(own, summary) ? own : null;
  return { name, token: "", spectate: false };
}

/** Who is here, if that needs no asking. */
function recognised(summary: Summary, query: URLSearchParams): Identity | null {
  const { code, players } = summary;
  // A duplicated tab must not unseat the one that it was copied from. After a crash, the seat's player is away.
  if (identityInUse(code) && players.every((player) => player.connected)) keepTabIdentity(code, null);
  const [only, another] = ownSeats(summary);
  const returning = query.has("return") && !another ? only : undefined;
  return summary.closed ? null : (seatInAddress() ?? returning ?? tabIdentity(code));
}

export async function openMatch(core: Core, renderer: Renderer, catalogue: Catalogue, typed: string): Promise<void> {
  const query = new URLSearchParams(location.search);
  const summary = await summaryOf(typed, seatInAddress()?.token);
  let atTable = false; // A table listens in its own way.
  listenForCalls(answerCall, () => atTable);
  if (query.has("replay")) {
    await replayMatch(renderer, summary, catalogue.isSimultaneous(summary), Number(query.get("shot")));
    return;
  }
  // A browser does not load a page again for a link that differs from its address only in the fragment.
  window.onhashchange = () => {
    if (seatInAddress()) location.reload();
  };

  // A match in rounds is finished after each, and goes on.
  const over = summary.closed || (summary.state === "finished" && !catalogue.isSimultaneous(summary));
  const name = query.get("name");
  const ask = () =>
    over ? showResult(catalogue, summary) : (named(core, summary, name) ?? askAtDoor(core, catalogue, summary, name));
  const identity = recognised(summary, query) ?? (await ask());
  // What is left in the address bar is a link that can be passed on.
  history.replaceState(null, "", location.pathname);
  atTable = true;
  await visitLive(renderer, summary.code, identity, query.has("invite"));
}
