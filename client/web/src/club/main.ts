// Where the club's pages start: it finds which one this is.
import { listGames, Refusal, root } from "../api";
import { listenForCalls, playsInClub } from "../member";
import { openHostPage } from "./admin";
import { actions, button, el, link, showPage } from "./dom";
import { openEvent } from "./event";
import { openHub } from "./hub";
import { openNewEvent } from "./new_event";
import { openProfile } from "./profile";
import { openQueue } from "./queue";
import { openSignIn, showWhoIsHere } from "./sign_in";

async function main(): Promise<void> {
  showWhoIsHere();
  const all = await listGames();
  const [first, ...others] = all.filter(playsInClub);
  if (!first) throw new Refusal("unknown_game", "This server has no game for a club.");
  const games: Parameters<typeof openNewEvent>[0] = [first, ...others];
  const titleOf = (game: string) => all.find(({ name }) => name === game)?.title ?? game;

  const path = location.pathname.slice(root.pathname.length).replace(/\/$/, "").toLowerCase();
  // A link may have picked up a full stop or a bracket on its way.
  const [, kind, id = ""] = /^([ep])\/([0-9a-z]+)/.exec(path) ?? [];
  if (kind === "e") return openEvent(id, titleOf);
  if (path === "admin") return openHostPage(titleOf);
  if (path === "club/play") return openQueue(games);

  listenForCalls();
  if (kind === "p") return openProfile(id, titleOf);
  if (path === "club/new-event") return openNewEvent(games);
  if (path !== "club") throw new Refusal("not_found", `There is nothing at /${path}. Check the link.`);
  // A browser does not load a page again for a link that differs from its address only in the fragment.
  window.onhashchange = () => location.reload();
  const secret = /^#sign-in=([0-9a-f]+)/.exec(location.hash)?.[1];
  if (secret) openSignIn(secret, () => openHub(games));
  else await openHub(games);
}

main().catch((error: unknown) => {
  if (!(error instanceof Refusal)) console.error(error);
  const ways = actions(
    button("Try again", "primary", () => location.reload()),
    link("", "button", "Home"),
  );
  const text = error instanceof Refusal ? error.message : "Something went wrong in this tab.";
  showPage(
    "Cannot show this page",
    el("section", "narrow", el("h1", "", "Cannot show this page"), el("p", "", text), ways),
  );
});
