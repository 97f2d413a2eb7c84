// The pieces of which the club's pages are built. People's words go in as text nodes alone.
import { pageUrl, Refusal, root } from "../api";
import { pollMs, type Player } from "../member";
import { element, make, part, setText } from "../page";

export type Content = Node | string | false | undefined;

const present = (contents: Content[]) => contents.filter((content): content is Node | string => Boolean(content));

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...contents: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = make(tag, className);
  made.append(...present(contents));
  return made;
}

export function fill(target: HTMLElement, ...contents: Content[]): void {
  target.replaceChildren(...present(contents));
}

export function showPage(title: string, ...contents: Content[]): void {
  document.title = `${title} · Baize`;
  fill(part("page"), ...contents);
}

export const section = (heading: string, ...contents: Content[]): HTMLElement =>
  el("section", "", el("h2", "", heading), ...contents);

export const quiet = (...contents: Content[]): HTMLElement => el("p", "quiet", ...contents);

export const actions = (...contents: Content[]): HTMLElement => el("div", "actions", ...contents);

/** A name in any script, which cannot reorder the words around it. */
export const named = (name: string): HTMLElement => el("bdi", "", name);

export function link(path: string | URL, className: string, ...contents: Content[]): HTMLElement {
  return Object.assign(el("a", className, ...contents), { href: new URL(path, root).href });
}

export function playerLink({ id, name, state }: Player): HTMLElement {
  return id && state !== "deleted" ? link(`p/${id}`, "player", named(name)) : named(name);
}

export const replayLink = (code: string, shot = 0): HTMLElement =>
  link(`${pageUrl(code).href}?replay${shot > 1 ? `&shot=${String(shot)}` : ""}`, "", "Replay");

export const dateOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${String(count)} ${count === 1 ? one : many}`;

/** A heading that starts with # is that of a column of figures, and one that starts with ? can be left out. */
export function table(headings: string[], rows: Content[][]): HTMLTableElement {
  const kinds = headings.map(
    (heading) => (/^\??#/.test(heading) ? "figure" : "") + (heading.startsWith("?") ? " spare" : ""),
  );
  const row = (tag: "th" | "td", cells: Content[]) =>
    el("tr", "", ...cells.map((cell, at) => el(tag, kinds[at], cell)));
  const head = row(
    "th",
    headings.map((heading) => heading.replace(/^\??#?/, "")),
  );
  return el("table", "", el("thead", "", head), el("tbody", "", ...rows.map((cells) => row("td", cells))));
}

export function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return Object.assign(make("input"), { autocomplete: "off", spellcheck: false }, properties);
}

export const numberInput = (value: number, least: number, most: number): HTMLInputElement =>
  input({ type: "number", value: String(value), min: String(least), max: String(most), required: true });

export function menu(choices: Record<string, string>, chosen = ""): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) => new Option(label, value, false, value === chosen));
  return el("select", "", ...options);
}

export const field = (label: string, control: HTMLElement): HTMLElement => el("label", "stacked", label, control);

/** Runs `work`, unless it is running already, and shows why it was refused. Returns whether it was done. */
async function attempt(busy: HTMLElement, complaint: HTMLElement, work: () => unknown): Promise<boolean> {
  if (busy.ariaBusy) return false;
  busy.ariaBusy = "true";
  setText(complaint, "");
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setText(complaint, error.message);
    complaint.scrollIntoView({ block: "nearest" });
    return false;
  } finally {
    busy.ariaBusy = null;
  }
}

/** The second press of a double click does nothing, whichever button has come under it. */
export function button(label: string, className: string, work: () => unknown): HTMLElement {
  const made = Object.assign(el("button", className, label), { type: "button" });
  made.onclick = ({ detail }) => void (detail < 2 && attempt(made, part("trouble"), work));
  return made;
}

export function form(contents: Content[], submit: string, work: () => unknown, ...others: Content[]): HTMLFormElement {
  const complaint = Object.assign(el("p", "error"), { role: "alert" });
  const send = el("button", "primary", submit);
  send.onclick = ({ detail }) => detail < 2;
  const made = el("form", "", ...contents, complaint, actions(send, ...others));
  made.onsubmit = (event) => {
    event.preventDefault();
    void attempt(made, complaint, work);
  };
  return made;
}

/** Asks before `work` is done. The dialog stays open for as long as that is refused. */
export function question(
  heading: string,
  contents: Content[],
  yes: string,
  work: () => unknown,
  ...others: Content[]
): void {
  const dialog = element("question", HTMLDialogElement);
  const back = button("Back", "", () => dialog.close());
  const title = Object.assign(el("h1", "", heading), { id: "question-heading" });
  const agree = async () => {
    await work();
    if (dialog.contains(title)) dialog.close(); // Unless that has asked another question.
  };
  fill(dialog, title, form(contents, yes, agree, ...others, back));
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector<HTMLElement>("input, select") ?? back).focus();
}

/** Calls `refresh` again and again, until it returns false. A refusal is shown for as long as it lasts. */
export function keepRefreshing(refresh: () => Promise<unknown>, everyMs = pollMs): void {
  let complaint = "";
  const again = async () => {
    try {
      if ((await refresh()) === false) return;
      if (complaint && part("trouble").textContent === complaint) setText(part("trouble"), "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setText(part("trouble"), (complaint = error.message));
    }
    setTimeout(() => void again(), everyMs);
  };
  setTimeout(() => void again(), everyMs);
}
