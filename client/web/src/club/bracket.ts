// An event's matches, round by round, and its standings.
import { pageUrl } from "../api";
import { member } from "../member";
import type { ClubEvent, Entrant, Fixture, Side } from "./api";
import { el, link, named, playerLink, replayLink, section, table, type Content } from "./dom";

/** What the organiser's page adds. */
export interface Tools {
  forFixture?: (fixture: Fixture) => Content;
  forEntrant?: (entrant: Entrant) => Content;
}

const endings: Record<string, string> = {
  conceded: "Conceded",
  forfeited: "Forfeit",
  absent: "Both absent",
  withdrawn: "Withdrawn",
  corrected: "By the organiser",
};

function sideRow(
  { state, sides }: Fixture,
  { player, seed, bye, source, score, head_start: start, won }: Side,
): HTMLElement {
  const isScored = state === "playing" || (state === "decided" && sides.some((side) => side.score > 0));
  const standing = won ? "won" : state === "decided" ? "lost" : "";
  return el(
    "div",
    `side ${standing} ${player && player.id === member()?.id ? "own" : ""}`,
    el("small", "", seed > 0 && String(seed)),
    player ? named(player.name) : el("i", "", bye ? "Bye" : source),
    start > 0 && el("small", "start", `+${String(start)}`),
    el("b", "", isScored ? String(score) : won && "W"),
  );
}

export function fixtureCard(fixture: Fixture, tools: Tools): HTMLElement {
  const { number, state, how, code, race_to: race } = fixture;
  const hasReplay = state === "decided" && code !== "" && how !== "absent";
  const card = el(
    "article",
    `fixture ${state}`,
    ...fixture.sides.map((side) => sideRow(fixture, side)),
    el(
      "footer",
      "",
      el("span", "", `${String(number)} · ${endings[how] ?? `Race to ${String(race)}`}`),
      state === "playing" && link(pageUrl(code), "live", "Watch"),
      hasReplay && replayLink(code),
      tools.forFixture?.(fixture),
    ),
  );
  card.ariaLabel = `Match ${String(number)}`;
  return card;
}

const isSettled = ({ state }: Fixture) => state !== "waiting" && state !== "playing";

function roundsOf(fixtures: Fixture[]): Fixture[][] {
  const rounds = new Map<string, Fixture[]>();
  for (const fixture of fixtures) rounds.set(fixture.round_name, [...(rounds.get(fixture.round_name) ?? []), fixture]);
  return [...rounds.values()].filter((round) => round.some(({ state }) => state !== "bye" && state !== "unneeded"));
}

/** A bye keeps its place unseen, so that each match stands between the two that feed it. */
function tree(fixtures: Fixture[], tools: Tools, isBrief: boolean): HTMLElement {
  const rounds = roundsOf(fixtures);
  // A television has no room for long rounds that are over.
  while (isBrief && rounds.length > 1 && (rounds[0]?.length ?? 0) > 4 && rounds[0]?.every(isSettled)) rounds.shift();
  const columns = rounds.map((round, at) => {
    const next = rounds[at + 1];
    const joins = !next ? "" : next.length < round.length ? "halves" : "goes-on";
    const slots = round.map((fixture) => el("div", "slot", fixtureCard(fixture, tools)));
    return el("div", `round ${joins}`, el("h3", "", round[0]?.round_name), el("div", "slots", ...slots));
  });
  return el("div", "tree", ...columns);
}

export function matchesOf({ plan, fixtures, round: only }: ClubEvent, tools: Tools, isBrief: boolean): Content[] {
  if (fixtures.length === 0) return [];
  if (plan.format === "round-robin") {
    const rounds = roundsOf(fixtures.filter(({ round }) => only === 0 || round === only));
    const shown = isBrief ? rounds.filter((round) => !round.every(isSettled)).slice(0, 2) : rounds;
    const cards = (round: Fixture[]) => el("div", "fixtures", ...round.map((one) => fixtureCard(one, tools)));
    return shown.map((round) => section(round[0]?.round_name ?? "", cards(round)));
  }
  const losers = fixtures.filter(({ part }) => part === "losers");
  const rest = fixtures.filter(({ part }) => part !== "losers");
  return [tree(rest, tools, isBrief), roundsOf(losers).length > 0 && tree(losers, tools, isBrief)];
}

export function entrantsOf({ state, plan, entrants, fixtures }: ClubEvent, tools: Tools): HTMLElement {
  const begun = fixtures.length > 0;
  const columns: [string, boolean, (entrant: Entrant) => Content][] = [
    ["#", begun, ({ place }) => place > 0 && String(place)],
    [
      "Player",
      true,
      ({ player, withdrawn }) => el("div", "", playerLink(player), withdrawn && el("small", "", "Withdrawn")),
    ],
    ["?#Rating", true, ({ rating }) => String(rating)],
    ["#Handicap", plan.handicaps === "given", ({ handicap }) => `+${String(handicap)}`],
    ["#Won", begun, ({ wins }) => String(wins)],
    ["#Lost", begun, ({ losses }) => String(losses)],
    ["#Racks", begun, (entrant) => `${String(entrant.racks_for)}–${String(entrant.racks_against)}`],
    ["#", tools.forEntrant !== undefined && state !== "cancelled", (entrant) => tools.forEntrant?.(entrant)],
  ];
  const shown = columns.filter(([, applies]) => applies);
  return table(
    shown.map(([heading]) => heading),
    entrants.map((entrant) => shown.map(([, , cell]) => cell(entrant))),
  );
}
