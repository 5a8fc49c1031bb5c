import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BOARD, countFrames, PHONE, inTab, launch, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

test(
  "a difficulty is picked in the menu, and a game is lost and begun again",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    await tab.press("Expert");
    for (let x = 0; x < 30 * 5 && tab.outcomes.length === 0; x++) await tab.click(x % 30, Math.floor(x / 30));
    assert.equal(await tab.outcome(), "lost");
    await tab.press("Play again");
    await tab.control("Hint");
  }),
);

test(
  "a game is won by mouse, with a two-button chord and a middle click",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await tab.click(1, 0, "right");
    const { x, y } = await tab.cell(1, 1);
    await tab.page.mouse.move(x, y);
    for (const button of /** @type {const} */ (["right", "left"])) await tab.page.mouse.down({ button });
    await tab.page.mouse.up({ button: "right" });
    // The button that is left over comes up on a mine.
    const mine = await tab.cell(3, 0);
    await tab.page.mouse.move(mine.x, mine.y);
    await tab.page.mouse.up({ button: "left" });
    await tab.click(3, 0, "right");
    await tab.click(4, 1, "middle");
    assert.equal(await tab.outcome(), "won");
    await tab.figure("Clicks 5");
  }),
);

test(
  "the browser keeps its shortcuts, but not its context menu or middle-click scrolling",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await tab.page.evaluate(`globalThis.cancelled = {};
    for (const type of ["keydown", "contextmenu", "mousedown"])
      addEventListener(type, (event) => (cancelled[event.key ?? type + event.button] = event.defaultPrevented));`);
    await tab.click(2, 2, "right");
    await tab.click(2, 2, "middle");
    for (const key of ["F5", "F12", "Control+l", "Tab"]) await tab.page.keyboard.press(key);
    const cancelled = { contextmenu2: true, mousedown1: true, Tab: true };
    const kept = { mousedown2: false, F5: false, F12: false, Control: false, l: false };
    assert.deepEqual(await tab.page.evaluate("cancelled"), { ...cancelled, ...kept });
  }),
);

test(
  "a game is won by touch on a phone, with a long press for a flag",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url);
    for (const name of ["Set up", "Expert"]) await tab.press(name);
    await tab.tap(await tab.control("Play"));
    await until("Expert fills the screen, turned", () => (tab.board?.cell ?? 0) >= 16 * tab.scale);

    await tab.visit(site.url, BOARD);
    await tab.tap(await tab.cell(1, 0), 500);
    await tab.tap(await tab.cell(1, 1));
    await tab.tap(await tab.cell(4, 0));
    assert.equal(await tab.outcome(), "won");
    await tab.figure("Clicks 4");
  }),
);

test(
  "a drag, a pinch and a cancelled touch make no move",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    const [mine, otherMine] = [await tab.cell(1, 0), await tab.cell(3, 0)];
    await tab.settle();
    await Promise.all([tab.touch("touchStart", mine), tab.touch("touchCancel")]);
    await Promise.all([tab.touch("touchStart", mine), tab.touch("touchMove", otherMine)]);
    await tab.touch("touchEnd");

    const fitted = tab.board?.cell ?? 0;
    await tab.touch("touchStart", mine, otherMine);
    await tab.touch("touchMove", { ...mine, x: mine.x - 20 }, { ...otherMine, x: otherMine.x + 20 });
    await tab.touch("touchEnd");
    await until("the board has grown", () => (tab.board?.cell ?? 0) > fitted);
    await tab.tap(await tab.control("Whole board"));
    await until("the board fits again", () => tab.board?.cell === fitted);

    for (const x of [0, 2, 4]) await tab.tap(await tab.cell(x, 0));
    assert.equal(await tab.outcome(), "won");
    await tab.figure("Clicks 4");
  }),
);

test(
  "the game follows a phone that is turned",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    assert.ok((await tab.control("More")).x < 360);
    await tab.page.setViewportSize({ width: 640, height: 360 });
    await until("the bar is wider", async () => (await tab.control("More")).x > 600);
    for (const x of [0, 2, 4]) await tab.tap(await tab.cell(x, 0));
    assert.equal(await tab.outcome(), "won");
  }),
);

