// An event's page: check-in, the live bracket, and the same for a television.
import { publicLink } from "../api";
import { drawCode, showLink } from "../invitation";
import { answerCall, awaitTables, member, ownAccount } from "../member";
import { element, part } from "../page";
import { ask, formats, routeUrl, type ClubEvent } from "./api";
import { entrantsOf, fixtureCard, matchesOf, type Tools } from "./bracket";
import {
  actions,
  button,
  counted,
  el,
  field,
  keepRefreshing,
  link,
  named,
  numberInput,
  question,
  quiet,
  section,
  showPage,
  type Content,
} from "./dom";
import { tableBanner } from "./hub";
import { Organiser } from "./organiser";
import { claimForm } from "./sign_in";

const televisionPageMs = 8000;

function termsOf({ plan }: ClubEvent, title: string): string {
  const { pool, rated, forfeit_after: seconds } = plan.settings;
  const otherRace = (race: number, where: string) => race !== pool.race_to && `${String(race)} ${where}`;
  const races = [
    `Race to ${String(pool.race_to)}`,
    otherRace(plan.losers_race_to, "on the losers’ side"),
    otherRace(plan.final_race_to, "in the final"),
  ];
  const wait = seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
  const terms = [
    title,
    formats[plan.format],
    races.filter(Boolean).join(", "),
    plan.handicaps !== "none" && "Handicaps",
  ];
  return [...terms, rated && "Rated", `${wait} to turn up`].filter(Boolean).join(" · ");
}

function qrCode(url: string): Element {
  const picture = element("qr", SVGSVGElement).cloneNode(true) as SVGSVGElement;
  for (const shape of [picture, ...picture.children]) shape.removeAttribute("id");
  picture.classList.add("qr");
  drawCode(url, picture);
  return picture;
}

/** Makes the page as large as the screen allows. What is still too long is shown a screen at a time. */
function fitTelevision(): void {
  const root = document.documentElement;
  const overflows = () =>
    root.scrollHeight > innerHeight ||
    [...document.querySelectorAll(".tree")].some((tree) => tree.scrollWidth > tree.clientWidth);
  for (let size = innerHeight / 30; size >= innerHeight / 80; size *= 0.95) {
    root.style.setProperty("--size", `${String(size)}px`);
    if (!overflows()) break;
  }
}

class EventPage {
  private round = 0;
  private readonly onTelevision = new URLSearchParams(location.search).has("tv");
  /** It outlives each drawing, so that a name that is half typed stays. */
  private readonly newcomer = claimForm("Check in", () => this.checkIn());

  constructor(
    private event: ClubEvent,
    private readonly title: string,
  ) {}

  start(): void {
    document.documentElement.classList.toggle("tv", this.onTelevision);
    this.draw();
    this.follow();
    keepRefreshing(() => this.refresh());
    if (!this.onTelevision) return;
    window.onresize = fitTelevision;
    void document.fonts.ready.then(fitTelevision);
    const atEnd = () => scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    setInterval(
      () => scrollTo({ top: atEnd() ? 0 : scrollY + innerHeight * 0.85, behavior: "smooth" }),
      televisionPageMs,
    );
  }

  private get url(): string {
    return publicLink(`e/${this.event.id}`);
  }

  private get own() {
    return this.event.entrants.find(({ player }) => player.id === member()?.id);
  }

  private async refresh(whole = false): Promise<void> {
    const { id, revision, you } = this.event;
    const latest = await ask<ClubEvent>(
      "GET",
      `events/${id}?after=${String(whole ? 0 : revision)}&round=${String(this.round)}`,
    );
    const isNew = whole || latest.revision !== revision;
    if (latest.revision < this.event.revision && this.event.revision !== revision) return; // It was overtaken.
    this.event = isNew ? latest : { ...this.event, you: latest.you };
    if (isNew || JSON.stringify(you) !== JSON.stringify(latest.you)) this.draw();
    this.follow();
  }

  private follow(): void {
    if (this.onTelevision || !this.own) return;
    if (this.event.state === "open" || this.event.state === "running") awaitTables();
    answerCall(this.event.you.table);
  }

  private async checkIn(): Promise<void> {
    await ask("POST", `events/${this.event.id}/entrants`);
    await this.refresh();
  }

