// A proxy in front of the server, which rewrites what passes through it.
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";

import type { Server } from "./server";

type Rewrite = (bytes: string) => string;

const untouched: Rewrite = (bytes) => bytes;

/** Returns its address. It lasts as long as the tests do. */
export async function proxyTo(server: Server, { requests = untouched, answers = untouched }): Promise<string> {
  const proxy = createServer((browser) => {
    const upstream = connect(Number(new URL(server.loopback).port), "127.0.0.1");
    browser.on("data", (bytes) => upstream.write(requests(bytes.toString("latin1")), "latin1"));
    upstream.on("data", (bytes) => browser.write(answers(bytes.toString("latin1")), "latin1"));
    upstream.on("error", () => browser.destroy()).on("end", () => browser.end());
    browser.on("error", () => undefined).on("close", () => upstream.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}
