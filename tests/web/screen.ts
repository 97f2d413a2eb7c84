// An X screen of its own, with software OpenGL, and the programs that run on it.
import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";

export class Screen {
  /** What a program needs to show itself here. */
  env = process.env;

  private readonly children: ChildProcess[] = [];

  /** `home` is for what the programs remember. */
  async open(width: number, height: number, home: string): Promise<void> {
    const flags = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp", "-noreset"];
    const [number] = (await once((await this.run("Xvfb", flags)).stdout, "data")) as [Buffer];
    // Nothing else is passed on, so that no program finds the user's own desktop, settings or proxy.
    const place = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number.toString().trim()}` };
    // tests/e2e/screens.sh gives the reasons for these.
    this.env = { ...place, LIBGL_ALWAYS_SOFTWARE: "1", LP_NUM_THREADS: "0", LC_ALL: "C.UTF-8" };
  }

  async run(program: string, words: string[], env: NodeJS.ProcessEnv = {}): Promise<ChildProcessWithoutNullStreams> {
    const child = spawn(program, words, { env: { ...this.env, ...env } });
    await once(child, "spawn");
    this.children.push(child);
    child.stdout.resume();
    child.stderr.resume();
    return child;
  }

  async close(): Promise<void> {
    for (const child of this.children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
  }
}
