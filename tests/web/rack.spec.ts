// A whole refereed rack, from the home page to its winner.
import { expect, test } from "./fixtures";
import { button, expectCloth, expectInStep, headline } from "./player";
import { playOut } from "./playthrough";

test("a rack of 10-ball is played from the home page", async ({ visitor, server }, info) => {
  test.setTimeout(900_000); // The form has no way to slow the cloth.
  const page = await visitor("/");
  await page.getByRole("radio", { name: /^10-ball/ }).check();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await page.getByRole("radio", { name: "A bot" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByText("Settings").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("WPA");
  await button(page, "Play the bot").click();
  await expect(page).toHaveTitle(/break|turn|choice/i); // A toss says whose.
  const link = page.url();
  // The rules cover the cloth until a key is pressed, or the bot breaks.
  const hasBegun = async () =>
    (await button(page, "Got it").isVisible()) || (await server.report(link)).shots.length > 0;
  await expect.poll(hasBegun).toBe(true);
  await page.keyboard.press("ArrowLeft");
  await expectCloth(page);
  await page.screenshot({ path: info.outputPath("rack.png") });

  await playOut(page, server, link, 0);

  const { settings, winner, scores } = await server.report(link);
  const pool = { rules: "wpa", first_break: "toss", break_error: "on" };
  expect(settings).toMatchObject({ game: "ten-ball", edition: 2, pool });
  expect(scores).toEqual(winner === "Ann" ? [1, 0] : [0, 1]);
  await headline(page, winner === "Ann" ? "You win" : "Bot (hard) wins");
  await page.screenshot({ path: info.outputPath("won.png") });
  await expectInStep(page);
  await server.verify(link);
});
