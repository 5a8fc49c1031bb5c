// Only the player deletes what the player made, and a game comes back as it was.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, statfs, writeFile } from "node:fs/promises";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { BOARD, Tab, inTab, launch, launchOptions, serve, until } from "./browser.js";
import { archive, download, drop, finish } from "./games.js";

const browser = await launch();
after(() => browser.close());

test(
  "with no room for good, hundreds of replays stay until the player deletes those that are named",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await drop(tab, archive(207));
    await tab.press("Merged in 207 games");
    const replays = await tab.stored("games");
    await tab.page.evaluate(`globalThis.refusals = 0; globalThis.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { refusals++; throw new DOMException("", "QuotaExceededError"); }`);
    await tab.click(1, 0, "right");
    await tab.control("Storage is full");
    await until("it has tried many times", () => tab.page.evaluate("refusals > 12"));
    assert.deepEqual(await tab.stored("games"), replays);

    await tab.press("Make room");
    const backup = await download(tab, "Export");
    assert.ok(backup.buffer.includes("MSGAME"));
    await tab.press("Delete these 52 replays");
    await tab.control("Replays deleted: 52");
    assert.deepEqual(await tab.stored("games"), replays.slice(52));

    await tab.page.evaluate("void (IDBObjectStore.prototype.put = put)");
    await until("the move is saved", async () => (await tab.stored("games")).length === 156);
    await drop(tab, { ...backup, name: `${backup.name}.txt` });
    await tab.control("Missing replays put back: 52");
  }),
);

test(
  "a download has a type, so that no phone adds to its name",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    const type = await tab.page.evaluate(`new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob.type), "#");
      HTMLAnchorElement.prototype.click = () => {};
      minesweeper.host.download("x.evf", [minesweeper.host.blob(new Uint8Array(1))]);
    })`);
    assert.equal(type, "application/octet-stream");
  }),
);

test(
  "on Apple's browsers the advice is to export, install and merge",
  inTab(browser, {}, async (tab, site) => {
    await tab.page
      .addInitScript(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      if (globalThis.StorageManager) StorageManager.prototype.persist = async () => false`);
    await tab.visit(site.url, BOARD);
    await drop(tab, archive(20));
    await tab.press("Merged in 20 games");
    await finish(tab, [1]);
    await tab.page.keyboard.press("Escape");
    await until("it advises", () =>
      tab.controls.includes("starts empty: export your games, install the app"),
    );
  }),
);

test(
  "in Sydney a Daily that is opened at 10:58, reloaded and won at 11:01 keeps its rival and counts",
  inTab(browser, { timezoneId: "Australia/Sydney" }, async (tab, site) => {
    const id = await readFile(
      new URL("../../src/tests/fixtures/daily-2027-01-01.id", import.meta.url),
      "utf8",
    );
    const bits = [...id.trim().split("u")[1]].flatMap((it) =>
      [8, 4, 2, 1].map((bit) => parseInt(it, 16) & bit),
    );
    const cell = (/** @type {number} */ index) => /** @type {const} */ ([index % 16, Math.floor(index / 16)]);

    await tab.page.clock.setFixedTime("2027-01-01T10:58:00+11:00");
    await tab.visit(site.url);
    await until("the card is there", () => /\[Daily · 1 Jan[^@]*13 h left/.test(tab.controls));
    await tab.visit(site.url, "daily=2027-01-01&time=32373");
    await tab.control("Hint");
    await tab.click(...cell(bits.findIndex(Boolean)), "right");
    await until("the move is saved", async () => (await tab.stored("choices")).length > 0);

    await tab.page.clock.setFixedTime("2027-01-01T11:01:00+11:00");
    await tab.visit(site.url);
    await tab.press("Continue");
    await until("the rival is back", () => tab.controls.includes("Time to beat: 32.373 s"));
    for (const [index, isMine] of bits.entries()) {
      if (!isMine && tab.outcomes.length === 0) await tab.click(...cell(index));
    }
    assert.equal(await tab.outcome(), "won");
    await tab.takeTime();
    await tab.page.keyboard.press("Escape");
    await until("it counts", () => /\[Daily · 1 Jan · Board · Won in[^@]*Streak 1/.test(tab.controls));
  }),
);

// Set SMALL_DISK to the mount point of an empty disk of about 60 MB, such as a tmpfs.
const disk = process.env.SMALL_DISK ?? "";
test("on a disk that is really full, every result outlives the visit", { skip: !disk }, async () => {
  const { blocks, bsize } = await statfs(disk);
  assert.ok(blocks * bsize < 200e6, "this test fills the disk");
  const [site, folder] = [await serve(), await mkdtemp(`${disk}/test-`)];
  const context = await chromium.launchPersistentContext(`${folder}/profile`, {
    ...launchOptions(),
    locale: "en-US",
  });
  try {
    const tab = await Tab.in(context);
    await tab.visit(site.url, BOARD);
    await drop(tab, archive(207, 9000));
    await tab.press("Merged in 207 games");
    await assert.rejects(writeFile(`${folder}/filler`, Buffer.alloc(blocks * bsize)));
    await tab.click(1, 0);
    await until("it says so", () =>
      /not being saved|Saving has resumed|no longer in storage/.test(tab.controls),
    );
    await rm(`${folder}/filler`);
    await until("it has recovered", () => /Saving has resumed|no longer in storage/.test(tab.controls));
    await until("the results are stored", async () => {
      const read = "minesweeper.store.list('results').then(minesweeper.store.read)";
      return tab.page.evaluate(
        `${read}.then((packs) => packs.reduce((sum, it) => sum + it.length, 0) > 207 * 30)`,
      );
    });
    await tab.visit(site.url);
    await drop(tab, archive(207, 9000));
    await until("all are known", () => /already here|\[Missing replays put back/.test(tab.controls));
    assert.equal((await tab.stored("games")).length, 208);
  } finally {
    await context.close();
    site.close();
    await rm(folder, { recursive: true });
  }
});