/** Wins BOARD by taps, and checks that nothing else has counted as a click.
 * @param {import("./browser.js").Tab} tab */
async function winWithNoStrayMove(tab, clicks = 4) {
  await tab.takeTime();
  for (const x of [0, 2, 4]) await tab.tap(await tab.cell(x, 0));
  assert.equal(await tab.outcome(), "won");
  await tab.figure(`Clicks ${clicks}`);
}

test(
  "a slow start of a drag or a pinch makes no move, whichever the button says",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    const [mine, aside] = [await tab.cell(1, 0), await tab.cell(1, 2)];
    for (const toggle of ["Dig", "Flag"]) {
      for (const next of [[aside], [mine, aside]]) {
        await tab.touch("touchStart", mine);
        await tab.takeTime();
        await tab.touch(next.length > 1 ? "touchStart" : "touchMove", ...next);
        // A second finger that lifted at once would be a tap of its own.
        await tab.takeTime();
        await tab.touch("touchEnd");
      }
      await tab.press(toggle);
    }
    await winWithNoStrayMove(tab);
  }),
);

test(
  "a tap is a tap however late the page hears of its end",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    for (const x of [0, 2, 4]) await tab.tap(await tab.cell(x, 0), 83, () => tab.takeTime());
    assert.equal(await tab.outcome(), "won");
  }),
);

test(
  "a double tap on the pause cover or on Continue plays nothing",
  inTab(browser, PHONE, async (tab, site) => {
    /** @param {{ x: number, y: number }} point */
    const doubleTap = (point) => Promise.all([tab.tap(point), sleep(160).then(() => tab.tap(point))]);
    await tab.visit(site.url, BOARD);
    const mine = await tab.cell(1, 0);
    await tab.tap(await tab.cell(3, 0), 500);
    await tab.press("Pause");
    await doubleTap(mine);
    await tab.press("Menu");
    await tab.visit(site.url);
    await doubleTap(await tab.control("Continue"));
    await tab.control("Hint");
    await winWithNoStrayMove(tab, 5);
  }),
);

test(
  "a pen taps and long-presses as a finger does",
  inTab(browser, PHONE, async (tab, site) => {
    /** @param {{ x: number, y: number }} point @param {number} ms */
    const pen = async (point, ms) => {
      const timestamp = Date.now() / 1000;
      const how = /** @type {const} */ ({ ...point, pointerType: "pen", button: "left", clickCount: 1 });
      await tab.devtools.send("Input.dispatchMouseEvent", { ...how, type: "mousePressed", timestamp });
      await tab.devtools.send("Input.dispatchMouseEvent", {
        ...how,
        type: "mouseReleased",
        timestamp: timestamp + ms / 1000,
      });
    };
    await tab.visit(site.url, BOARD);
    await pen(await tab.cell(1, 0), 500);
    await tab.press("Dig");
    await pen(await tab.cell(3, 0), 50);
    for (const x of [1, 4]) await pen(await tab.cell(x, 1), 50);
    assert.equal(await tab.outcome(), "won");
  }),
);

test(
  "the mouse costs a frame only when it comes to another cell",
  inTab(browser, {}, async (tab, site) => {
    const frames = await countFrames(tab);
    await tab.visit(site.url, BOARD);
    const { x, y } = await tab.cell(0, 0);
    /** @param {number} to */
    const framesFor = async (to) => {
      const before = await frames();
      await tab.page.mouse.move(to, y);
      await tab.takeTime();
      return (await frames()) - before;
    };
    await until("the game sleeps", async () => (await framesFor(x)) === 0);
    assert.deepEqual([await framesFor(x + 5), await framesFor(x - 5)], [0, 0]);
    assert.ok((await framesFor((await tab.cell(2, 0)).x)) > 0);
  }),
);

test(
  "left clicks open cells after a right button's release has been lost",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(
      `addEventListener("pointerup", (event) => event.button === 2 && event.stopImmediatePropagation(), true)`,
    );
    await tab.visit(site.url, BOARD);
    await tab.takeTime();
    await tab.click(1, 0, "right");
    await tab.settle();
    for (const x of [0, 2, 4]) await tab.click(x, 0);
    assert.equal(await tab.outcome(), "won");
  }),
);
