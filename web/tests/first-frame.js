// A benchmark: the time from asking for a site to its first sprite or widget, and the bytes that come before it.

import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch, serve } from "./browser.js";

const RUNS = Number(process.env.RUNS ?? 5);
const SLOW = { offline: false, latency: 40, downloadThroughput: 5e6 / 8, uploadThroughput: 1e6 / 8 };

// A draw of three vertices only copies the picture to the screen.
const SPY = `for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...all) {
    draw.apply(this, all);
    if (all[2] !== 3) requestAnimationFrame(() => (globalThis.drawnAt ??= performance.now()));
  };
}`;

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/** @param {import("playwright-core").Page} page @param {string} url */
async function visit(page, url) {
  await page.goto(url);
  const ms = await (await page.waitForFunction("globalThis.drawnAt", null, { timeout: 120_000 })).jsonValue();
  return Number(ms);
}

/** @param {string} folder @param {boolean} isSlow @returns {Promise<Record<string, number>>} */
async function measure(folder, isSlow) {
  const [browser, site] = [await launch(), await serve(pathToFileURL(`${folder}/`))];
  site.encoding = "gzip";
  site.edit = (path, bytes) => {
    if (!zipped.has(folder + path)) zipped.set(folder + path, gzipSync(bytes, { level: 9 }));
    return zipped.get(folder + path) ?? bytes;
  };
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.addInitScript(SPY);
  if (isSlow) await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW);
  const first = await visit(page, site.url);
  const [bytes, cover] = await page.evaluate(() => {
    const ready = performance.getEntriesByName("first-frame")[0]?.startTime ?? Infinity;
    const files = /** @type {PerformanceResourceTiming[]} */ (
      ["navigation", "resource"].flatMap((it) => performance.getEntriesByType(it))
    );
    const early = files.filter((it) => it.startTime < ready);
    return [
      early.reduce((sum, it) => sum + it.encodedBodySize, 0),
      performance.getEntriesByName("first-contentful-paint")[0].startTime,
    ];
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  await page.goto("about:blank");
  /** @type {Record<string, number>} */
  const figures = isSlow
    ? { "cover at 5 Mbit/s, ms": cover, "first frame at 5 Mbit/s, ms": first }
    : { "bytes before it": bytes, "first frame, ms": first, "second visit, ms": await visit(page, site.url) };
  await browser.close();
  site.close();
  return figures;
}

const folders = process.argv.slice(2);
/** @type {Record<string, number[]>} */
const all = {};
// The first round only fills `zipped`.
for (let run = 0; run <= RUNS; run++) {
  for (const isSlow of run % 2 ? [false, true] : [false]) {
    for (const folder of folders) {
      const figures = Object.entries(await measure(folder, isSlow));
      if (run > 0)
        for (const [name, value] of figures) (all[`${folder}: ${name}`] ??= []).push(Math.round(value));
    }
  }
}
for (const [name, values] of Object.entries(all).sort()) {
  values.sort((a, b) => a - b);
  console.log(`${name}: median ${values[values.length >> 1]}, from ${values[0]} to ${values.at(-1)}`);
}
