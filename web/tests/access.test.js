// Players who use a screen reader, a gamepad or a phone with a notch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { BOARD, PHONE, inTab, launch, until } from "./browser.js";
import { drop } from "./games.js";

const browser = await launch();
after(() => browser.close());

/** The nodes that the browser gives a screen reader. @param {import("./browser.js").Tab} tab */
async function tree(tab) {
  const { nodes } = await tab.devtools.send("Accessibility.getFullAXTree");
  return nodes.filter((it) => !it.ignored);
}

/** The name of the node that the canvas's focus stands for. @param {import("./browser.js").Tab} tab */
async function focus(tab) {
  const nodes = await tree(tab);
  const related = nodes.flatMap((it) => it.properties ?? []).find((it) => it.name === "activedescendant");
  const id = related?.value.relatedNodes?.[0].backendDOMNodeId;
  return String(nodes.find((it) => it.backendDOMNodeId === id)?.name?.value);
}

/**
 * The row and column of each cell that one number at a time proves safe, which is enough for a first board.
 * @param {Awaited<ReturnType<typeof tree>>} nodes
 */
function safeCells(nodes) {
  const names = nodes.filter((it) => it.role?.value === "gridcell").map((it) => String(it.name?.value));
  const cells = names.map((name) => ({
    place: (name.match(/\d/g) ?? []).slice(0, 2).map(Number),
    shows: name.split(": ")[1],
  }));
  const covered = cells.filter((it) => it.shows === "covered").map((it) => it.place);
  const clues = cells.map(({ place, shows }) => ({
    number: Number(shows),
    around: covered.filter((other) => other.every((it, axis) => Math.abs(it - place[axis]) <= 1)),
  }));
  const mines = new Set(clues.flatMap((it) => (it.number === it.around.length ? it.around : [])));
  const full = clues.filter((it) => it.number === it.around.filter((cell) => mines.has(cell)).length);
  return covered.filter(
    (it) => !mines.has(it) && (mines.size === 10 || full.some(({ around }) => around.includes(it))),
  );
}

test(
  "a Beginner board is won by keys, from what the accessibility tree says",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    /** @param {string} key */
    const press = async (key) => {
      await tab.page.keyboard.press(key);
      await tab.settle();
    };
    const news = async () => String(await tab.page.locator("[aria-live=polite]").textContent());
    await press("Tab");
    assert.equal(await focus(tab), "Set up");
    await tab.page.getByRole("button", { name: /^Beginner/ }).dispatchEvent("click");
    await until("the board is named", async () => (await focus(tab)).startsWith("Board."));
    await tab.takeTime();
    await press("ArrowUp");
    await press("Space");
    await until("the move is told", async () =>
      /^Opened \d+ cells\. Row 4, column 5: empty/.test(await news()),
    );
    await press("g");
    await press("v");
    assert.match(await news(), /^Row \d, column \d: \d\. Around it: .*covered/);

    // The first help is asked about.
    await press("t");
    await until("Use it has the focus", async () => (await focus(tab)) === "Use it" || press("Shift+Tab"));
    await press("Enter");
    await tab.takeTime();
    assert.match(await news(), /Look at the \d at row \d, column \d/);
    await press("t");
    assert.match(
      await news(),
      /^The cell at row \d, column \d is (safe|a mine)\. That is because the \d at row/,
    );

    await press("ArrowUp");
    let here = (await focus(tab)).match(/\d/g)?.map(Number) ?? assert.fail();
    await until("the game is over", async () => {
      for (const cell of safeCells(await tree(tab))) {
        const [down, right] = cell.map((it, axis) => it - here[axis]);
        const keys =
          (down > 0 ? "s" : "w").repeat(Math.abs(down)) + (right > 0 ? "d" : "a").repeat(Math.abs(right));
        await tab.page.keyboard.type(`${keys} `);
        here = cell;
      }
      await tab.takeTime();
      return (await focus(tab)) === "Play again";
    });
    assert.ok((await tree(tab)).some((it) => String(it.name?.value).startsWith("You won!")));
  }),
);

