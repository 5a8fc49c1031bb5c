// A benchmark: the time from asking for a site to its first sprite or widget, with an empty cache.

import { pathToFileURL } from "node:url";
import { launch, serve } from "./browser.js";

const RUNS = 7;

/** @param {string} folder */
async function firstFrame(folder) {
  const [browser, site] = [await launch(), await serve(pathToFileURL(`${folder}/`))];
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // A draw of three vertices only copies the picture to the screen.
  await page.addInitScript(`for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...all) {
      draw.apply(this, all);
      if (all[2] !== 3) requestAnimationFrame(() => (globalThis.drawnAt ??= performance.now()));
    };
  }`);
  await page.goto(site.url);
  const ms = await (await page.waitForFunction("globalThis.drawnAt", null, { timeout: 120_000 })).jsonValue();
  await browser.close();
  site.close();
  return Number(ms);
}

const folders = process.argv.slice(2);
/** @type {number[][]} */
const times = folders.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [index, folder] of folders.entries()) times[index].push(await firstFrame(folder));
}
for (const [index, folder] of folders.entries()) {
  const sorted = times[index].map(Math.round).sort((a, b) => a - b);
  console.log(`${folder}: median ${sorted[RUNS >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}
