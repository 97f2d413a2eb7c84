// The play-through in Firefox.
import { openFirefox } from "./firefox";
import { expect } from "./fixtures";
import { expectAllWell, playThrough, test } from "./playthrough";
import { quickSandbox } from "./server";

test("Firefox plays a native bot, and comes back after a crash of the server", async ({ screen, server }, info) => {
  const tab = await openFirefox(screen, info.outputPath("profile"));
  const link = await server.newMatch({ ...quickSandbox, seed: 1 });
  await playThrough(tab, server, link);
  expect(await tab.evaluate(() => isSecureContext)).toBe(false);

  await server.stop("SIGKILL");
  await tab.headline("Reconnecting");
  await server.start();
  await tab.headline("Your turn");
  await tab.type(" ");
  await tab.headline("Bob’s turn");
  expect((await server.report(link)).shots).toHaveLength(5);
  await expectAllWell(tab, server, link);
});
