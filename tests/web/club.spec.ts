// The club, through its screens.
import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { expect, phone, test } from "./fixtures";
import { button, clickThrough, concede, headline, label, putRulesAway } from "./player";

const small = { viewport: { width: 568, height: 320 } };

const nameField = (page: Page) => page.getByRole("textbox", { name: "Your name" });
const shownLink = (page: Page) => page.getByRole("textbox", { name: "The link" });
const match = (page: Page, number: number) => page.locator(".tree").getByRole("article", { name: `Match ${number}` });

async function claim(page: Page, name: string, submit = "Claim it"): Promise<void> {
  await nameField(page).fill(name);
  await button(page, submit).dblclick();
  await expect(nameField(page)).toBeHidden();
}

/** Waits until they are at one table, which is another than `earlier`, and returns its address. */
async function seated(pages: Page[], earlier = ""): Promise<string> {
  for (const page of pages) await page.waitForURL((url) => /\/m\/[\w-]+$/.test(url.href) && url.href !== earlier);
  for (const page of pages) await putRulesAway(page);
  expect(pages[0]?.url()).toBe(pages[1]?.url());
  return pages[0]?.url() ?? "";
}

async function breakOff(pages: Page[]): Promise<void> {
  const titles = () => Promise.all(pages.map((page) => page.title()));
  await expect.poll(titles).toContainEqual(expect.stringMatching(/^Your/));
  const breaker = pages[(await titles()).findIndex((title) => title.startsWith("Your"))];
  await breaker?.keyboard.press("Space");
}