  /** What the viewer can do as a player, and where they stand. */
  private ownPart(): Content {
    const { state, id, you } = this.event;
    const own = this.own;
    if (you.table) return tableBanner(you.table);
    if (state === "open" && !own) {
      const name = member()?.name;
      if (!name) return el("div", "card", this.newcomer);
      return actions(button(`Check in as ${name}`, "primary", () => this.checkIn()));
    }
    if (!own || own.withdrawn || (state !== "open" && state !== "running")) return undefined;
    if (state === "running" && this.event.plan.format !== "round-robin" && own.place > 0) {
      return el("div", "banner calm", `You are out, in place ${String(own.place)}.`);
    }
    const cost =
      state === "open" ? "You can check in again until it starts." : "You lose every match that you have left.";
    const leave = () =>
      question("Leave this event?", [quiet(cost)], "Leave", async () => {
        await ask("DELETE", `events/${id}/entrants/${own.player.id}`);
        await this.refresh();
      });
    const news = "Keep this page open, and it takes you to your table.";
    return el(
      "div",
      "banner calm",
      el("span", "", el("strong", "", "You are in. "), news),
      button("Leave…", "small", leave),
    );
  }

  private roundPicker(): Content {
    const { round, rounds } = this.event;
    const pick = () => {
      const wanted = numberInput(round, 1, rounds);
      question("Show a round", [field(`1 to ${String(rounds)}`, wanted)], "Show", () => {
        this.round = wanted.valueAsNumber;
        return this.refresh(true);
      });
    };
    return rounds > 0 && button("Another round…", "", pick);
  }

  private body(tools: Tools): Content[] {
    const { state, plan, entrants, fixtures } = this.event;
    const players = entrants.length > 0 ? entrantsOf(this.event, tools) : quiet("Nobody has checked in yet.");
    if (state === "open") {
      const names = el("ul", "names", ...entrants.map(({ player }) => el("li", "", named(player.name))));
      const invitation = section("Scan to check in", qrCode(this.url), el("p", "address", this.url));
      return [
        el(
          "div",
          "columns",
          section(`${String(entrants.length)} checked in`, this.onTelevision ? names : players),
          invitation,
        ),
      ];
    }
    const playing = fixtures.filter((fixture) => fixture.state === "playing").map((one) => fixtureCard(one, tools));
    const matches = matchesOf(this.event, tools, this.onTelevision);
    const now = playing.length > 0 && el("div", "now", section("At the tables", el("div", "fixtures", ...playing)));
    if (plan.format !== "round-robin") return [now, ...matches, !this.onTelevision && section("Standings", players)];
    return [now, el("div", "columns league", section("Standings", players), el("div", "", ...matches))];
  }

  private draw(): void {
    const { id, plan, state, winner, you, organiser, fixtures } = this.event;
    const tools = you.organiser && !this.onTelevision ? new Organiser(this.event, () => this.refresh()) : undefined;
    const states = { open: "Check-in", running: "Live", finished: "Over", cancelled: "Cancelled" };
    const bar = actions(
      tools?.startButton(),
      this.roundPicker(),
      button("Share", "", () => showLink(this.url, "Send this link")),
      link(`e/${id}?tv`, "button spare", "Television"),
      fixtures.length > 0 && link(routeUrl(`events/${id}/results.csv`), "button", "Results as CSV"),
      tools?.cancelButton(),
    );
    const focused = document.activeElement;
    const scrolled = [...part("page").querySelectorAll(".tree")].map((tree) => tree.scrollLeft);
    showPage(
      plan.name,
      el(
        "header",
        "",
        el("p", "tag", states[state]),
        el("h1", "", named(plan.name)),
        quiet(`${termsOf(this.event, this.title)} · Run by `, named(organiser.name)),
      ),
      winner && el("div", "banner winner", el("span", "", el("strong", "", named(winner.name)), " wins")),
      ...(this.onTelevision ? [] : [this.ownPart(), bar]),
      ...this.body(tools ?? {}),
    );
    part("page")
      .querySelectorAll(".tree")
      .forEach((tree, at) => (tree.scrollLeft = scrolled[at] ?? 0));
    if (focused instanceof HTMLElement && this.newcomer.contains(focused)) focused.focus({ preventScroll: true });
    if (this.onTelevision) fitTelevision();
  }
}

export async function openEvent(id: string, titleOf: (game: string) => string): Promise<void> {
  await ownAccount().catch(() => null); // One who is banned can still look.
  const event = await ask<ClubEvent>("GET", `events/${id}`);
  new EventPage(event, titleOf(event.plan.settings.game)).start();
}
