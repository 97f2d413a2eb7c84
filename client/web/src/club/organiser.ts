// What an event's organiser can do, and what they are asked first.
import { ask, type ClubEvent, type Entrant, type Fixture } from "./api";
import type { Tools } from "./bracket";
import { button, counted, el, field, menu, numberInput, question, quiet, type Content } from "./dom";

export class Organiser implements Tools {
  constructor(
    private readonly event: ClubEvent,
    private readonly refresh: () => Promise<unknown>,
  ) {}

  startButton(): Content {
    const { state, entrants } = this.event;
    const heading = `Start with ${counted(entrants.length, "player")}?`;
    const start = () => this.send("POST", "/start");
    const askFirst = () => question(heading, [quiet("Nobody can check in after that.")], "Start", start);
    return state === "open" && entrants.length > 1 && button("Start…", "primary", askFirst);
  }

  cancelButton(): Content {
    const cost = quiet("Its tables are closed. This cannot be undone.");
    const askFirst = () => question("Cancel this event?", [cost], "Cancel the event", () => this.send("DELETE", ""));
    return ["open", "running"].includes(this.event.state) && button("Cancel…", "grave", askFirst);
  }

  forFixture(fixture: Fixture): Content {
    const isOpen = this.event.state !== "cancelled" && fixture.sides.every((side) => side.player);
    return isOpen && button("Edit…", "plain", () => this.correct(fixture));
  }

  forEntrant(entrant: Entrant): Content {
    const { state, plan } = this.event;
    const route = `/entrants/${entrant.player.id}`;
    const undoing = quiet(
      "The matches that they lost by withdrawing are played, and what followed from those is undone.",
    );
    const bringBack = () =>
      question(`Bring ${entrant.player.name} back?`, [undoing], "Bring back", () =>
        this.send("POST", route, { withdrawn: false }),
      );
    if (entrant.withdrawn) return button("Bring back…", "small", bringBack);
    if (state === "finished") return undefined;
    const cost = state === "open" ? "They can check in again." : "They lose every match that they have left.";
    const withdraw = () =>
      question(`Withdraw ${entrant.player.name}?`, [quiet(cost)], "Withdraw", () => this.send("DELETE", route));
    const handicap = () => {
      const racks = numberInput(entrant.handicap, 0, 98);
      const contents = [field("Racks", racks), quiet("In a match, the difference between the two is a head start.")];
      question(`The handicap of ${entrant.player.name}`, contents, "Save", () =>
        this.send("POST", route, { handicap: racks.valueAsNumber }),
      );
    };
    const givesStarts = state === "open" && plan.handicaps === "given";
    return el(
      "div",
      "actions",
      givesStarts && button("Set…", "small", handicap),
      button("Withdraw…", "small", withdraw),
    );
  }

  private async send(method: string, route: string, body?: object): Promise<void> {
    await ask(method, `events/${this.event.id}${route}`, { body });
    await this.refresh();
  }

  private correct({ number, sides, race_to: race, code, state }: Fixture): void {
    const route = `/fixtures/${String(number)}`;
    const players = sides.flatMap(({ player }) => player ?? []);
    const choices = { "": "Choose…", ...Object.fromEntries(players.map(({ id, name }) => [`of ${id}`, name])) };
    const winner = Object.assign(menu(choices, `of ${sides.find(({ won }) => won)?.player?.id ?? ""}`), {
      required: true,
    });
    const scores = sides.map(({ score }) => numberInput(score, 0, race));
    winner.onchange = () => {
      // The usual mistake is a result the wrong way round.
      const [low = "0", high = "0"] = scores.map(({ value }) => value).sort((a, b) => Number(a) - Number(b));
      const winning = state === "decided" && high !== "0" ? high : String(race);
      for (const [at, score] of scores.entries()) score.value = at === winner.selectedIndex - 1 ? winning : low;
    };
    const cost = "Later matches that this changes are played afresh. Ratings stay as the table left them.";
    const replay = () =>
      question(`Play match ${String(number)} again?`, [quiet(cost)], "Play it again", () =>
        this.send("POST", route, { replay: true, code }),
      );
    const racks = scores.map((score, at) => field(`${players[at]?.name ?? ""}’s racks`, score));
    question(
      `Match ${String(number)}`,
      [field("Winner", winner), el("div", "settings", ...racks), quiet(cost)],
      "Save the result",
      () => this.send("POST", route, { winner: winner.value.slice(3), scores: scores.map((one) => one.valueAsNumber) }),
      state !== "waiting" && button("Play it again…", "", replay),
    );
  }
}
