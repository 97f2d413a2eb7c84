// Whatever goes wrong gets a sentence and a next step.
import { expect, test } from "./fixtures";
import { button, headline, label } from "./player";
import { proxyTo } from "./proxy";
import { quickSandbox } from "./server";

test("a dead or mistyped link", async ({ visitor, server, excused }) => {
  excused.push(/status of 404/);
  const page = await visitor("/m/a-0000-0000");
  await expect(page.getByText("There is no match a-0000-0000 on this server. Check the link")).toBeVisible();
  await page.goto("/m/a-K7");
  await expect(page.getByText(/not a match code.* Check the link/)).toBeVisible();
  await page.getByRole("link", { name: "Start a new match" }).click();

  const field = page.getByPlaceholder("Code or link");
  await field.fill("nonsense");
  await field.press("Enter");
  await expect(page.getByText(/Check the link/)).toBeVisible();
  const link = await server.newMatch(quickSandbox);
  await field.fill(` ${link.toLowerCase()} `);
  await field.press("Enter");
  await expect(page).toHaveURL(link);
});

test("a full table, by a link with a name in it", async ({ visitor, server }) => {
  const link = await server.newMatch({ game: "sandbox", sandbox: { seats: 1 } });
  await headline(await visitor(`${link}?name=Ann`), "Your turn");
  await expect(label(await visitor(`${link}?name=Bo`), "Every seat is taken, so you are watching.")).toBeVisible();
});

test("a file that is no log, and a name that is too long", async ({ visitor }) => {
  const page = await visitor("/");
  await page.getByRole("textbox", { name: "Your name" }).fill("x".repeat(100));
  await button(page, "Invite a friend").click();
  await expect(page.locator("#new-match-error")).toContainText(/name.*\d+/);

  const file = { name: "cat.png", mimeType: "image/png", buffer: Buffer.from("not a match at all") };
  await page.getByLabel("Open a match’s log").setInputFiles(file);
  await expect(page.getByText(/^Cannot show cat\.png\. Not a Baize log.* Choose a \.baize file/)).toBeVisible();
});

test("a browser with no WebGL2", async ({ visitor }) => {
  const page = await visitor("about:blank");
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    Reflect.deleteProperty(window, "HTMLDialogElement"); // Safari 14 has neither.
  });
  await page.goto("/");
  await expect(page.getByText(/It has no WebGL2\. Turn on graphics acceleration/)).toBeVisible();
});

test.describe("an old browser is told which are new enough", () => {
  const advice = /^The game needs Chrome 105, Firefox 121, Safari 16 or iOS 16, or later\. Update/;

  test("if it lacks :has(), as Firefox 120 does", async ({ visitor }) => {
    const page = await visitor("about:blank");
    await page.addInitScript(() => {
      CSS.supports = (condition: string) => !condition.includes(":has(");
    });
    await page.goto("/");
    await expect(page.getByRole("alert").getByText(advice)).toBeVisible();
  });

  test("if it does not know 'wasm-unsafe-eval', as Safari 15 does not", async ({ visitor, server }) => {
    const page = await visitor(await proxyTo(server, { answers: (bytes) => bytes.replace("'wasm-unsafe-eval'", "") }));
    await expect(page.getByRole("alert").getByText(advice)).toBeVisible();
  });

  test("even if it runs no script, and a new one is not", async ({ visitor, server }) => {
    const page = await visitor(server.loopback, { javaScriptEnabled: false });
    await expect(page.getByText("Setting up the table…")).toBeVisible();
    await expect(page.getByText(advice)).toBeHidden();
    await page.route("**/app.css", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(":has(", ":unknown(") });
    });
    await page.reload();
    await expect(page.getByText(advice)).toBeVisible();
  });
});

test("a script that never arrives", async ({ visitor, excused }) => {
  excused.push(/ERR_FAILED/);
  const page = await visitor("about:blank");
  await page.route("**/app.js", (route) => route.abort());
  await page.goto("/");
  const advice = page.getByText("This is taking too long. Check your connection and reload");
  const wind = (ms: number) =>
    advice.evaluate((shown, to) => shown.getAnimations().forEach((wait) => (wait.currentTime = to)), ms);
  await wind(0);
  await expect(advice).toBeHidden();
  await wind(10_000);
  await expect(advice).toBeVisible();
});

test.describe("a server with a key and room for one match", () => {
  test.use({ flags: ["--create-key", "open-sesame", "--max-matches", "1"] });

  test("asks for the key, and says when it is full", async ({ visitor, excused }) => {
    excused.push(/status of (401|503)/);
    const page = await visitor("/");
    const key = page.getByLabel("Server key");
    const offer = async (typed: string) => {
      await expect(key).toBeFocused();
      await key.fill(typed);
      await key.press("Enter");
    };
    await button(page, "Invite a friend").click();
    await offer("guess");
    await expect(page.getByText("That is not this server's key. Ask its host.")).toBeVisible();
    await offer("open-sesame");
    await headline(page, "Waiting for players");

    await page.goto("/");
    await button(page, "Invite a friend").click();
    await offer("open-sesame");
    await expect(page.getByText("The server has all the matches it can hold. Try again later.")).toBeVisible();
  });
});
