// The host's page: the matches and who is at them, the players, and backups.
import { pageUrl, Refusal, request, summaryOf, type Summary } from "../api";
import type { Player } from "../member";
import { setText } from "../page";
import { read, write } from "../storage";
import { ask, routeUrl } from "./api";
import {
  actions,
  button,
  counted,
  el,
  field,
  fill,
  form,
  input,
  keepRefreshing,
  link,
  named,
  playerLink,
  question,
  quiet,
  section,
  showPage,
  table,
  type Content,
} from "./dom";

interface Person {
  id: string;
  name: string;
  seat?: number;
  muted: boolean;
}

interface Hosted {
  matches: { summary: Summary; people: Person[]; unix_time: number }[];
  next: string;
  total: number;
}

const backupPatienceMs = 120_000;

class HostPage {
  private readonly matches = el("div", "board");
  private readonly players = el("div", "board");
  private matchesAfter = "";
  private playersFrom = "";
  private shown = "";

  constructor(
    private readonly key: string,
    private readonly titleOf: (game: string) => string,
  ) {}

  async open(): Promise<void> {
    await this.listMatches();
    await this.listPlayers().catch((error: unknown) => fill(this.players, el("p", "error", (error as Error).message)));
    const name = input({ placeholder: "A name, or its first letters" });
    const search = form([field("Find a player", name)], "Find", () => this.listPlayers(name.value.trim()));
    const code = input({ required: true, placeholder: "Code or link" });
    const byCode = form([field("A match that is closed", code)], "Delete…", async () =>
      this.askToDelete((await summaryOf(code.value)).code),
    );
    const event = input({ required: true, placeholder: "Its link" });
    const cancel = () =>
      this.send("DELETE", `admin/events/${/[0-9a-f]{12}\b(?!.*\/e\/)/i.exec(event.value)?.[0] ?? "none"}`);
    const byLink = form([field("An event whose organiser has gone", event)], "Cancel it…", () =>
      question(
        "Cancel this event?",
        [quiet("Its tables are closed. This cannot be undone.")],
        "Cancel the event",
        cancel,
      ),
    );
    const forget = () => {
      write("sessionStorage", "admin-key", null);
      location.reload();
    };
    showPage(
      "The host’s page",
      el("header", "", el("h1", "", "The host’s page")),
      section("Matches", this.matches),
      el(
        "div",
        "columns",
        section("Players", search, this.players),
        el(
          "div",
          "",
          this.backups(),
          section("Old logs", byCode),
          section("Events", byLink),
          actions(button("Forget the key", "", forget)),
        ),
      ),
    );
    keepRefreshing(() => this.listMatches());
  }

  private async send(method: string, route: string, body?: object): Promise<void> {
    await ask(method, route, { body, key: this.key });
    await (route.includes("players") ? this.listPlayers() : this.listMatches());
  }

  private askToDelete(code: string): void {
    question(`Delete ${code}?`, [quiet("It is closed, and its log and replay go for good.")], "Delete", () =>
      this.send("DELETE", `matches/${code}/log`),
    );
  }

  private personRow(code: string, { id, name, seat, muted }: Person): HTMLElement {
    const impose = (action: string) => this.send("POST", `admin/matches/${code}/people/${id}`, { action });
    const cost =
      seat === undefined ? "They cannot come back under that name." : "They lose the seat, and any match begun.";
    const remove = () => question(`Remove ${name || "this watcher"}?`, [quiet(cost)], "Remove", () => impose("remove"));
    return el(
      "li",
      "",
      el("span", "", named(name || "Spectator"), seat === undefined && el("small", "", " watching")),
      button(muted ? "Unmute" : "Mute", "small", () => impose(muted ? "unmute" : "mute")),
      button("Remove…", "small", remove),
    );
  }

