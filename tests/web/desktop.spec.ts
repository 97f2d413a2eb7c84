// A browser and a desktop client in one arcade round. In a wide window +y is to the right, and +x is down.
import { Desktop } from "./desktop";
import { expect, test } from "./fixtures";
import { expectInStep, headline, label, type Point } from "./player";
import { longArcade } from "./server";

const bob = new Desktop();
test.afterEach(() => bob.close());

test("each ball goes the way of the arrow key that its player holds", async ({ visitor, server }, info) => {
  const link = await server.newMatch(longArcade);
  const ann = await visitor(`${link}?name=Ann`, { viewport: { width: 640, height: 400 } });
  await headline(ann, "Lobby");
  const flags = ["--name", "Bob", "--lag", "150", "--jitter", "20"];
  await bob.open(info.outputPath("config"), [link.replace(server.url, server.loopback), ...flags]);
  await bob.headline("Lobby");

  /** The first move of more than `least` metres, along the axis of the seat's latest key or across it. */
  const moveUnder = async (seat: number, keys: Point, least: Point): Promise<Point | undefined> => {
    const since = (await server.report(link)).commands.find(
      (command) => command.seat === seat && command.steer?.x === keys.x && command.steer.y === keys.y,
    );
    const [from, ...later] = since ? await server.track(link, seat, since.tick) : [];
    const moves = later.map(({ x, y }) => ({ x: x - (from?.x ?? x), y: y - (from?.y ?? y) }));
    return moves.find(({ x, y }) => Math.abs(x) > least.x || Math.abs(y) > least.y);
  };
  const wayUnder = async (seat: number, keys: Point, least: Point) => {
    const move = await moveUnder(seat, keys, least);
    const sign = (part: number, threshold: number) => (Math.abs(part) > threshold ? Math.sign(part) : 0);
    return move && { x: sign(move.x, least.x), y: sign(move.y, least.y) };
  };

  await test.step("Ann holds Up and Bob holds Down, from before the round", async () => {
    await ann.keyboard.down("ArrowUp");
    await bob.hands("keydown", "Down");
    await ann.keyboard.press("Enter");
    await bob.hands("key", "Return");
    await headline(ann, "Round 1");
    await bob.headline("Round 1");

    // No other ball starts within reach of so short a run, so it is dead straight.
    const straight = { x: 0.05, y: 0.001 };
    await expect.poll(() => wayUnder(0, { x: -100, y: 0 }, straight)).toEqual({ x: -1, y: 0 });
    await expect.poll(() => wayUnder(1, { x: 100, y: 0 }, straight)).toEqual({ x: 1, y: 0 });
  });

  await test.step("Ann holds Right and Bob holds Left", async () => {
    await ann.keyboard.up("ArrowUp");
    await ann.keyboard.down("ArrowRight");
    await bob.hands("keyup", "Down", "keydown", "Left");

    // They may still be bouncing off the cushions.
    const lengthwise = { x: Infinity, y: 0.3 };
    await expect.poll(() => wayUnder(0, { x: 0, y: 100 }, lengthwise)).toEqual({ x: 0, y: 1 });
    await expect.poll(() => wayUnder(1, { x: 0, y: -100 }, lengthwise)).toEqual({ x: 0, y: -1 });
  });

  await test.step("both dash, and the log verifies", async () => {
    await ann.keyboard.press("Space");
    await bob.hands("key", "space");
    const dashers = async () => (await server.report(link)).commands.filter(({ dash }) => dash).map(({ seat }) => seat);
    await expect.poll(async () => (await dashers()).sort()).toEqual([0, 1]);

    await ann.keyboard.press("k");
    await expect(label(ann, /^[1-9]\d* bytes\/s$/)).toHaveCount(2);
    await expectInStep(ann);
    await server.verify(link);
  });
});
