// What a match's link shows to someone who is not at the table yet: the invitation, or how the match ended.
import { isFull, type Summary } from "./api";
import type { Catalogue } from "./catalogue";
import type { Core, Identity } from "./core";
import { agreeToRating, claimOn, member } from "./member";
import { element, make, part, setText, show } from "./page";
import { ownSeats } from "./seats";
import { keepName, lastName } from "./storage";

function showDoor(catalogue: Catalogue, summary: Summary, headline: string, lines: string[]): void {
  setText(part("door-game"), catalogue.titleOf(summary));
  setText(part("door-headline"), headline);
  part("terms").replaceChildren(...lines.map((line) => make("li", "", line)));
  document.title = `${catalogue.titleOf(summary)} · Baize`;
  show("door");
}

/** The first of them is the gold button, and what Enter presses. */
function offerSeats(seats: Identity[], begun: boolean, enter: (seat: Identity) => void): void {
  const buttons = seats.map((seat, index) => {
    const text = seat.name ? `Return to your seat as ${seat.name}` : begun ? "Return to your seat" : "Take your seat";
    return Object.assign(make("button", index === 0 ? "primary large" : "", text), { onclick: () => enter(seat) });
  });
  part("returns").replaceChildren(...buttons);
  buttons[0]?.focus();
  document.body.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target === document.body && !part("door").hidden) buttons[0]?.click();
  };
}

function invitation(catalogue: Catalogue, summary: Summary, seated: boolean): string {
  const names = catalogue.namesAt(summary);
  if (seated) return "You have a seat at this table";
  if (isFull(summary)) return catalogue.lineUp(summary);
  const hosts = names.length > 2 ? [names[0], `${String(names.length - 1)} others`] : names;
  return names.length > 0 ? `${hosts.join(" and ")} invited you to play` : "The table is free";
}

/** Asks who is there. `given` is the name in the link, if it has one. */
export function askAtDoor(core: Core, catalogue: Catalogue, summary: Summary, given: string | null): Promise<Identity> {
  const field = element("door-name", HTMLInputElement);
  const seats = ownSeats(summary);
  const [seated, full] = [seats.length > 0, isFull(summary)];
  const faultIn = (name: string) => core.checkName(name, catalogue.namesAt(summary));

  showDoor(catalogue, summary, invitation(catalogue, summary, seated), summary.terms);
  part("door-full").hidden = !full;
  const agrees = element("agrees", HTMLInputElement);
  const hasAgreed = summary.players.some(({ player, rated }) => rated && player === member()?.id);
  part("agrees-row").hidden = !summary.rated || !member() || hasAgreed || summary.shots > 0 || (full && !seated);
  agrees.onchange = () => agreeToRating(summary.code, agrees.checked);
  part("sit").hidden = full;
  part("sit").className = seated ? "" : "primary large";
  part("watch").classList.toggle("primary", full && !seated);
  part("someone-else").hidden = !seated;
  element("newcomer", HTMLDetailsElement).open = !seated;
  // The name that was last typed here may be that of someone at this table.
  field.value = seated ? "" : (given ?? (faultIn(lastName()) ? "" : lastName()));
  setText(part("door-error"), faultIn(field.value));
  if (!seated && matchMedia("(pointer: fine)").matches) field.select();

  return new Promise((enter) => {
    offerSeats(seats, !summary.reserved || summary.shots > 0, enter);
    element("door-form", HTMLFormElement).onsubmit = async (event) => {
      event.preventDefault();
      const name = field.value.trim();
      const fault = faultIn(name) || (await claimOn(name));
      setText(part("door-error"), fault);
      if (fault) return;
      keepName(name);
      enter({ name, token: "", spectate: event.submitter === part("watch") || full });
    };
  });
}

/** It settles only if a player goes back to their seat, for a rematch. */
export function showResult(catalogue: Catalogue, summary: Summary): Promise<Identity> {
  const { winner, players, scores } = summary;
  const seats = summary.reserved ? [] : ownSeats(summary);
  const standings = players.map(({ name }, index) => ({ name, score: scores[index] ?? 0 }));
  standings.sort((a, b) => b.score - a.score);
  const scored = scores.some((score) => score !== 0); // A match can be conceded with no rack won.
  const lines = scored ? standings.map(({ name, score }) => `${name}: ${String(score)}`) : [catalogue.lineUp(summary)];

  showDoor(catalogue, summary, winner ? `${winner} won` : "This match is over", lines.filter(Boolean));
  part("newcomer").hidden = true;
  part("afterwards").hidden = false;
  part("see-replay").classList.toggle("primary", seats.length === 0);
  part("see-replay").focus();
  return new Promise((enter) => offerSeats(seats, true, enter));
}
