import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BOARD, inTab, launch, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("./browser.js").Tab} tab */
async function win(tab) {
  for (const x of [0, 2, 4]) await tab.click(x, 0);
  assert.equal(await tab.outcome(), "won");
}

test(
  "it can be installed, and after the first visit it plays offline",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
      [],
    );
    site.close();
    await tab.visit(site.url, BOARD);
    await win(tab);
  }),
);

test(
  "a new release waits for the next visit, and the game goes on",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    await tab.click(1, 0, "right");
    site.edit = (path, bytes) => {
      if (path === "sw.js") return String(bytes).replace("${PREFIX}app-", "${PREFIX}next-");
      return path === "index.html" ? String(bytes).replace("<body>", '<body id="next">') : bytes;
    };
    await tab.page.evaluate(async () => {
      const taken = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await taken;
    });
    await win(tab);
    assert.equal(await tab.page.locator("#next").count(), 0);
    site.close();
    await tab.visit(site.url);
    assert.equal(await tab.page.locator("#next").count(), 1);
  }),
);

test(
  "a broken link gives a message and the menu, and a good one opens in the same tab",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, "9x9:1,1,u12");
    await tab.control("This link does not hold a board");
    await tab.control("Expert");
    await tab.page.evaluate((link) => (location.hash = link), encodeURIComponent(BOARD));
    await win(tab);
  }),
);

test(
  "hiding the tab pauses, and an idle page draws nothing",
  inTab(browser, {}, async (tab, site) => {
    await tab.page.addInitScript(`globalThis.draws = 0;
    const { clearBufferfv } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clearBufferfv = function (...all) { draws++; clearBufferfv.apply(this, all); };`);
    await tab.visit(site.url, BOARD);
    await tab.click(1, 0, "right");
    await tab.settle();
    // A headless tab is never really hidden.
    await tab.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.control("Resume");
    await until("nothing is drawn for longer than a tick of the clock", async () => {
      const before = await tab.page.evaluate("draws");
      await sleep(1500);
      return Number(before) > 0 && before === (await tab.page.evaluate("draws"));
    });
  }),
);

test(
  "the language and title follow the browser",
  inTab(browser, { locale: "zh-CN" }, async (tab, site) => {
    await tab.visit(site.url);
    assert.equal(await tab.page.title(), "扫雷");
    await tab.control("初级");
  }),
);

test(
  "when the graphics context is lost the game waits, and it comes back with the context",
  inTab(browser, {}, async (tab, site) => {
    await tab.visit(site.url, BOARD);
    await tab.click(1, 0, "right");
    const { x, y } = await tab.cell(2, 1);
    const picture = () => tab.page.screenshot({ clip: { x: x - 100, y: y - 100, width: 200, height: 200 } });
    await tab.page.mouse.move(1, 300);
    await tab.takeTime();
    const before = await picture();
    await tab.page.evaluate(
      `globalThis.gl = game.getContext("webgl2").getExtension("WEBGL_lose_context"); gl.loseContext()`,
    );
    await tab.page.getByText("Your game is paused").waitFor();
    for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"])
      await tab.page.keyboard.press(key);
    await tab.settle();
    await tab.page.evaluate("gl.restoreContext()");
    await tab.page.waitForSelector("#cover", { state: "hidden" });
    await tab.press("Resume");
    await until("the board is drawn as it was", async () => before.equals(await picture()));
    await win(tab);
    tab.errors = tab.errors.filter((error) => !/Caught rendering error|swap chain/.test(error));
  }),
);

test(
  "with no WebGL2, or a download that fails, the page says so",
  inTab(browser, {}, async (tab, site) => {
    for (const broken of [".wasm", "host.js"]) {
      site.edit = (path, bytes) => (path.endsWith(broken) ? assert.fail() : bytes);
      await tab.page.goto(site.url);
      await tab.page.getByText("could not be downloaded").waitFor();
    }
    site.edit = (_, bytes) => bytes;
    await tab.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await tab.page.getByRole("button", { name: "Reload" }).click();
    await tab.page.getByText("needs WebGL2").waitFor();
    tab.errors = tab.errors.filter((error) => !error.includes("404"));
  }),
);

for (const link of [BOARD, `100x100:50,50,u${"5".repeat(25).padEnd(2500, "0")}`])
  test(
    `the picture comes back ten times running on ${link.split(":")[0]}`,
    inTab(browser, {}, async (tab, site) => {
      await tab.visit(site.url, link);
      await tab.page.evaluate(`globalThis.gl = game.getContext("webgl2").getExtension("WEBGL_lose_context")`);
      for (let round = 0; round < 10; round++) {
        await tab.page.evaluate("gl.loseContext()");
        await tab.page.getByText("Your game is paused").waitFor();
        await tab.page.evaluate("gl.restoreContext()");
        await tab.page.waitForSelector("#cover", { state: "hidden" });
      }
      // A canvas of one colour would make a far smaller file.
      await until("something is drawn", async () => (await tab.page.screenshot()).length > 10_000);
      tab.errors = tab.errors.filter((error) => !/Caught rendering error|swap chain/.test(error));
    }),
  );
