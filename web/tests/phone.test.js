// What makes the page feel at home on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { BOARD, inTab, launch, PHONE, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

test(
  "Back goes up one screen at a time, and leaves the site only from the menu",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    for (const name of ["More", "Settings"]) await tab.press(name);
    for (const beneath of ["New game", "Records"]) {
      await tab.page.evaluate(() => history.back());
      await tab.control(beneath);
    }
    // A screen that was closed by its own button leaves no entry behind.
    for (const name of ["Records", "Back"]) await tab.press(name);
    await tab.page.evaluate(() => history.back());
    await until("the site is left", () => tab.page.url() === "about:blank");
  }),
);

test(
  "a win is felt, and goes to the share sheet as a link to its board and time",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.page.addInitScript(`globalThis.felt = [];
      navigator.vibrate = (pattern) => felt.push(pattern);
      navigator.share = async ({ text }) => void (globalThis.sent = text);`);
    await tab.visit(site.url, BOARD);
    await tab.takeTime();
    for (const x of [0, 2, 4]) await tab.tap(await tab.cell(x, 0));
    await tab.press("Share");
    await until("it is sent", () => tab.page.evaluate("globalThis.sent"));
    const [words, link] = String(await tab.page.evaluate("sent")).split("\n");
    assert.match(words, /^I cleared this Minesweeper board/);
    assert.equal(link.replace(/\d+$/, ""), `${site.url}#${BOARD}&time=`);
    assert.equal(await tab.page.evaluate("felt.length"), 1);
  }),
);

test(
  "a link opens a Daily, whose share text gives away no mine",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.page.addInitScript(`navigator.share = async ({ text }) => void (globalThis.sent = text);`);
    await tab.visit(site.url, "daily=2026-01-05&time=61000");
    await tab.press("Whole board");
    for (let index = 0; tab.outcomes.length === 0; index++) {
      await tab.click(index % 16, index >> 4);
      await tab.settle();
    }
    for (const name of ["Details", "Share"]) await tab.press(name);
    await until("it is sent", () => tab.page.evaluate("globalThis.sent"));
    assert.match(
      String(await tab.page.evaluate("sent")),
      /^Minesweeper Daily, 5 Jan.*\n[^#]*#daily=2026-01-05$/,
    );
  }),
);

test(
  "a number box raises the keyboard, and the page follows the language",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url);
    for (const name of ["Set up", "Custom"]) await tab.press(name);
    const { x, y } = await tab.control("Columns: less");
    const plus = await tab.control("Columns: more");
    await tab.page.touchscreen.tap((x + plus.x) / 2, y);
    await until("a field has the focus", () =>
      tab.page.evaluate("document.activeElement.inputMode === 'numeric'"),
    );
    // A keyboard takes longer to come up than the game takes to see the tap.
    await tab.takeTime();
    await tab.page.keyboard.type("7");
    await tab.settle();
    await tab.press("Play");
    await until(
      "the board is seven cells wide",
      () => tab.board && Math.abs(tab.board.left + 3.5 * tab.board.cell - 360) < 2,
    );
    for (const name of ["More", "Settings", "简体中文"]) await tab.press(name);
    assert.equal(await tab.page.evaluate("document.documentElement.lang"), "zh-CN");
  }),
);

test(
  "a position comes in a link, is edited by touch, and goes out as another",
  inTab(browser, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }, async (tab, site) => {
    await tab.visit(site.url, "position=3x2x1.HHH.1HH");
    await tab.press("Edit");
    await tab.tap(await tab.cell(1, 1));
    await tab.settle();
    await tab.tap(await tab.cell(0, 0), 700);
    for (const name of ["More", "Copy a link"]) await tab.press(name);
    await tab.control("Copied");
    assert.equal(
      await tab.page.evaluate(() => navigator.clipboard.readText()),
      `${site.url}#position=3x2x1.FHH.11H`,
    );
  }),
);

test(
  "Settings offers full screen and vibration only where they work",
  inTab(browser, PHONE, async (tab, site) => {
    const offers = async () => {
      await tab.visit(site.url);
      await tab.press("Settings");
      await tab.control("Dark");
      return ["[Full screen", "[Vibration"].map((it) => tab.controls.includes(it));
    };
    assert.deepEqual(await offers(), [true, true]);
    // The first is as on an iPhone. Firefox for Android has `vibrate`, and does nothing with it.
    await tab.page.addInitScript(`Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
      Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Android 15) Gecko/140.0 Firefox/140.0" });`);
    assert.deepEqual(await offers(), [false, false]);
  }),
);

test(
  "the wishes for dark and for contrast are followed as they change",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    const corner = async () => {
      await tab.takeTime();
      return (await tab.page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } })).toString("base64");
    };
    const seen = [await corner()];
    for (const wish of /** @type {const} */ ([{ colorScheme: "dark" }, { contrast: "more" }])) {
      await tab.page.emulateMedia(wish);
      await until("the theme changes", async () => !seen.includes(await corner()));
      seen.push(await corner());
    }
  }),
);
