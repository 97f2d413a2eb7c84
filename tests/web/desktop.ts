// A real baize-client on a screen of its own, with hands to press its keys.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

import { expect } from "./fixtures";

export class Desktop {
  private readonly children: ChildProcess[] = [];
  private env = process.env;

  /** `folder` is for what the client remembers. */
  async open(folder: string, words: string[]): Promise<void> {
    const flags = ["-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp", "-noreset"];
    const screen = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
    this.children.push(screen);
    const [number] = (await once(screen.stdout, "data")) as [Buffer];
    // tests/e2e/screens.sh gives the reasons for these.
    const software = { LIBGL_ALWAYS_SOFTWARE: "1", LP_NUM_THREADS: "0", SDL_AUDIODRIVER: "none", LC_ALL: "C.UTF-8" };
    const display = { DISPLAY: `:${number.toString().trim()}`, SDL_VIDEODRIVER: "x11", XDG_CONFIG_HOME: folder };
    this.env = { ...process.env, ...software, ...display };
    await this.hands("mousemove", "0", "0");
    this.children.push(spawn("baize-client", words, { env: this.env, stdio: ["ignore", "ignore", "inherit"] }));
  }

  async hands(...words: string[]): Promise<string> {
    return (await promisify(execFile)("xdotool", words, { env: this.env })).stdout.trim();
  }

  async headline(text: string): Promise<void> {
    const title = () => this.hands("search", "--name", "Baize", "getwindowname").catch(String);
    await expect.poll(title).toBe(`${text} · Baize`);
  }

  async close(): Promise<void> {
    for (const child of this.children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
  }
}