test(
  "a screen reader's own actions work buttons, sliders, number boxes and cells",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    /** @param {"button" | "gridcell"} role @param {string} name */
    const click = (role, name) =>
      tab.page.getByRole(role, { name: new RegExp(`^${name}(, |$)`) }).dispatchEvent("click");
    /** @param {"slider" | "spinbutton"} role @param {string} name @param {string} value */
    const set = (role, name, value) =>
      tab.page.getByRole(role, { name }).evaluate((input, value) => {
        Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
      }, value);
    await click("button", "Settings");
    await set("slider", "Long press", "600");
    await tab.page.getByText("Long press: 600 ms").waitFor();
    await click("button", "Back");
    await click("button", "Set up");
    await click("button", "Custom");
    await set("spinbutton", "Columns", "22");
    await click("button", "Play");
    await click("gridcell", "Row 1, column 22: covered");
    await tab.page.getByRole("gridcell", { name: "Row 1, column 22: empty" }).focus();
    await tab.page.getByRole("button", { name: "Hint" }).focus();
    await until("Hint has the focus", async () => (await focus(tab)) === "Hint");
    assert.ok(!tab.controls.includes("[Resume"));
    assert.equal((await tree(tab)).filter((it) => it.role?.value === "gridcell").length, 22 * 14);
  }),
);

test(
  "a gamepad wins a game, and is not looked at while none is connected",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(
      `globalThis.looks = 0; navigator.getGamepads = () => (looks++, [globalThis.pad ?? null, globalThis.wheel ?? null]);`,
    );
    await tab.visit(site.url, BOARD);
    await tab.takeTime();
    assert.equal(await tab.page.evaluate("looks"), 1);
    await tab.page.evaluate(
      `globalThis.pad = { mapping: "standard", buttons: [], axes: [0, 0] };
      globalThis.wheel = { mapping: "", buttons: [], axes: [0, -1] };
      dispatchEvent(new Event("gamepadconnected"))`,
    );
    const [up, left, right, open] = [
      "axes: [0, -1]",
      "axes: [-1, 0]",
      "buttons: Array.from(Array(16), (_, it) => ({ pressed: it === 15 }))",
      "buttons: [{ pressed: true }]",
    ];
    for (const state of [up, up, left, left, open, right, right, open, right, right, open]) {
      // It is let go after one look, so a slow frame cannot make it repeat.
      await tab.page.evaluate(`navigator.getGamepads = () => {
        navigator.getGamepads = () => [pad, wheel];
        return [{ ...pad, ${state} }, wheel];
      }; 0`);
      await tab.settle();
    }
    assert.equal(await tab.outcome(), "won");
  }),
);

test(
  "the game keeps clear of a notch and a home bar",
  inTab(browser, PHONE, async (tab, site) => {
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 30 } });
    await tab.visit(site.url, BOARD);
    assert.deepEqual(await tab.page.locator("canvas").boundingBox(), {
      x: 0,
      y: 40,
      width: 360,
      height: 570,
    });
    for (const column of [0, 2, 4]) {
      const { x, y } = await tab.cell(column, 0);
      await tab.tap({ x, y: y + 40 });
    }
    assert.equal(await tab.outcome(), "won");
  }),
);

test(
  "on a Mac, Help says Cmd and undo is kept from the browser",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(`Object.defineProperty(navigator, "platform", { value: "MacIntel" });
      addEventListener("keydown", (event) => (globalThis.wasKept = event.defaultPrevented));`);
    await tab.visit(site.url);
    await tab.page.keyboard.press("Meta+z");
    assert.equal(await tab.page.evaluate("wasKept"), true);
    for (const name of ["More", "Help"]) await tab.press(name);
    await tab.page.getByText("Cmd + V").waitFor();
  }),
);

test(
  "several replays that are dropped together are imported and analysed",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    const games = new URL("../../src/tests/fixtures/data-1/games/", import.meta.url);
    const buffer = await readFile(new URL("1a2aee3d804870d7.msgame", games));
    await drop(
      tab,
      { name: "a.msgame", buffer },
      { name: "b.msgame", buffer },
      { name: "c.evf", buffer: buffer.subarray(0, 20) },
    );
    for (const figure of ["Added 1", "Already here 1", "Failed 1"]) await tab.control(figure);
    for (const name of ["I played these games", "Back", "Learn", "Skills"]) await tab.press(name);
    await tab.page.getByText("From your one game.").waitFor();
    await tab.press("Practise");
    await tab.page.getByText("Open a cell that must be safe").first().waitFor();
  }),
);
