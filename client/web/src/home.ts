// The home page: this browser's matches, a new match, the public tables, and a way in by code.
import { createMatch, pageUrl, Refusal, summaryOf } from "./api";
import type { Catalogue } from "./catalogue";
import type { Core } from "./core";
import { MatchForm } from "./match_form";
import { agreeToRating, claimOn, listenForCalls, member, ownAccount, playNow } from "./member";
import { element, part, setText, show } from "./page";
import { Problem } from "./problem";
import { keepAnswers, keepKey, keepName, keptAnswers, lastKey, lastName } from "./storage";
import { keepListingTables, listOwnMatches } from "./tables";

async function start(core: Core, match: MatchForm): Promise<void> {
  const name = element("name", HTMLInputElement).value.trim();
  const key = element("key", HTMLInputElement);
  const fault = core.checkName(name) || (await claimOn(name));
  if (fault) throw new Refusal("bad_name", fault);
  keepName(name);
  keepAnswers(match.answers);
  try {
    const code = await createMatch(match.request, key.value.trim());
    keepKey(key.value.trim());
    agreeToRating(code, match.rated);
    const page = pageUrl(code);
    page.search = `name=${encodeURIComponent(name)}${match.invitesFriend ? "&invite" : ""}`;
    location.assign(page);
  } catch (error) {
    if (error instanceof Refusal && error.word === "key_required") {
      part("key-row").hidden = false;
      key.select();
    }
    throw error;
  }
}

async function goToTypedCode(): Promise<void> {
  const typed = element("code", HTMLInputElement).value;
  // A link may stand among words, and may go on to name a shot or a seat.
  const [, code = typed, rest = ""] = /\/m\/([^/?#\s]+)\/?(\?replay(?:&shot=\d+)?|#seat=\w+)?/i.exec(typed) ?? [];
  location.assign(pageUrl((await summaryOf(code)).code).href + rest);
}

/** Runs `work` for each submission, one at a time, and shows why it was refused. */
function onSubmit(form: HTMLFormElement, complaint: HTMLElement, work: () => Promise<void>): void {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    setText(complaint, "");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setText(complaint, error.message);
    } finally {
      form.ariaBusy = null;
    }
  };
}

/** A browser refuses a form that has a bad field, but cannot say why if that field is folded away. */
function unfold({ target }: Event): void {
  const fold = target instanceof Element && target.closest("details");
  if (fold) fold.open = true;
}

export async function openHome(core: Core, catalogue: Catalogue): Promise<void> {
  const [first, ...others] = catalogue.games;
  if (!first) throw new Problem("Cannot get the list of games", catalogue.fault, true);
  const form = element("new-match", HTMLFormElement);
  const match = new MatchForm(form, [first, ...others], keptAnswers());
  await ownAccount().catch(() => null); // The host may have renamed them.
  element("name", HTMLInputElement).value = lastName();
  setText(part("to-club"), member() ? "Your club page" : "Ratings and events");
  part("play-now").onclick = () => {
    keepName(element("name", HTMLInputElement).value.trim());
    playNow(match.clubGame, true);
  };
  listenForCalls();
  element("key", HTMLInputElement).value = lastKey();
  form.addEventListener("invalid", unfold, { capture: true });
  onSubmit(form, part("new-match-error"), () => start(core, match));
  onSubmit(element("by-code", HTMLFormElement), part("by-code-error"), goToTypedCode);
  await listOwnMatches(catalogue); // Were it to come later, it would move the form from under the pointer.
  show("home");
  keepListingTables(catalogue);
  // Back may show this page as it was left, from before a match began.
  window.onpageshow = ({ persisted }) => persisted && void listOwnMatches(catalogue);
}
