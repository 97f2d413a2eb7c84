// A visit to a log: a finished match's, or a file from the player.
import { invitationTo, logOf, logUrl, root } from "./api";
import { Core } from "./core";
import { showInvitation } from "./invitation";
import { make } from "./page";
import { Problem } from "./problem";
import type { Renderer } from "./renderer";
import { Table } from "./table";

/** An hour of play is a few megabytes. A film dropped by mistake must not be read into memory. */
const largestLogBytes = 128 * 2 ** 20;

export function downloadLog(code: string): void {
  Object.assign(make("a"), { href: logUrl(code).href, download: "" }).click();
}

/** Returns what is wrong with the log, or "". Whatever was on screen stays, unless it opens. */
async function visit(renderer: Renderer, log: ArrayBuffer, buttons: Record<string, () => void>): Promise<string> {
  const core = await Core.load();
  const fault = core.openLog(log);
  if (fault) return fault;
  new Table(core, renderer, {
    buttons: () => buttons,
    leave() {
      location.assign(root);
    },
  });
  return "";
}

export async function replayMatch(renderer: Renderer, code: string): Promise<void> {
  const fault = await visit(renderer, await logOf(code), {
    "Share the replay": () => showInvitation(`${invitationTo(code)}?replay`),
    "Download the log": () => downloadLog(code),
  });
  if (fault) throw new Problem("This replay cannot be shown", `${fault} Tell the server’s host.`);
}

/** Returns what is wrong with the file and what to do, or "". */
export async function replayFile(renderer: Renderer, file: File): Promise<string> {
  const log = file.size <= largestLogBytes && (await file.arrayBuffer().catch(() => null));
  let fault = log === false ? "It is far larger than a match’s log." : "It cannot be read.";
  if (log) fault = await visit(renderer, log, {});
  return fault && `Cannot show ${file.name}. ${fault} Choose a .baize file, which a match’s replay lets you download.`;
}
