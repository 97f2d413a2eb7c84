// A real baize-server on a free loopback port, and the `baize` command against it.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import type { Point } from "./player";
import { lanHost } from "./playwright.config";

/** What `baize replay show --json` prints, in part. */
export interface Report {
  players: string[];
  settings: object;
  winner: string;
  scores: number[];
  shots: { player: string; stroke: Stroke; ruling: string }[];
  commands: { tick: number; seat: number; steer?: Point; dash?: object; shoot?: { stroke: Stroke }; choose?: object }[];
}

interface Stroke {
  speed_mm_s: number;
  tip_x: number;
  tip_y: number;
}

/** Slow cloth keeps the shots short. */
export const quickSandbox = { game: "sandbox", tuning: { rolling_friction: 0.1 } };

/** Ann, who sits first, breaks. */
export const quickNineBall = {
  game: "nine-ball",
  seed: 1,
  pool: { rules: "wpa", first_break: "first-seat" },
  tuning: { rolling_friction: 0.05 },
};

/** Two people alone, in a round that outlasts any test. */
export const longArcade = { game: "arcade", seed: 1, arcade: { seats: 2, seconds: 600, fill: "none" } };

const run = promisify(execFile);

/** Returns what it printed. */
async function output(program: string, words: string[], input?: Buffer): Promise<string> {
  const running = run(program, words, { maxBuffer: 2 ** 26 });
  running.child.stdin?.end(input);
  return (await running).stdout;
}

export const baize = (words: string[], input?: Buffer): Promise<string> => output("baize", words, input);

export class Server {
  private child?: ChildProcess;
  private port = "0";
  private readonly bots: ChildProcess[] = [];

  constructor(readonly data: string) {}

  /** For browsers. */
  get url(): string {
    return `http://${lanHost}:${this.port}`;
  }

  /** For all else. */
  get loopback(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A second start takes the port of the first. */
  async start(flags: string[] = []): Promise<void> {
    const where = ["--listen", "127.0.0.1", "--port", this.port, "--data", this.data, "--threads", "1"];
    const child = (this.child = spawn("baize-server", [...where, ...flags], { stdio: ["ignore", "pipe", "ignore"] }));
    for await (const line of createInterface(child.stdout)) {
      const port = /^Listening on http:\S*:(\d+),/.exec(line)?.[1];
      if (!port) continue;
      this.port = port;
      child.stdout.resume();
      return;
    }
    throw new Error("baize-server did not start");
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    for (const bot of this.bots) bot.kill();
    if (this.child?.kill(signal)) await once(this.child, "exit");
  }

  /** Returns its link. */
  async newMatch(settings: object): Promise<string> {
    const answer = await fetch(`${this.loopback}/v1/matches`, { method: "POST", body: JSON.stringify(settings) });
    if (!answer.ok) throw new Error(await answer.text());
    return `${this.url}/m/${((await answer.json()) as { code: string }).code}`;
  }

  /** A route of the club, as the player with that key. */
  async ask<T>(method: string, route: string, key = "", body?: object): Promise<T> {
    const options = { method, headers: { "Baize-Player": key }, body: body && JSON.stringify(body) };
    const answer = await fetch(`${this.loopback}/v1/${route}`, options);
    if (!answer.ok) throw new Error(await answer.text());
    return (answer.status === 204 ? undefined : await answer.json()) as T;
  }

  async log(link: string): Promise<Buffer> {
    const log = await fetch(`${link.replace(`${this.url}/m/`, `${this.loopback}/v1/matches/`)}/log`);
    return Buffer.from(await log.arrayBuffer());
  }

  /** The match so far, by the server's log. */
  async report(link: string): Promise<Report> {
    return JSON.parse(await baize(["replay", "show", "--json", "-"], await this.log(link))) as Report;
  }

  async verify(link: string): Promise<void> {
    await baize(["replay", "verify", "--exact", "-"], await this.log(link));
  }

  /** Where the log has a ball at each snapshot from a tick on. */
  async track(link: string, ball: number, from: number): Promise<Point[]> {
    const lines = (await output("tracks", [], await this.log(link))).trim().split("\n");
    const snapshots = lines.map((line) => JSON.parse(line) as { tick: number; balls: Point[] });
    return snapshots.flatMap(({ tick, balls }) => (tick >= from ? (balls[ball] ?? []) : []));
  }

  /** Seats a native client, and returns what it complained of once it has played that many shots. */
  async bot(link: string, name: string, shots: number): Promise<string> {
    const flags = ["--name", name, "--shots", String(shots), "--level", "easy", "--seed", "1"];
    const playing = run("baize", ["bot", link.replace(this.url, this.loopback), ...flags]);
    this.bots.push(playing.child);
    return (await playing).stderr;
  }
}
