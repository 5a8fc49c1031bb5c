// Stored games, for the tests of storage.

import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { until } from "./browser.js";

/** @typedef {import("./browser.js").Tab} Tab */

/** Ends the game on BOARD, and waits until its result is stored. @param {Tab} tab @param {number[]} columns */
export async function finish(tab, columns) {
  const before = await tab.stored("games");
  for (const x of columns) await tab.click(x, 0);
  const outcome = await tab.outcome();
  await until("the game is stored", async () =>
    (await tab.stored("games")).some((it) => !before.includes(it)),
  );
  await tab.takeTime();
  return outcome;
}

/** @param {Tab} tab @param {string} button */
export async function download(tab, button) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return {
    name: file.suggestedFilename(),
    mimeType: "application/octet-stream",
    buffer: await readFile(await file.path()),
  };
}

/** @param {bigint | number} number @returns {number[]} */
function varint(number) {
  const [low, rest] = [Number(BigInt(number) & 127n), BigInt(number) >> 7n];
  return rest ? [low | 128, ...varint(rest)] : [low];
}

/** An archive of version 1 with `count` lost games, each with a record of `bytes` bytes of noise. */
export function archive(count = 1, bytes = 100, firstMs = 1.7e12) {
  const keys = Array.from({ length: count }, (_, index) => varint(BigInt(firstMs + index) << 20n));
  const settings = Buffer.from('{"version":1}');
  // 9 × 9 with 10 mines, Classic, from an opening, dealt, unassisted, lost, and three figures.
  const result = [6, ...Buffer.from("9x9/10"), 1, 0, 0, 0, 2, 1, 1, 1];
  const body = Buffer.concat([
    Buffer.from([...Buffer.from("MSAR"), 1, settings.length, ...settings, ...varint(count)]),
    ...keys.map((key) => Buffer.from([...key, ...result])),
    Buffer.from(varint(count)),
    ...keys.flatMap((key) => [Buffer.from([...key, ...varint(bytes)]), randomBytes(bytes)]),
  ]);
  // gzip ends with the same checksum.
  const buffer = Buffer.concat([body, gzipSync(body, { level: 0 }).subarray(-8, -4)]);
  return { name: `${count}.msarchive`, mimeType: "application/octet-stream", buffer };
}

/** Drops files on the page, all at once. @param {Tab} tab @param {{ name: string, buffer: Buffer }[]} files */
export function drop(tab, ...files) {
  return tab.page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files)
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    files.map((it) => [it.name, it.buffer.toString("base64")]),
  );
}
