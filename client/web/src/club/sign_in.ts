// Becoming a player: by claiming a name, or by a link from a device that has one.
import { Refusal } from "../api";
import { keepMember, member, ownAccount, type Account } from "../member";
import { element } from "../page";
import { keepKey, lastKey, lastName, read, write } from "../storage";
import { ask, drawSecret } from "./api";
import { el, field, fill, form, input, link, named, question, quiet, showPage } from "./dom";

export function showWhoIsHere(): void {
  const [known, me] = [member(), element("me", HTMLAnchorElement)];
  me.hidden = !known;
  if (known) me.replaceWith(Object.assign(link(`p/${known.id}`, "", named(known.name)), { id: "me" }));
}

function deviceName(): string {
  const first = (names: string[]) => names.find((name) => navigator.userAgent.includes(name));
  const system = first(["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"]) ?? "a computer";
  return `${first(["Firefox", "Edg", "Chrome", "Safari"])?.replace("Edg", "Edge") ?? "A browser"} on ${system}`;
}

/** The key is drawn and kept first, so that a name is not lost with the answer that grants it. */
async function signIn(route: "players" | "devices", body: object): Promise<void> {
  const key = (read("localStorage", "next-key") as string | null) ?? drawSecret();
  write("localStorage", "next-key", key);
  if (read("localStorage", "next-key") !== key) {
    throw new Refusal("no_storage", "This browser keeps nothing for this site, so it cannot keep a name.");
  }
  const headers = { "Baize-Player": key };
  const account = await ask<Account>("POST", route, { body: { ...body, device: deviceName() }, headers }).catch(
    (error: unknown) => {
      // An earlier try went through, under another name.
      if (error instanceof Refusal && error.word === "not_now") return ask<Account>("GET", "me", { headers });
      throw error;
    },
  );
  keepMember(account.player, key);
  write("localStorage", "next-key", null);
  showWhoIsHere();
}

/** `then` follows in the same press. */
export function claimForm(submit: string, then: () => unknown): HTMLElement {
  const name = input({ value: lastName(), required: true, placeholder: "What others will see", autocomplete: "name" });
  const promise = quiet(
    "The name becomes yours on this server. There is no password or mail: this browser keeps a key.",
  );
  return form([field("Your name", name), promise], submit, async () => {
    if (!member()) await signIn("players", { name: name.value });
    await then();
  });
}

/** It asks first, as a link from someone else would make this browser theirs. */
export function openSignIn(secret: string, then: () => unknown): void {
  history.replaceState(null, "", location.pathname);
  const known = member();
  const warning = known
    ? el(
        "p",
        "note",
        named(known.name),
        " is signed in here. Without another device or a recovery link, that name is lost.",
      )
    : quiet("Go on only if the link is your own, from another of your devices or kept for recovery.");
  const useLink = async () => {
    await signIn("devices", { secret });
    await ownAccount();
    await then();
  };
  const content = el("section", "narrow");
  fill(
    content,
    el("h1", "", "Sign in on this device?"),
    form([warning], "Sign in", useLink, link("club", "button", "Not now")),
  );
  showPage("Sign in", content);
}

/** Runs `work` with the server's create key, and asks for that if it is wanted. */
export async function withServerKey(work: (key: string) => Promise<unknown>): Promise<void> {
  try {
    await work(lastKey());
  } catch (error) {
    if (!(error instanceof Refusal && error.word === "key_required")) throw error;
    const key = input({ type: "password", required: true, pattern: "[ -~]*" });
    question("This needs the server’s key", [quiet(error.message), field("Server key", key)], "Go on", async () => {
      await work(key.value.trim());
      keepKey(key.value.trim());
    });
  }
}
