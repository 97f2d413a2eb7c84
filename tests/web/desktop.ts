// A real baize-client on a screen of its own, with hands to press its keys.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { expect } from "./fixtures";
import { Screen } from "./screen";

export class Desktop {
  private readonly screen = new Screen();

  /** `folder` is for what the client remembers. */
  async open(folder: string, words: string[]): Promise<void> {
    await this.screen.open(640, 400, folder);
    await this.hands("mousemove", "0", "0");
    const client = await this.screen.run("baize-client", words, { SDL_VIDEODRIVER: "x11", SDL_AUDIODRIVER: "none" });
    client.stderr.pipe(process.stderr);
  }

  async hands(...words: string[]): Promise<string> {
    return (await promisify(execFile)("xdotool", words, { env: this.screen.env })).stdout.trim();
  }

  async headline(text: string): Promise<void> {
    const title = () => this.hands("search", "--name", "Baize", "getwindowname").catch(String);
    await expect.poll(title).toBe(`${text} · Baize`);
  }

  close(): Promise<void> {
    return this.screen.close();
  }
}
