// A page in a browser that Playwright cannot drive, by way of four WebDriver commands.
import { expect } from "./fixtures";
import type { Point } from "./player";

export type Command = "navigate" | "execute" | "act" | "screenshot";

/** Returns the answer's value. */
export type Send = (command: Command, parameters?: object) => Promise<unknown>;

export class Tab {
  constructor(private readonly send: Send) {}

  async goto(url: string): Promise<void> {
    await this.send("navigate", { url });
  }

  /** Runs `work` in the page. */
  async evaluate<Args extends unknown[], T>(work: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    return (await this.send("execute", { script: `return (${String(work)})(...arguments)`, args })) as Awaited<T>;
  }

  /** A PNG, in Base64. */
  async screenshot(): Promise<string> {
    return (await this.send("screenshot")) as string;
  }

  async headline(text: string): Promise<void> {
    await expect.poll(() => this.evaluate(() => document.title)).toBe(`${text} · Baize`);
  }

  textOf(selector: string): Promise<string> {
    return this.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  }

  /** It waits for the element to show. */
  async middleOf(selector: string): Promise<Point> {
    const box = () =>
      this.evaluate((wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON() as DOMRect, selector);
    await expect(async () => expect((await box()).width).toBeGreaterThan(0)).toPass({ timeout: 60_000 });
    const { x, y, width, height } = await box();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  async click(selector: string): Promise<void> {
    const middle = await this.middleOf(selector);
    await this.drag(middle, middle);
  }

  async drag(from: Point, to: Point): Promise<void> {
    const actions = [
      { type: "pointerMove", ...from },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", ...to },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async type(keys: string): Promise<void> {
    const actions = Array.from(keys).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
