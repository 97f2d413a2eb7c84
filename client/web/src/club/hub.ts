// The club's front page: a name, a quick match, events, the leaderboards, and the player's own devices.
import type { Game } from "../api";
import { showLink } from "../invitation";
import {
  goToTable,
  keepMember,
  member,
  ownAccount,
  playNow,
  type Account,
  type CalledTable,
  type Player,
} from "../member";
import { ask, type Rating } from "./api";
import {
  actions,
  button,
  dateOf,
  el,
  field,
  fill,
  form,
  input,
  link,
  menu,
  named,
  playerLink,
  question,
  quiet,
  section,
  showPage,
  table,
} from "./dom";
import { claimForm, showWhoIsHere } from "./sign_in";

interface Leaderboard {
  lines: { place: number; player: Player; rating: Rating }[];
  next: string;
}

export const gameMenu = (games: Game[], chosen = ""): HTMLSelectElement =>
  menu(Object.fromEntries(games.map(({ name, title }) => [name, title])), chosen);

export const ratingText = ({ rating, provisional }: Rating): string => `${String(rating)}${provisional ? "?" : ""}`;

export const aimingAids = "An aiming aid cannot be detected, so a rating is as honest as its player.";

export function tableBanner(called: CalledTable | undefined): HTMLElement | undefined {
  const go = called && button("Go to your table", "primary", () => goToTable(called));
  return go && el("div", "banner", el("strong", "", "Your table is ready."), go);
}

export function playForm(games: Game[]): HTMLElement {
  const [game, rated] = [gameMenu(games), input({ type: "checkbox", checked: true })];
  const choices = [field("Game", game), el("label", "check", rated, "Rated, if my opponent agrees")];
  return form(choices, "Play now", () => playNow(game.value, rated.checked));
}

async function leaderboards(games: Game[]): Promise<HTMLElement> {
  const [tabs, board] = [el("div", "choices"), el("div", "board")];
  const load = async (game: string, after = "", earlier: Leaderboard["lines"] = []) => {
    const page = await ask<Leaderboard>("GET", `leaderboards/${game}?after=${after}`);
    const lines = [...earlier, ...page.lines];
    const rows = lines.map(({ place, player, rating }) => [
      String(place),
      playerLink(player),
      el("span", rating.provisional ? "provisional" : "", ratingText(rating)),
      String(rating.matches),
    ]);
    fill(
      board,
      rows.length > 0 ? table(["#", "Player", "#Rating", "#Matches"], rows) : quiet("No rated matches yet."),
      page.next && actions(button("More", "", () => load(game, page.next, lines))),
    );
    for (const tab of tabs.querySelectorAll("button")) tab.ariaPressed = String(tab.value === game);
  };
  fill(
    tabs,
    ...games.map(({ name, title }) =>
      Object.assign(
        button(title, "", () => load(name)),
        { value: name },
      ),
    ),
  );
  await load(games[0]?.name ?? "");
  return section("Leaderboards", tabs, board, quiet(`A ? marks a provisional rating. ${aimingAids}`));
}

function events({ events: own }: Account): HTMLElement {
  const states: Record<string, string> = {
    open: "Check-in",
    running: "Live",
    finished: "Over",
    cancelled: "Cancelled",
  };
  const rows = own.map(({ id, name, state }) =>
    el("li", "", link(`e/${id}`, "", el("span", "players", named(name)), el("span", "go", states[state]))),
  );
  return section(
    "Your events",
    rows.length > 0 ? el("ul", "tables", ...rows) : quiet("To enter one, open its organiser’s link."),
    actions(link("club/new-event", "button", "Run an event")),
  );
}

function devices(account: Account, reopen: () => Promise<void>): HTMLElement {
  const makeLink = async (route: string, heading: string, warning: string) => {
    showLink((await ask<{ url: string }>("POST", `me/${route}`)).url, heading, warning);
    await reopen();
  };
  const addDevice = () =>
    makeLink("device-link", "Add a device", "It works once, for ten minutes. Whoever opens it plays as you.");
  const recovery = () =>
    makeLink("recovery-link", "Keep this link safe", "It is shown only now. Whoever opens it plays as you.");
  const replaceRecovery = () =>
    question("Make a new recovery link?", [quiet("The old one will stop working.")], "Make it", recovery);

  const isLastWay = account.devices.length === 1 && !account.has_recovery_link;
  const signOut = (id: string, name: string) => {
    const cost = isLastWay ? "You have no other device and no recovery link, so your name would be lost." : name;
    question("Sign this device out?", [quiet(cost)], "Sign out", () => ask("DELETE", `me/devices/${id}`).then(reopen));
  };
  const deleteSelf = () => {
    const cost = "Your ratings and record go for good, and your name is free again. Matches’ logs keep the name.";
    question(`Delete ${account.player.name}?`, [quiet(cost)], "Delete", async () => {
      await ask("DELETE", "me");
      keepMember(null);
      await reopen();
    });
  };

  const rows = account.devices.map(({ id, name, added, current }) => [
    `${name || "A program"}${current ? " (this one)" : ""}`,
    dateOf(added),
    button("Sign out…", "small", () => signOut(id, name)),
  ]);
  return section(
    "Your devices",
    isLastWay && el("p", "note", "Only this browser has your name. Keep a recovery link, in case it forgets."),
    table(["Device", "?Added", "#"], rows),
    actions(
      button("Add a device", "", addDevice),
      account.has_recovery_link
        ? button("New recovery link…", "", replaceRecovery)
        : button("Recovery link", "", recovery),
      button("Delete yourself…", "grave", deleteSelf),
    ),
  );
}

export async function openHub(games: Game[]): Promise<void> {
  const reopen = () => openHub(games);
  const hadName = member() !== null;
  const account = await ownAccount();
  const own = account
    ? [section("A quick match", playForm(games)), events(account), devices(account, reopen)]
    : [
        section(
          "Claim your name",
          hadName && el("p", "note", "This device has been signed out."),
          claimForm("Claim it", reopen),
          quiet("Have one already? Choose “Add a device” where you are signed in, or open your recovery link."),
        ),
      ];
  const columns = el("div", "columns", el("div", "", ...own), await leaderboards(games));
  showWhoIsHere();
  showPage("The club", el("h1", "", "The club"), tableBanner(account?.table), columns);
}
