// How the server hands the client out.
import { expect, test } from "./fixtures";
import { button, headline } from "./player";
import { proxyTo } from "./proxy";
import { quickSandbox } from "./server";

test("the first load is small, from the server alone, and cached for good", async ({ visitor, server }) => {
  const page = await visitor("about:blank");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const link = await server.newMatch(quickSandbox);
  const answer = await page.goto(`${link}?name=Ann`);
  await headline(page, "Your turn");
  await page.evaluate(() => document.fonts.ready);
  expect(answer?.headers()["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self' 'wasm-\S*';/);
  expect(answer?.headers()["cache-control"]).toBe("no-cache");
  expect(asked.filter((url) => !url.startsWith(`${server.url}/`))).toEqual([]);

  const transfers = () =>
    page.evaluate(() =>
      performance.getEntries().flatMap((entry) =>
        entry instanceof PerformanceResourceTiming ? [{ url: entry.name, bytes: entry.transferSize }] : [],
      ),
    );
  const first = await transfers();
  const total = first.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`The first load took ${total} bytes.`);
  expect(first.find(({ url }) => url.endsWith(".wasm"))?.bytes).toBeGreaterThan(0);
  expect(total).toBeLessThan(400_000);

  await page.goto(link);
  await headline(page, "Your turn");
  expect((await transfers()).filter(({ url, bytes }) => url.includes("/assets/") && bytes > 0)).toEqual([]);
});

test("an asset is compressed only for those who ask, and has one address", async ({ server }) => {
  const html = await (await fetch(server.loopback)).text();
  const script = new URL(/src="([^"]*app\.js)"/.exec(html)?.[1] ?? "", server.loopback);
  const get = (codings: string) => fetch(script, { headers: { "Accept-Encoding": codings } });
  const [packed, plain] = [await get("br, GZIP;q=0.5"), await get("gzip;q=0, identity")];
  expect(packed.headers.get("content-encoding")).toBe("gzip");
  expect(plain.headers.get("content-encoding")).toBeNull();
  expect(await packed.text()).toBe(await plain.text());

  for (const other of ["../0123456789abcdef/app.js", "app.js.gz", "missing.js"]) {
    expect((await fetch(new URL(other, script))).status, other).toBe(404);
  }
});

test.describe("behind a proxy", () => {
  test.use({ flags: ["--public-url", "https://example.org/pool"] });

  test("it plays under a path, and invites by the public address", async ({ visitor, server }) => {
    const requests = (bytes: string) =>
      bytes.replace(/^(GET|POST) (\/pool(?=\/))?/, (_, verb: string, path) => (path ? `${verb} ` : `${verb} /outside`));
    const page = await visitor(`${await proxyTo(server, { requests })}/pool/`);
    await button(page, "Invite a friend").click();
    await headline(page, "Waiting for players");
    const invitation = page.getByRole("textbox", { name: "The link" });
    await expect(invitation).toHaveValue(`https://example.org${new URL(page.url()).pathname}`);
  });
});
