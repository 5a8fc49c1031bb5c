import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { BOARD, Tab, inTab, launch, until } from "./browser.js";
import { download, finish } from "./games.js";

const browser = await launch();
after(() => browser.close());

test(
  "after the tab is closed, Enter resumes the game",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await tab.click(0, 0);
    await until("the game is saved", async () => (await tab.stored("games")).length > 0);
    assert.equal(await tab.page.evaluate(() => location.hash), "");
    await tab.page.close();
    const later = await Tab.in(tab.page.context());
    await later.visit(site.url);
    await later.control("Continue");
    await later.page.keyboard.press("Enter");
    assert.equal(await finish(later, [2, 4]), "won");
    assert.deepEqual(later.errors, []);
  }),
);

test(
  "two tabs keep each other's records, and a damaged entry is reported and kept",
  inTab(browser, {}, async (tab, site) => {
    const other = await Tab.in(tab.page.context());
    await other.visit(site.url, BOARD);
    await tab.visit(site.url, BOARD);
    await finish(tab, [1]);
    await finish(other, [0, 2, 4]);
    await other.page.evaluate(`minesweeper.store.write(["results/0.msresults"], [new Uint8Array(9)])`);
    await other.page.close();
    await tab.visit(site.url);
    await tab.press("results/0.msresults is damaged");
    await tab.press("Records");
    await tab.control("Won");
    await tab.control("Lost");
    assert.ok((await tab.stored("results")).includes("results/0.msresults"));
  }),
);

test(
  "with no quota at all there is a notice, and play goes on",
  inTab(browser, {}, async (tab, site) => {
    await tab.devtools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(site.url).origin,
      quotaSize: 1,
    });
    await tab.visit(site.url, BOARD);
    await tab.click(0, 0);
    await tab.control("Storage is full");
    for (const x of [2, 4]) await tab.click(x, 0);
    assert.equal(await tab.outcome(), "won");
  }),
);

test(
  "a board goes out as a link and a replay, and comes back by paste, file and drop",
  inTab(browser, { permissions: ["clipboard-read", "clipboard-write"] }, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await finish(tab, [0, 2, 4]);
    for (const name of ["Game menu", "Share"]) await tab.press(name);
    await tab.press("Export");
    const replay = await download(tab, "Replay (");
    for (const name of ["Game menu", "Share"]) await tab.press(name);
    await tab.press("Copy a link");
    await tab.control("Copied");
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${site.url}#${BOARD}`);
    await tab.page.keyboard.press("Control+v");
    await tab.control("Hint");

    await tab.page.keyboard.press("Escape");
    await tab.press("More");
    await tab.press("Open");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose a file")]);
    await chooser.setFiles(replay);
    await tab.control("Timeline");

    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["2x2x1\r\n1H\r\nHH\r\n"], "Position.MINE"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await tab.control("Hint");
  }),
);

test(
  "the Daily is the same board as on the desktop",
  inTab(browser, { permissions: ["clipboard-read", "clipboard-write"] }, async (tab, site) => {
    await tab.page.clock.setFixedTime("2027-01-01T12:00:00Z");
    await tab.visit(site.url);
    await tab.press("Daily");
    await tab.page.keyboard.press("Control+c");
    await tab.press("Copy it");
    await tab.control("Copied");
    const expected = await readFile(
      new URL("../../src/tests/fixtures/daily-2027-01-01.id", import.meta.url),
      "utf8",
    );
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), expected.trim());
  }),
);
