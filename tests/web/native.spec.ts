// WebAssembly and native code must compute the same bits. scripts/check-all runs this with SHOTS=50.
import { expect, test } from "./fixtures";
import { button, expectInStep, headline, label, tapKey } from "./player";

const shots = Number(process.env.SHOTS ?? 1);
const shotsARack = 4;
const spins = ["wd", "sa", "wa", "sd", "w", "s", "a", "d"];

test("full-power shots with spin, against a native client, meet every hash", async ({ visitor, server }) => {
  test.setTimeout(120_000 + shots * 120_000);
  const link = await server.newMatch({ game: "sandbox", seed: 1 });
  const page = await visitor(`${link}?name=Ann`, { viewport: { width: 560, height: 300 } });
  await headline(page, "Your turn");
  const bot = server.bot(link, "Bob", shots);
  await expect(label(page, "Bob")).toBeVisible();

  for (let shot = 0; shot < shots; shot++) {
    if (shot > 0 && shot % shotsARack === 0) {
      await button(page, "Re-rack…").click();
      await button(page, shot % (3 * shotsARack) === 0 ? "Mixed sizes" : "8-ball").click();
      await expect(label(page, "Ann racked the balls.")).toBeVisible();
    }
    await page.keyboard.press("x");
    for (const key of spins[shot % spins.length] ?? "") await tapKey(page, key, 7);
    await page.keyboard.down("ArrowUp");
    await expect(label(page, "12.0 m/s")).toBeVisible();
    await page.keyboard.up("ArrowUp");
    await page.keyboard.press("Space");
    await expect(page).toHaveTitle(/^Bob’s/);
    await headline(page, "Your turn");
  }

  await expectInStep(page);
  expect(await bot).toMatch(/^Joined [^\n]*\n$/);
  const played = (await server.report(link)).shots;
  const spun = played.filter(({ stroke }) => Math.hypot(stroke.tip_x, stroke.tip_y) > 300);
  expect(played).toHaveLength(2 * shots);
  expect(spun.filter(({ player, stroke }) => player === "Ann" && stroke.speed_mm_s === 12_000)).toHaveLength(shots);
});