  private matchCard({ summary, people }: Hosted["matches"][number]): HTMLElement {
    const { code, game, state, shots, players } = summary;
    const unseen = players.filter(({ connected, bot }) => !connected || bot);
    const close = () =>
      question(
        `Close ${code}?`,
        [quiet("Play ends with no result, and the log stays. An event’s match is played again.")],
        "Close it",
        () => this.send("DELETE", `matches/${code}`),
      );
    return el(
      "article",
      "card",
      el(
        "header",
        "",
        link(pageUrl(code), "", code),
        quiet(`${this.titleOf(game)}, ${state}, ${counted(shots, "shot")}`),
      ),
      el(
        "ul",
        "people",
        ...people.map((person) => this.personRow(code, person)),
        ...unseen.map(({ name, bot }) => el("li", "", el("span", "", named(name), !bot && el("small", "", " away")))),
      ),
      actions(
        button("Close…", "small", close),
        button("Delete…", "small grave", () => this.askToDelete(code)),
      ),
    );
  }

  private async listMatches(after = this.matchesAfter): Promise<void> {
    const page = await ask<Hosted>("GET", `admin/matches?after=${after}`, { key: this.key });
    this.matchesAfter = after;
    // To draw what has not changed would take the focus from it.
    if (this.shown === JSON.stringify(page)) return;
    this.shown = JSON.stringify(page);
    fill(
      this.matches,
      quiet(`${counted(page.total, "match is", "matches are")} open.`),
      el("div", "cards", ...page.matches.map((match) => this.matchCard(match))),
      actions(
        after && button("First page", "", () => this.listMatches("")),
        page.next && button("Next page", "", () => this.listMatches(page.next)),
      ),
    );
  }

  private playerRow(player: Player): Content[] {
    const { id, name, state } = player;
    const change = (body: object) => this.send("POST", `admin/players/${id}`, body);
    const rename = () => {
      const wanted = input({ value: name, required: true });
      question(`Rename ${name}`, [field("New name", wanted)], "Rename", () => change({ name: wanted.value }));
    };
    const cost =
      "They leave their events and the leaderboards, and nobody can use the name. They can still come as a guest.";
    const ban = () => question(`Ban ${name}?`, [quiet(cost)], "Ban", () => change({ banned: true }));
    const banned = state === "banned";
    return [
      el("div", "", playerLink(player), banned && el("small", "", "Banned")),
      actions(
        button("Rename…", "small", rename),
        banned ? button("Unban", "small", () => change({ banned: false })) : button("Ban…", "small grave", ban),
      ),
    ];
  }

  private async listPlayers(from = this.playersFrom): Promise<void> {
    interface Page {
      players: Player[];
      next: string;
    }
    const text = encodeURIComponent((this.playersFrom = from));
    const page = await ask<Page>("GET", `admin/players?after=${text}`, { key: this.key });
    const rows = page.players.map((player) => this.playerRow(player));
    fill(
      this.players,
      rows.length > 0 ? table(["Name", "#"], rows) : quiet("Nobody."),
      page.next && actions(button("Next page", "", () => this.listPlayers(page.next))),
    );
  }

  private backups(): HTMLElement {
    const news = Object.assign(quiet("It copies the players, ratings and events while play goes on."), {
      role: "status",
    });
    const backUp = async () => {
      const asking = { key: this.key, patienceMs: backupPatienceMs };
      const { file, megabytes } = await ask<{ file: string; megabytes: number }>("POST", "admin/backup", asking);
      setText(news, `Saved as ${file} in the data folder: ${megabytes.toFixed(1)} MB.`);
      const headers = { Authorization: `Bearer ${this.key}` };
      const copy = await request(routeUrl("admin/backup"), (answer) => answer.blob(), { headers }, backupPatienceMs);
      Object.assign(el("a"), { href: URL.createObjectURL(copy), download: file }).click();
    };
    return section("Backup", news, actions(button("Back up and download", "", backUp)));
  }
}

/** The key lasts as long as the tab. */
export async function openHostPage(titleOf: (game: string) => string): Promise<void> {
  const kept = read("sessionStorage", "admin-key") as string | null;
  try {
    if (kept) {
      await new HostPage(kept, titleOf).open();
      return;
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.word === "admin_key_required")) throw error;
  }
  const key = input({ type: "password", required: true, pattern: "[ -~]*" });
  const where = quiet("Unless the server was given one, it says where to find the key when it starts.");
  const enter = async () => {
    await new HostPage(key.value.trim(), titleOf).open();
    write("sessionStorage", "admin-key", key.value.trim());
  };
  const content = form([field("Admin key", key), where], "Open", enter);
  showPage("The host’s page", el("section", "narrow", el("h1", "", "The host’s page"), content));
}
