// The play-through in WebKit. CTest leaves it out, and scripts/check-all runs it.
import { expectAllWell, playThrough, test } from "./playthrough";
import { quickSandbox } from "./server";
import { openWebKit } from "./webkit";

test("WebKit plays a native bot", async ({ screen, server }) => {
  const tab = await openWebKit(screen);
  const link = await server.newMatch({ ...quickSandbox, seed: 1 });
  await playThrough(tab, server, link, link.replace(server.url, server.loopback));
  await expectAllWell(tab, server, link);
});