test("four players check in, are taken to their tables, and play a knockout to its end", async ({ visitor }) => {
  const olga = await visitor("/club/new-event");
  await claim(olga, "Olga");
  await olga.getByLabel("Name of the event").fill("<b>Friday</b>");
  await button(olga, "Open check-in").dblclick();
  await headline(olga, "<b>Friday</b>");
  const link = olga.url();

  const players = new Map<string, Page>();
  for (const name of ["Ann", "Bo", "=Cy", "<i>Di"]) {
    const page = await visitor(link, small);
    await claim(page, name, "Check in");
    players.set(name, page);
  }
  await expect(olga.getByText("4 checked in")).toBeVisible();
  await expect(button(players.get("Ann") ?? olga, "Start…")).toBeHidden();
  await clickThrough(olga, "Start…", "Start");
  const pairIn = async (number: number) => {
    await expect(match(olga, number).getByRole("link", { name: "Watch" })).toBeVisible();
    const names = await match(olga, number).locator("bdi").allTextContents();
    return { names, pages: names.flatMap((name) => players.get(name) ?? []) };
  };
  const [top, bottom] = [await pairIn(1), await pairIn(2)];
  await olga.goto("about:blank"); // The organiser is not needed.

  const tables = [await seated(top.pages), await seated(bottom.pages)];
  expect(tables[0]).not.toBe(tables[1]);
  for (const { pages } of [top, bottom]) await concede(pages[1] ?? olga);
  await expect(button(top.pages[1] ?? olga, "Rematch")).toBeHidden();
  await button(top.pages[1] ?? olga, "Back to the event").click();
  await expect((top.pages[1] ?? olga).getByText("You are out, in place 3.")).toBeVisible();

  // The organiser finds the second result the wrong way round, so its loser is called to the final.
  await olga.goto("/club");
  await olga.getByRole("link", { name: "Friday" }).click();
  await expect(match(olga, 3).getByRole("link", { name: "Watch" })).toBeVisible();
  await match(olga, 2).getByRole("button").click();
  await olga.getByLabel("Winner").selectOption({ index: 2 });
  await button(olga, "Save the result").click();
  await expect(match(olga, 2)).toContainText("By the organiser");
  const final = await pairIn(3);
  expect(final.names).toEqual([top.names[0], bottom.names[1]]);
  const table = await match(olga, 3).getByRole("link", { name: "Watch" }).getAttribute("href");
  for (const page of final.pages) await page.waitForURL(table ?? "");
  await seated(final.pages);
  await concede(final.pages[0] ?? olga);

  await expect(olga.locator(".winner")).toHaveText(`${bottom.names[1]} wins`);
  const [download] = await Promise.all([olga.waitForEvent("download"), olga.getByText("Results as CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv.trim().split("\r\n")).toHaveLength(4);
  expect(csv).toContain(`"'=Cy"`);
  await olga.setViewportSize({ width: 320, height: 568 });
  expect(await olga.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await match(olga, 3).getByRole("link", { name: "Replay" }).click();
  await expect(olga.locator("#table")).toBeVisible();
});

test("Play now pairs two players in a rated match, which shows in their profiles", async ({ visitor, server }) => {
  const gone = await visitor("/club/play", small);
  await claim(gone, "Gone", "Claim it and play");
  await button(gone, "Play now").click();
  await headline(gone, "Looking for an opponent");
  await expect(button(gone, "Play a bot instead")).toBeHidden();
  await expect(button(gone, "Play a bot instead")).toBeVisible();
  await gone.goto("about:blank");

  const pages = [await visitor("/", small), await visitor("/", small)];
  for (const [at, page] of pages.entries()) {
    await nameField(page).fill(at === 0 ? "Ann" : "Bo");
    await clickThrough(page, "Play now, rated", "Claim it and play");
    await page.waitForURL(at === 0 ? /play/ : /\/m\//);
    if (at === 0) await headline(page, "Looking for an opponent");
  }
  const link = await seated(pages);
  const [ann = gone, bo = gone] = pages;
  await breakOff(pages);
  await expect.poll(async () => JSON.stringify((await server.report(link)).shots)).toMatch(/"kind":"\w+"/);
  for (const page of pages) await expect(page).not.toHaveTitle(/shot/);
  await concede(bo);
  await expect(label(ann, /conceded/).first()).toBeVisible();

  await ann.goto("/club");
  await expect(ann.getByRole("row", { name: "Ann" })).toContainText("1741?");
  await ann.getByRole("link", { name: "Bo", exact: true }).click();
  await expect(ann.getByRole("row", { name: "Lost 0–0" })).toContainText("−241");
  await expect(ann.getByRole("img", { name: "1500, 1259" })).toBeVisible();
});

test("a name is its player's alone, on each device, until they delete it", async ({ visitor, server, excused }) => {
  excused.push(/status of 40[149]/);
  const laptop = await visitor("/club");
  await claim(laptop, "Ann");
  const other = await visitor("/club", phone);
  await nameField(other).fill("ANN");
  await button(other, "Claim it").click();
  await expect(other.getByText("would pass for Ann")).toBeVisible();
  const link = await server.newMatch({ game: "nine-ball", seats: [{ name: "Ann" }, { name: "Bo" }] });
  await other.goto(await server.newMatch({ game: "nine-ball" }));
  await nameField(other).fill("ann");
  await button(other, "Take a seat").click();
  await expect(other.getByText("Ann has been claimed")).toBeVisible();

  await button(laptop, "Recovery link").click();
  const recovery = await shownLink(laptop).inputValue();
  await clickThrough(laptop, "Close", "Add a device");
  await expect(shownLink(laptop)).not.toHaveValue(recovery);
  await other.goto(await shownLink(laptop).inputValue());
  await button(other, "Sign in").dblclick();
  await expect(other.getByText("(this one)")).toBeVisible();
  await other.goto(link);
  await button(other, "Take your seat").click();
  await headline(other, "Waiting for Bo");

  await laptop.reload();
  await button(laptop, "Sign out…").last().click();
  await button(laptop, "Sign out").click();
  await expect(button(laptop, "Sign out…")).toHaveCount(1);
  await other.goto("/club");
  await expect(other.getByText("This device has been signed out.")).toBeVisible();
  await other.goto(recovery);
  await clickThrough(other, "Sign in", "Delete yourself…", "Delete");
  await expect(button(other, "Claim it")).toBeVisible();
  await laptop.reload();
  await claim(laptop, "ANN");
});

test("the host mutes, removes, closes, deletes, renames, bans and backs up", async ({
  visitor,
  server,
  pair,
  excused,
}) => {
  excused.push(/status of 401/);
  await server.ask("POST", "players", "", { name: "Cy" });
  const { ann, bo } = await pair(undefined, small);
  const host = await visitor("/admin");
  await host.getByLabel("Admin key").fill("wrong");
  await button(host, "Open").click();
  await expect(host.getByText("That is not this server's admin key.")).toBeVisible();
  await host.getByLabel("Admin key").fill((await readFile(`${server.data}/admin-key`, "utf8")).trim());
  await button(host, "Open").click();

  const person = host.getByRole("listitem").filter({ hasText: "Bo" });
  await person.getByRole("button", { name: "Mute" }).click();
  await expect(person.getByRole("button", { name: "Unmute" })).toBeVisible();
  await person.getByRole("button", { name: "Remove…" }).click();
  await button(host, "Remove").click();
  await expect(label(bo, /host has removed you/)).toBeVisible();
  await headline(ann, "Waiting for players");
  await host.getByRole("article").getByRole("button", { name: "Delete…" }).click();
  await button(host, "Delete").click();
  await expect(host.getByText("0 matches are open.")).toBeVisible();

  await button(host, "Rename…").click();
  await host.getByLabel("New name").fill("Cyd");
  await clickThrough(host, "Rename", "Ban…", "Ban");
  await expect(host.getByRole("row", { name: "Cyd" })).toContainText("Banned");
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Back up and download").click()]);
  expect(await readFile(await download.path(), "latin1")).toMatch(/^SQLite format 3.*Cyd/s);
});

test("one who is warming up is told of their table, and is called again if a final is replayed", async ({
  visitor,
  server,
}) => {
  const olga = await server.ask<{ key: string; player: { id: string } }>("POST", "players", "", { name: "Olga" });
  const plan = { name: "Night", settings: { game: "nine-ball" } };
  const event = `events/${(await server.ask<{ id: string }>("POST", "events", olga.key, plan)).id}`;
  await server.ask("POST", `${event}/entrants`, olga.key);
  const ann = await visitor(`/e/${event.slice("events/".length)}`, small);
  await claim(ann, "Ann", "Check in");
  await ann.goto(`${await server.newMatch({ game: "sandbox" })}?name=Ann`);
  await headline(ann, "Your turn");

  await server.ask("POST", `${event}/start`, olga.key);
  await expect(label(ann, /table is ready/)).toBeVisible();
  await clickThrough(ann, "Menu", "Go to your event’s table");
  await headline(ann, "Waiting for Olga");
  const first = ann.url();
  await server.ask("DELETE", `${event}/entrants/${olga.player.id}`, olga.key);
  await headline(ann, "You win");
  await ann.waitForResponse(
    async (answer) => answer.url().endsWith("/me") && (await answer.text()).includes("finished"),
  );

  await server.ask("POST", `${event}/entrants/${olga.player.id}`, olga.key, { withdrawn: false });
  await headline(ann, "Waiting for Olga");
  expect(ann.url()).not.toBe(first);
});
