import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BOARD, countFrames, inTab, launch, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const LATER = /(retro|contrast)\.png|\.ttf|\.wav|daily\.txt/;

/** @param {import("./browser.js").Tab} tab */
const corner = (tab) => tab.page.screenshot({ clip: { x: 2, y: 400, width: 4, height: 4 } });

test(
  "what the first screen does not need follows it, and is there offline",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const later = () =>
      tab.page.evaluate((pattern) => {
        const drawn = performance.getEntriesByName("first-frame")[0].startTime;
        const files = performance.getEntriesByType("resource").filter((it) => RegExp(pattern).test(it.name));
        return files.map((it) => it.startTime >= drawn);
      }, LATER.source);
    await until("the themes, fonts, sounds and puzzles have come", async () => (await later()).length === 17);
    assert.ok((await later()).every(Boolean));

    site.close();
    await tab.visit(site.url);
    await tab.press("Settings");
    const light = await corner(tab);
    await tab.press("Retro");
    await until("the theme changes", async () => !light.equals(await corner(tab)));
    await until("all is read from the cache", async () => (await later()).length === 17);
  }),
);

test(
  "a theme that fails to download takes over when it comes, and the game is playable meanwhile",
  inTab(browser, { serviceWorkers: "block", locale: "zh-CN" }, async (tab, site) => {
    site.edit = (path, bytes) => (LATER.test(path) ? assert.fail() : bytes);
    await tab.visit(site.url);
    await tab.press("设置");
    const light = await corner(tab);
    await tab.press("复古");
    assert.ok(light.equals(await corner(tab)));
    site.edit = (_, bytes) => bytes;
    await until("the theme changes", async () => !light.equals(await corner(tab)));
    tab.errors = tab.errors.filter((error) => !error.includes("404"));
  }),
);

test(
  "Play on the loading cover starts a game as soon as there is one",
  inTab(browser, { serviceWorkers: "block" }, async (tab, site) => {
    let release = () => {};
    const isPressed = new Promise((resolve) => (release = () => resolve(undefined)));
    await tab.page.route("**/*.wasm", (route) => isPressed.then(() => route.continue()));
    await tab.page.goto(`${site.url}?log=debug`, { waitUntil: "commit" });
    await tab.page.getByRole("button", { name: "Play" }).click();
    release();
    await tab.control("Hint");
  }),
);

test(
  "a link to a Daily puzzle waits for their file, and opens it",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, "daily=2026-01-05&puzzle");
    await tab.control("Game menu: Puzzle · 5 Jan");
  }),
);

test(
  "a click that opens a cell draws one frame",
  inTab(browser, {}, async (tab, site) => {
    const frames = await countFrames(tab);
    await tab.visit(site.url, BOARD);
    const { x, y } = await tab.cell(0, 0);
    await tab.page.mouse.move(x, y);
    await tab.page.mouse.down();
    await until("nothing is drawn", async () => {
      const before = await frames();
      await tab.takeTime();
      return before === (await frames());
    });
    const [before, start] = [await frames(), Date.now()];
    await tab.page.mouse.up();
    await tab.takeTime();
    const drawn = (await frames()) - before;
    // Each second of the clock draws too, and once more for a digit that is new.
    assert.ok(drawn >= 1 && drawn <= 1 + 2 * Math.floor((Date.now() - start) / 1000), `${drawn} frames`);
  }),
);

test(
  "with storage and channels refused, the game plays on and says that it is not saving",
  inTab(browser, { serviceWorkers: "block" }, async (tab, site) => {
    await tab.page.addInitScript(`
      function refuse() { throw new DOMException("The operation is insecure.", "SecurityError"); }
      globalThis.BroadcastChannel = indexedDB.open = refuse;`);
    await tab.visit(site.url, BOARD);
    await tab.takeTime();
    for (const x of [0, 2, 4]) await tab.click(x, 0);
    assert.equal(await tab.outcome(), "won");
    await tab.control("Your games are not being saved");
  }),
);

test(
  "a game that cannot start gives the reason, and Reload",
  inTab(browser, { serviceWorkers: "block" }, async (tab, site) => {
    await tab.page.addInitScript(
      `WebAssembly.instantiate = () => Promise.reject(new RangeError("no memory"))`,
    );
    await tab.page.goto(site.url);
    await tab.page.getByText("The game could not start. (RangeError: no memory)").waitFor();
    assert.ok(await tab.page.getByRole("button", { name: "Reload" }).isVisible());
  }),
);

test(
  "an open tab lets the database be upgraded, and a failed update leaves no cache",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const before = await tab.page.evaluate(() => caches.keys());
    site.edit = (path, bytes) => (path === "sw.js" ? String(bytes).replaceAll(/app-\d+/g, "app-0") : bytes);
    await tab.page.evaluate(async () => {
      const { installing } = await (
        await navigator.serviceWorker.ready
      )
        .update()
        .then(() => navigator.serviceWorker.ready);
      while (installing && installing.state !== "redundant")
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
    assert.deepEqual(await tab.page.evaluate(() => caches.keys()), before);
    const upgrade = `new Promise((resolve) => {
      const request = indexedDB.open("minesweeper-saved-games", 2);
      request.onblocked = request.onsuccess = (event) => resolve(event.type);
    })`;
    assert.equal(await tab.page.evaluate(upgrade), "success");
    tab.errors = [];
  }),
);

for (const [whose, store] of [
  ["another site's", "scores"],
  ["our own older", "files"],
])
  test(
    `with ${whose} database under the short name, a game is saved in the right one`,
    inTab(browser, {}, async (tab, site) => {
      await tab.page.goto(`${site.url}icons/icon-192.png`);
      const open = `const request = indexedDB.open("minesweeper", 1)`;
      await tab.page.evaluate(`new Promise((resolve) => { ${open};
    request.onupgradeneeded = () => request.result.createObjectStore("${store}");
    request.onsuccess = () => resolve(request.result.close()); })`);
      await tab.visit(site.url, BOARD);
      await tab.click(1, 0, "right");
      await until(
        "the game is stored",
        async () =>
          (await tab.page.evaluate("minesweeper.store.list('games').then((it) => it.length)")) === 1,
      );
      const isUsed = await tab.page.evaluate(`new Promise((resolve) => { ${open};
    request.onsuccess = () => request.result.transaction("${store}").objectStore("${store}").count()
      .onsuccess = (event) => resolve(event.target.result > 0); })`);
      assert.equal(isUsed, store === "files");
      tab.errors = tab.errors.filter((error) => !error.includes("404"));
    }),
  );
