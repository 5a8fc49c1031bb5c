// A benchmark: how long the first click of a Fiendish game waits, on a cell that the mouse has not rested on.

import { pathToFileURL } from "node:url";
import { Tab, launch, serve } from "./browser.js";

const GAMES = 20;
/** @type {[string, number, number][]} */
const SIZES = [
  ["Beginner", 9, 9],
  ["Intermediate", 16, 16],
  ["Expert", 30, 16],
];

// The pencil can be used from the frame that opens the cell, and the page's copy of the controls says so.
const SPY = `addEventListener("pointerup", ({ timeStamp }) => {
  globalThis.waited = undefined;
  const look = () => {
    if (document.querySelector("[aria-label=Pencil]:not([aria-disabled])")) waited = performance.now() - timeStamp;
    else requestAnimationFrame(look);
  };
  look();
}, true);`;

const [browser, site] = [await launch(), await serve(pathToFileURL(`${process.argv[2]}/`))];
for (const [size, width, height] of SIZES) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 620 }, locale: "en-US" });
  const tab = await Tab.in(context);
  await tab.visit(site.url);
  for (const name of ["Set up", size, "Fiendish", "Play"]) await tab.press(name);
  await tab.page.evaluate(SPY);
  const waits = [];
  for (let game = 0; game < GAMES; game++) {
    await tab.click((game * 7 + 2) % width, (game * 5 + 1) % height);
    waits.push(Number(await (await tab.page.waitForFunction("globalThis.waited")).jsonValue()));
    await tab.page.keyboard.press("F2");
    await tab.takeTime();
  }
  waits.sort((a, b) => a - b);
  console.log(`${size}: median ${waits[GAMES / 2].toFixed(0)} ms, longest ${waits[GAMES - 1].toFixed(0)} ms`);
  await context.close();
}
await browser.close();
site.close();
