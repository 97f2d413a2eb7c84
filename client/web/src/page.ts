// The elements of index.html, and which of its screens shows.
import { Problem } from "./problem";

export function element<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${kind.name} #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);

/** Text from other people goes into the page only as `textContent`, so markup in it stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

const screens = ["loading", "home", "door", "problem", "table"] as const;

export function show(screen: (typeof screens)[number]): void {
  for (const name of screens) part(name).hidden = name !== screen;
  document.body.dataset.screen = screen;
}

export function showProblem(error: unknown): void {
  if (!(error instanceof Problem)) console.error(error);
  const problem =
    error instanceof Problem
      ? error
      : new Problem("Something went wrong", "The game has stopped in this tab. Try again: your seat is kept.", true);
  // The browsers that are too old for WebGL2 have no HTMLDialogElement either.
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  setText(part("problem-headline"), problem.headline);
  setText(part("problem-text"), problem.message);
  part("retry").hidden = !problem.worthRetrying;
  part("retry").onclick = () => location.reload();
  document.title = `${problem.headline} · Baize`;
  show("problem");
  part("problem-headline").focus();
}
