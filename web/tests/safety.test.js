// Nothing is lost to a second tab, a quota or a browser that closes its database.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BOARD, Tab, inTab, launch, until } from "./browser.js";
import { archive, download, drop, finish } from "./games.js";

const browser = await launch();
after(() => browser.close());

/** @param {Tab} tab @param {string} url */
async function secondTab(tab, url) {
  const other = await Tab.in(tab.page.context());
  await other.visit(url);
  return other;
}

/** Scrolls Records to its end. @param {Tab} tab */
async function exportAll(tab) {
  await tab.press("Records");
  await tab.page.mouse.wheel(0, 5000);
  return download(tab, "Export");
}

test(
  "each tab follows the other's settings and games, and exports them",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    const other = await secondTab(tab, site.url);
    await tab.press("Settings");
    await tab.press("简体中文");
    await other.press("初级");
    await tab.visit(site.url, BOARD);
    await tab.control("提示");
    await finish(tab, [1]);
    await other.press("菜单");
    await other.press("设置");
    await other.press("English");
    await tab.control("Play again");
    await other.press("Back");

    const file = await exportAll(other);
    await other.control("Lost");
    const [path] = await tab.stored("games");
    const record = await tab.page.evaluate(`minesweeper.store.read(["${path}"]).then(([it]) => [...it])`);
    assert.ok(file.buffer.includes(Buffer.from(record)));
    assert.deepEqual(other.errors, []);
  }),
);

test(
  "a Daily that one tab has lost is no first try in the other",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    const other = await secondTab(tab, site.url);
    await tab.press("Daily");
    await other.press("Daily");
    await tab.press("That game has gone on in another window");
    for (let x = 0; x < 64 && other.outcomes.length === 0; x++) await other.click(x % 16, Math.floor(x / 16));
    assert.equal(await other.outcome(), "lost");
    await until("there is nothing to continue", () => !tab.controls.includes("[Continue"));
    await tab.press("Daily");
    await tab.press("Try again");
    // A first try would ask before it gave help.
    await tab.press("Hint");
    await tab.control("Show the cell");
  }),
);

test(
  "a merge that does not fit takes nothing from the player's own games",
  inTab(browser, {}, async (tab, site) => {
    // The game's own files would fill this quota.
    await tab.page.addInitScript("delete Navigator.prototype.serviceWorker");
    const origin = new URL(site.url).origin;
    await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
    await tab.visit(site.url, BOARD);
    await finish(tab, [0, 2, 4]);
    const [own] = await tab.stored("games");
    await drop(tab, archive(300, 30_000));
    await tab.press("Merged in 300 games. Replays left out");
    await tab.press("Retry");
    await finish(tab, [1]);
    assert.ok((await tab.stored("games")).includes(own));
    assert.ok(!tab.controls.includes("Storage is full"));
  }),
);

test(
  "two archives are both stored by the time it says so, and then an export is offered once",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(
      `if (globalThis.StorageManager)
        StorageManager.prototype.persist = async () => (console.log("asked to persist"), false)`,
    );
    let asked = 0;
    tab.page.on("console", (it) => (asked += Number(it.text() === "asked to persist")));
    await tab.visit(site.url);
    await drop(tab, archive(3000), archive(5, 100, 1.6e12));
    await until("it says so", () => tab.controls.includes("[Merged in 3005 games"));
    assert.equal((await tab.stored("games")).length, 3005);

    for (const visit of [1, 2]) {
      await tab.visit(site.url, BOARD);
      await finish(tab, [1]);
      await tab.press("Menu");
      await until("it has asked", () => asked === visit);
      await tab.takeTime();
      assert.equal(tab.controls.includes("[This browser may clear"), visit === 1);
      if (visit === 1) assert.ok((await download(tab, "Export")).buffer.length > 300_000);
    }
  }),
);

test(
  "with IndexedDB refused, this visit's games can be exported",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(
      `IDBFactory.prototype.open = () => { throw new DOMException("No", "SecurityError"); }`,
    );
    await tab.visit(site.url, BOARD);
    await tab.click(1, 0);
    await tab.press("Your games are not being saved");
    await tab.press("choices could not be read");
    await tab.press("Menu");
    const file = await exportAll(tab);
    assert.ok(file.buffer.includes("MSGAME"));
  }),
);

test(
  "a database that the browser has closed is opened again, and a link that was left stays left",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(`const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...all) { globalThis.database = this; return transaction.apply(this, all); };`);
    await tab.visit(site.url, BOARD);
    await tab.control("Hint");
    assert.equal(await tab.page.evaluate(() => location.hash), `#${BOARD}`);
    await tab.press("Menu");
    assert.equal(await tab.page.evaluate(() => location.hash), "");

    await tab.page.evaluate("database.close()");
    await tab.press("Daily");
    assert.ok(!tab.controls.includes("not being saved"));
    await until("the game is stored", async () => (await tab.stored("games")).length > 0);
  }),
);
