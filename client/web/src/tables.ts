// The home page's two lists: the matches in which this browser has a seat, and the public tables.
import { isFull, pageUrl, publicMatches, Refusal, summaryOf, type Summary } from "./api";
import type { Catalogue } from "./catalogue";
import { make, part, setText } from "./page";
import { ownSeats } from "./seats";
import { forgetSeats, matchesSatAt } from "./storage";

const listRefreshMs = 5000;
/** Each costs a request, which counts against the server's limit for this address. */
const mostOwnMatches = 8;

function tableRow(catalogue: Catalogue, match: Summary, action: string, query = ""): HTMLElement {
  const link = Object.assign(make("a"), { href: pageUrl(match.code).href + query });
  link.append(
    make("span", "tag", catalogue.titleOf(match)),
    make("span", "players", catalogue.lineUp(match) || (ownSeats(match)[0]?.name ?? "Nobody yet")),
    make("span", "go", action),
  );
  const row = make("li");
  row.append(link);
  return row;
}

/** Nothing, if there is no seat to return to. A match that never will have one again is forgotten. */
async function ownMatch(code: string): Promise<Summary[]> {
  try {
    const match = await summaryOf(code);
    if (ownSeats(match).length > 0 && !(match.reserved && match.winner)) return [match];
  } catch (error) {
    if (!(error instanceof Refusal && error.word === "unknown_match")) return [];
  }
  forgetSeats((seat) => seat.code === code);
  return [];
}

export async function listOwnMatches(catalogue: Catalogue): Promise<void> {
  const matches = (await Promise.all(matchesSatAt().slice(0, mostOwnMatches).map(ownMatch))).flat();
  const action = (match: Summary) => (match.state === "finished" ? "Play again" : "Return");
  part("own-tables").replaceChildren(...matches.map((match) => tableRow(catalogue, match, action(match), "?return")));
  part("own").hidden = matches.length === 0;
}

export function keepListingTables(catalogue: Catalogue): void {
  let shown = "";
  const refresh = async () => {
    if (document.hidden || part("home").hidden) return;
    const matches = await publicMatches().catch(() => null);
    const rows = matches?.map((match) => tableRow(catalogue, match, isFull(match) ? "Watch" : "Join")) ?? [];
    // Replacing rows that have not changed would take the focus from them.
    const listing = rows.map((row) => row.innerHTML).join();
    if (listing !== shown) part("tables").replaceChildren(...rows);
    shown = listing;
    setText(part("no-tables"), matches ? "No public tables just now." : "The server does not answer. Trying again…");
    part("no-tables").hidden = rows.length > 0;
  };
  void refresh();
  setInterval(() => void refresh(), listRefreshMs);
}
