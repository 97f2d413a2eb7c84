// Play now: the wait for an opponent.
import { createMatch, pageUrl, type Game } from "../api";
import { goToTable, member, ownAccount, type CalledTable } from "../member";
import { setText } from "../page";
import { read, write } from "../storage";
import { ask } from "./api";
import { actions, button, el, keepRefreshing, link, quiet, showPage } from "./dom";
import { playForm } from "./hub";
import { claimForm, withServerKey } from "./sign_in";

interface Wish {
  game: string;
  rated: boolean;
}

interface Seeking {
  table?: CalledTable;
  seconds: number;
  range: number;
  rating: number;
  bot: string;
}

async function wait(wish: Wish, title: string, key: string): Promise<void> {
  let waiting = true;
  let level = "";
  const leave = async () => {
    if (!waiting) return;
    waiting = false;
    await ask("DELETE", "queue");
  };
  const playBot = async () => {
    await leave();
    const account = await ownAccount(); // They may have been paired at the last moment.
    if (account?.table) {
      goToTable(account.table);
      return;
    }
    const code = await createMatch({ game: wish.game, bots: [level], pool: { first_break: "toss" } }, key);
    location.replace(`${pageUrl(code).href}?name=${encodeURIComponent(member()?.name ?? "")}`);
  };
  const [progress, offer] = [quiet(), button("Play a bot instead", "primary", playBot)];

  const seek = async () => {
    if (!waiting) return false;
    const { table, seconds, range, rating, bot } = await ask<Seeking>("POST", "queue", { body: wish, key });
    const [least, most] = [Math.max(0, rating - range), rating + range];
    setText(progress, `${title}, rated from ${String(least)} to ${String(most)}. Waited ${String(seconds)} s.`);
    level = bot || level;
    offer.hidden = !level;
    if (!table) return true;
    waiting = false;
    goToTable(table);
    return false;
  };
  await seek();
  const buttons = actions(offer, link("club", "button", "Stop looking"));
  const headline = el("h1", "", "Looking for an opponent…");
  showPage(
    "Looking for an opponent",
    el("section", "narrow seeking", el("div", "rolling"), headline, progress, buttons),
  );
  keepRefreshing(seek);
  window.onpagehide = () => void leave().catch(() => undefined);
  window.onpageshow = ({ persisted }) => persisted && location.reload();
}

export async function openQueue(games: Game[]): Promise<void> {
  // It is used once, so that Back from the table does not join the queue again.
  const wish = read("sessionStorage", "seek") as Wish | null;
  const headline = el("h1", "", "Play now");
  const page = (content: HTMLElement) => showPage("Play now", el("section", "narrow", headline, content));
  if (!(await ownAccount())) {
    page(claimForm("Claim it and play", () => openQueue(games)));
    return;
  }
  write("sessionStorage", "seek", null);
  page(playForm(games));
  const title = games.find(({ name }) => name === wish?.game)?.title;
  if (wish && title) await withServerKey((key) => wait(wish, title, key));
}
