// A benchmark: the frames that each kind of event costs on Expert, and the main thread's CPU time for them.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab, countFrames, launch, serve } from "./browser.js";

/** Expert with a mine on every other cell of its last seven rows, so that the rest of them open one at a time. */
const BOARD = `30x16:0,0,u${"0".repeat(70)}${"a".repeat(49)}8`;

/** Long enough for a slow machine to draw in software, so that a frame is counted with its event. */
const SETTLING_MS = 350;

/**
 * For each other shape, the middle of a cell in an odd column, in the units that `minefield describe` gives.
 * @type {Record<string, (x: number, y: number) => number[]>}
 */
const SHAPES = {
  hex: (x, y) => [x + 0.5 + (y % 2) / 2, 0.866 * y + 0.58],
  triangle: (x, y) => [0.8 * (x + 1), 1.386 * (y + (y % 2 ? 2 / 3 : 1 / 3))],
  cairo: (x, y) => [x + 0.5, y + 0.6],
  "square-wrap": (x, y) => [x + 0.5, y + 0.5],
};

const [game, bare] = process.argv.slice(2);
const browser = await launch();

/** @param {string} folder @param {(tab: Tab, url: string, measure: Measure) => Promise<void>} work */
async function visit(folder, work) {
  const site = await serve(pathToFileURL(`${folder}/`));
  const tab = await Tab.in(
    await browser.newContext({ viewport: { width: 1000, height: 620 }, locale: "en-US" }),
  );
  const frames = await countFrames(tab);
  await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find((it) => it.name === "TaskDuration")?.value ?? 0);
  };
  /** @typedef {(name: string, times: number, act: Act, prepare?: Act) => Promise<void>} Measure */
  /** @typedef {(index: number) => Promise<unknown>} Act */
  await work(tab, site.url, async (name, times, act, prepare) => {
    let [ms, count] = [0, 0];
    for (let index = 0; index < times; index++) {
      await prepare?.(index);
      const before = [await frames(), await busy()];
      await act(index);
      ms += (await busy()) - before[1];
      count += (await frames()) - before[0];
    }
    console.log(
      `${name}: ${(count / times).toFixed(1)} frames, ${(ms / times).toFixed(1)} ms${count ? `, ${(ms / count).toFixed(1)} ms a frame` : ""}`,
    );
  });
  await tab.page.close();
  site.close();
}

/** The log that tells where cells are would cost time in every frame. @param {Tab} tab @param {string} url @param {string} link */
async function reopenQuietly(tab, url, link) {
  await tab.page.goto("about:blank");
  await tab.page.goto(`${url}#${link}`);
  await tab.page.waitForSelector("#cover", { state: "hidden" });
  await sleep(3000);
}

await visit(game, async (tab, url, measure) => {
  await tab.visit(url, BOARD);
  await sleep(3000);
  const { x, y } = await tab.cell(5, 12);
  await reopenQuietly(tab, url, BOARD);
  /** @param {number} to */
  const move = (to) => tab.page.mouse.move(to, y).then(() => sleep(SETTLING_MS));
  await measure("Pointer to another cell", 20, (index) => move(x + 40 * (index % 2)));
  await measure("Pointer within a cell", 20, (index) => move(x + (index % 2)));
  const { mouse } = tab.page;
  /** @param {number} index */
  const aim = async (index) => {
    const cell = await tab.cell(1 + 2 * (index % 15), 10 + Math.floor(index / 15));
    await mouse.move(cell.x, cell.y).then(() => sleep(SETTLING_MS));
  };
  const press = (/** @type {number} */ index) =>
    aim(index).then(() => mouse.down().then(() => sleep(SETTLING_MS)));
  await measure("Release that opens a cell", 20, () => mouse.up().then(() => sleep(SETTLING_MS)), press);
  await measure(
    "Press and release at once",
    20,
    () => Promise.all([mouse.down(), mouse.up()]).then(() => sleep(SETTLING_MS)),
    (index) => aim(20 + index),
  );
  await sleep(3000);
  await measure("Tick of the clock", 10, () => sleep(1000));
});
for (const [shape, middle] of Object.entries(SHAPES)) {
  await visit(game, async (tab, url, measure) => {
    let tiling = [0];
    tab.page.on("console", (it) => {
      tiling =
        it
          .text()
          .match(/tiling x=(\S+) y=(\S+) across=(\S+) down=([\d.]+)/)
          ?.map(Number) ?? tiling;
    });
    await tab.visit(url, `${shape}-${BOARD}`);
    await sleep(3000);
    await reopenQuietly(tab, url, `${shape}-${BOARD}`);
    const [[, left, top, across, down], { mouse }] = [tiling, tab.page];
    await measure(
      `Press and release at once, ${shape}`,
      20,
      () => Promise.all([mouse.down(), mouse.up()]).then(() => sleep(SETTLING_MS)),
      async (index) => {
        const [x, y] = middle(1 + 2 * (index % 15), 11 + Math.floor(index / 15));
        await mouse.move(left + x * across, top + y * down).then(() => sleep(SETTLING_MS));
      },
    );
    assert.equal(await tab.page.getByRole("button", { name: "Play again" }).count(), 0, "a click missed");
  });
}
if (bare) {
  await visit(bare, async (tab, url, measure) => {
    await tab.page.goto(url);
    await sleep(8000);
    await measure("Bare Bevy, a second", 5, () => sleep(1000));
  });
}
await browser.close();
