// A jump over a ball and a massé round one, played through the real controls by a mouse and by a finger.
import type { Page } from "@playwright/test";

import { expect, phone, test } from "./fixtures";
import { button, expectInStep, headline, label, middleOf, pictures, type Point } from "./player";

/** The 1 is behind the 2, as the white sees it. */
const shots = [
  { name: "jump", degrees: 45, speed: 3.9, spin: false, balls: [[0.635, 0.6], [0.635, 1.7], [0.635, 0.9]] },
  { name: "massé", degrees: 60, speed: 3, spin: true, balls: [[0.4, 0.6], [0.675, 1.31], [0.53, 0.91]] },
];

interface Hand {
  press(at: Point): Promise<unknown>;
  /** It ends once the move has been drawn. A finger that lifts sooner has flicked, and its next tap is lost. */
  move(to: Point): Promise<void>;
  lift(): Promise<unknown>;
}

async function untilDrawn(page: Page, change: () => Promise<unknown>): Promise<void> {
  const drawn = await pictures(page);
  await change();
  await expect.poll(() => pictures(page)).toBeGreaterThan(drawn);
}

function mouseOn(page: Page): Hand {
  return {
    press: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: ({ x, y }) => untilDrawn(page, () => page.mouse.move(x, y)),
    lift: () => page.mouse.up(),
  };
}

async function fingerOn(page: Page): Promise<Hand> {
  const screen = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    press: (at) => send("touchStart", at),
    move: (to) => untilDrawn(page, () => send("touchMove", to)),
    lift: () => send("touchEnd"),
  };
}

async function drag(hand: Hand, from: Point, to: Point): Promise<void> {
  await hand.press(from);
  await hand.move(to);
  await hand.lift();
}

/** `ball` is where the white stands in the side view. */
function raise(hand: Hand, ball: Point, degrees: number): Promise<void> {
  const radians = (degrees * Math.PI) / 180;
  const butt = { x: ball.x - 70 * Math.cos(radians), y: ball.y - 70 * Math.sin(radians) };
  return drag(hand, { x: ball.x - 25, y: ball.y - 5 }, butt);
}

/** Pulls the slider down until the speed under it is enough, and holds it there. */
async function pullTo(page: Page, hand: Hand, speed: number): Promise<void> {
  const { x, y: top } = await middleOf(label(page, "Power"));
  await hand.press({ x, y: top + 30 });
  for (let y = top + 90, shown = 0; shown < speed; y += speed - shown > 0.6 ? 12 : 2) {
    await hand.move({ x, y });
    shown = parseFloat(await label(page, /m\/s$/).innerText());
  }
}

async function setUpByMouse(page: Page, degrees: number, spin: boolean): Promise<Hand> {
  const hand = mouseOn(page);
  const [ball, gauge] = [await middleOf(label(page, "Spin")), await middleOf(label(page, "Angle"))];
  if (spin) await drag(hand, { x: ball.x, y: ball.y + 39 }, { x: ball.x + 25, y: ball.y + 39 });
  await raise(hand, { x: gauge.x + 14, y: gauge.y + 59.5 }, degrees);
  return hand;
}

async function setUpByFinger(page: Page, degrees: number, spin: boolean): Promise<Hand> {
  const hand = await fingerOn(page);
  const small = await middleOf(label(page, "Spin"));
  await page.touchscreen.tap(small.x, small.y + 34);
  const words = label(page, "Drag the cue up to swerve or jump");
  await expect(words).toBeVisible();
  const { x, y, width } = await words.evaluate((shown) => shown.getBoundingClientRect().toJSON() as DOMRect);
  const ball = { x: x + width / 2, y: y - 19 - width / 2 };
  if (spin) await drag(hand, ball, { x: ball.x + 90, y: ball.y });
  await raise(hand, { x: x + 73, y: y + 88.5 }, degrees);
  await page.screenshot({ path: test.info().outputPath("card.png") });
  await button(page, "Done").tap();
  await expect(button(page, "Done")).toBeHidden();
  return hand;
}

for (const { name, degrees, speed, spin, balls } of shots) {
  for (const [by, options, setUp] of [
    ["mouse", { viewport: { width: 1280, height: 780 } }, setUpByMouse],
    ["finger", phone, setUpByFinger],
  ] as const) {
    test(`a ${name} gets past a ball, by ${by}`, async ({ visitor, server }, info) => {
      const sandbox = { seats: 1, balls: balls.map((pos) => ({ pos })) };
      const link = await server.newMatch({ game: "sandbox", sandbox, tuning: { rolling_friction: 0.05 } });
      const page = await visitor(`${link}?name=Ann`, options);
      await headline(page, "Your turn");
      const hand = await setUp(page, degrees, spin);
      await pullTo(page, hand, speed);
      await page.screenshot({ path: info.outputPath("aimed.png") });
      await hand.lift();

      await expect.poll(async () => (await server.report(link)).shots[0]?.ruling).toContain("Ann");
      const [shot] = (await server.report(link)).shots;
      expect(shot).toMatchObject({ first_hit: 1, stroke: { aim_mdeg: 90_000, elevation_mdeg: degrees * 1000 } });
      await headline(page, "Your turn");
      await expect(label(page, /°/)).toHaveCount(0);
      await expectInStep(page);
    });
  }
}
