// Starts the system's WebKitGTK, the nearest thing to Safari, and speaks WebDriver to it over HTTP.
import { readdir, readFile, readlink } from "node:fs/promises";

import { expect } from "./fixtures";
import type { Screen } from "./screen";
import { Tab } from "./webdriver";

const commands = { navigate: "url", execute: "execute/sync", act: "actions", screenshot: "screenshot" };

/** The port on which a process listens, or 0. The driver does not say which it took. */
async function portOf(pid: number | undefined): Promise<number> {
  const folder = `/proc/${String(pid)}`;
  const descriptors = await readdir(`${folder}/fd`);
  const files = await Promise.all(descriptors.map((fd) => readlink(`${folder}/fd/${fd}`).catch(() => "")));
  const listening = /:(\w{4}) 0+:0000 0A(?: +\S+){5} +(\d+)/g;
  for (const [, port = "", inode = ""] of (await readFile(`${folder}/net/tcp`, "utf8")).matchAll(listening)) {
    if (files.includes(`socket:[${inode}]`)) return parseInt(port, 16);
  }
  return 0;
}

export async function openWebKit(screen: Screen): Promise<Tab> {
  const { pid } = await screen.run("WebKitWebDriver", ["--host=127.0.0.1", "--port=0"]);
  await expect.poll(() => portOf(pid), "WebKitWebDriver starts").toBeGreaterThan(0);
  const port = await portOf(pid);
  const call = async (path: string, parameters?: object): Promise<unknown> => {
    const options = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = (await answer.json()) as { value: unknown };
    if (!answer.ok) throw new Error(JSON.stringify(value));
    return value;
  };

  const capabilities = { alwaysMatch: { pageLoadStrategy: "none" } };
  const { sessionId } = (await call("session", { capabilities })) as { sessionId: string };
  return new Tab((command, parameters) => call(`session/${sessionId}/${commands[command]}`, parameters));
}
