// The part of the home page's form that follows from the catalogue: a tile for each game, and the chosen one's fields.
import type { Game, Setting } from "./api";
import { gameTile, settingField, valueIn } from "./fields";
import { member, playsInClub } from "./member";
import { element, part, setText } from "./page";
import { answerTo, applies, companyIn, questionsFor, requestFor, type Answers } from "./questions";

const mostTilesInRow = 4; // Any more, and a phone has no room for their titles.

const callsToAction = { friend: "Invite a friend", bot: "Play the bot", nobody: "Practise", crowd: "Open the lobby" };

export class MatchForm {
  private fields: { question: Setting; field: HTMLElement }[] = [];

  /** `answers` has the game's name too, under "game". */
  constructor(
    form: HTMLFormElement,
    private readonly games: [Game, ...Game[]],
    readonly answers: Answers,
  ) {
    this.layOutGames();
    this.layOutFields();
    form.oninput = form.onchange = ({ target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) this.take(target);
    };
  }

  get request(): object {
    if (!this.rated) return requestFor(this.game, this.answers);
    const clock = Number(this.answers["pool.shot_clock"]) || 60; // A rated match needs one.
    return { ...requestFor(this.game, { ...this.answers, "pool.shot_clock": String(clock) }), rated: true };
  }

  get rated(): boolean {
    return !part("rated-row").hidden && element("rated", HTMLInputElement).checked;
  }

  /** The chosen game, or else the first that the club plays. */
  get clubGame(): string {
    return [this.game, ...this.games].find(playsInClub)?.name ?? "";
  }

  get invitesFriend(): boolean {
    return companyIn(this.game, this.answers) === "friend";
  }

  private get game(): Game {
    return this.games.find(({ name }) => name === this.answers.game) ?? this.games[0];
  }

  private take(field: HTMLInputElement | HTMLSelectElement): void {
    if (!field.name) return; // The player's name and the server's key are no answers.
    this.answers[field.name] = valueIn(field);
    if (field.name === "game") this.layOutFields();
    else this.showWhatApplies();
  }

  private layOutGames(): void {
    const rows = Math.ceil(this.games.length / mostTilesInRow);
    part("games").style.setProperty("--columns", String(Math.ceil(this.games.length / rows)));
    part("games").classList.toggle("many", rows > 1);
    part("games").append(...this.games.map((game) => gameTile(game, game === this.game)));
  }

  private layOutFields(): void {
    this.fields = questionsFor(this.game).map((question) => ({
      question,
      field: settingField(question, answerTo(question, this.answers)),
    }));
    const shown = (where: Setting["shown"]) =>
      this.fields.filter(({ question }) => question.shown === where).map(({ field }) => field);
    part("first-settings").replaceChildren(...shown("first"));
    part("more-settings").replaceChildren(...shown("among_more"));
    this.showWhatApplies();
  }

  private showWhatApplies(): void {
    for (const { question, field } of this.fields) {
      field.hidden = !applies(question, this.game, this.answers);
      // A hidden field with a bad number in it would block the form, and could not say why.
      for (const input of field.querySelectorAll("input")) input.disabled = field.hidden;
    }
    part("rated-row").hidden = !member() || !playsInClub(this.game) || !this.invitesFriend;
    setText(part("create"), callsToAction[companyIn(this.game, this.answers)]);
  }
}
