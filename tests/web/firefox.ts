// Starts the system's Firefox, and speaks Marionette to it: WebDriver's commands, each as LENGTH:JSON over TCP.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";

import { expect } from "./fixtures";
import { lanHost } from "./playwright.config";
import type { Screen } from "./screen";
import { Tab } from "./webdriver";

type Answer = [kind: 1, id: number, error: { message: string } | null, result: { value?: unknown } | null];

const commands = {
  navigate: "Navigate",
  execute: "ExecuteScript",
  act: "PerformActions",
  screenshot: "TakeScreenshot",
};

const preferences = {
  "marionette.port": 0,
  // Marionette switches most background services off. With no name resolved but ours, the rest reach nothing.
  "network.dns.disabled": true,
  "network.dns.disableIPv6": true,
  "network.dns.localDomains": lanHost,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** It takes one command at a time. */
async function marionette(port: number): Promise<(name: string, parameters: object) => Promise<unknown>> {
  const socket = connect(port, "127.0.0.1").on("error", () => undefined);
  const chunks = socket[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  const receive = async (): Promise<unknown> => {
    for (let bytes = Buffer.alloc(0); ; ) {
      const { value } = await chunks.next();
      if (!value) throw new Error("Firefox has gone");
      bytes = Buffer.concat([bytes, value]);
      const json = bytes.subarray(bytes.indexOf(":") + 1);
      if (json.length === parseInt(bytes.toString("latin1", 0, 12))) return JSON.parse(json.toString());
    }
  };
  await receive(); // Its greeting.
  let id = 0;
  return async (name, parameters) => {
    const json = JSON.stringify([0, ++id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await receive()) as Answer;
    if (error) throw new Error(error.message);
    return result?.value;
  };
}

export async function openFirefox(screen: Screen, profile: string): Promise<Tab> {
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await mkdir(profile, { recursive: true });
  await writeFile(`${profile}/user.js`, lines.join(""));
  const words = ["--marionette", "--no-remote", "--profile", profile, "--width", "900", "--height", "640"];
  // With this, a connection to another machine would end Firefox, and so fail the test.
  await screen.run("firefox-esr", words, { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" });

  const port = () => readFile(`${profile}/MarionetteActivePort`, "utf8").then(Number, () => 0);
  await expect.poll(port, "Firefox starts").toBeGreaterThan(0);
  const call = await marionette(await port());
  await call("NewSession", {});
  return new Tab((command, parameters = {}) => call(commands[command], parameters));
}
