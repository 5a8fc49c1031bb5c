// Serves dist/ from a sub-path, and plays it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** Mines at 1,0 and 3,0. The first cell opens all but the top row. */
export const BOARD = "5x5:4,4,u5000000";
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

// Only a test that is going to fail waits this long.
const PATIENCE = Number(process.env.PATIENCE_MS ?? 120_000);
const DIST = new URL("../../dist/", import.meta.url);
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** @param {string} what @param {() => unknown} isSo */
export async function until(what, isSo) {
  for (const end = Date.now() + PATIENCE; !(await isSo()); await sleep(20)) {
    assert.ok(Date.now() < end, `waited in vain until ${what}`);
  }
}

const FLAGS =
  "use-angle=swiftshader enable-unsafe-swiftshader disable-background-networking disable-component-update disable-sync disable-quic";
export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: FLAGS.split(" ").map((flag) => `--${flag}`),
});

/** @param {import("playwright-core").LaunchOptions} options */
export const launch = (options = {}) => chromium.launch({ ...launchOptions(), ...options });

/** A plain file host. `edit` changes what it serves, or fails a file by throwing. */
export async function serve(folder = DIST) {
  const site = {
    url: "",
    /** @type {(path: string, bytes: Buffer) => Buffer | string} */
    edit: (_, bytes) => bytes,
    /** Set it if `edit` compresses. */
    encoding: "identity",
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", site.url).pathname.replace("/some/folder/", "") || "index.html";
    try {
      const body = site.edit(path, await readFile(new URL(`./${path}`, folder)));
      response
        .writeHead(200, {
          "content-type": TYPES[extname(path)] ?? "application/octet-stream",
          "content-encoding": site.encoding,
        })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  site.url = `http://localhost:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/some/folder/`;
  return site;
}

/** One tab, which learns where things are from the game's debug log. */
export class Tab {
  /** @type {string[]} */
  errors = [];
  /** @type {string[]} */
  outcomes = [];
  controls = "";
  /** @type {{ left: number, top: number, cell: number } | undefined} */
  board;
  scale = 1;

  /** @param {import("playwright-core").Page} page @param {import("playwright-core").CDPSession} devtools */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error" || text.includes("%cERROR")) this.errors.push(text);
      if (text.includes("controls [")) this.controls = text;
      this.outcomes.push(...(text.match(/(?<=outcome=)\w+/) ?? []));
      const [, left, top, cell] = text.match(/board left=(\S+) top=(\S+) cell=(\d+)/)?.map(Number) ?? [];
      if (cell) this.board = { left, top, cell };
    });
  }

  /** @param {import("playwright-core").BrowserContext} context */
  static async in(context) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    return new Tab(page, await context.newCDPSession(page));
  }

  /** @param {string} url */
  async visit(url, link = "") {
    await this.page.goto("about:blank");
    [this.controls, this.board] = ["", undefined];
    await this.page.goto(`${url}?log=debug${link && "#"}${link}`);
    await this.page.waitForSelector("#cover", { state: "hidden" });
    this.scale = await this.page.evaluate(() => devicePixelRatio);
  }

  /** Lets the game deal with all that has been sent to it. */
  async settle() {
    // A tab behind another gets one frame a second.
    await this.page.bringToFront();
    for (let frame = 0; frame < 4; frame++)
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The middle of the control whose name starts so. @param {string} name */
  async control(name) {
    await until(`${name} is on the screen`, () => this.controls.includes(`[${name}`));
    await this.settle();
    const [x, y] = this.controls.split(`[${name}`)[1].split(" @ ")[1].split(" ").map(Number);
    return { x: x / this.scale, y: y / this.scale };
  }

  /** The middle of a cell, as the board is shown. @param {number} column @param {number} row */
  async cell(column, row) {
    await until("there is a board", () => this.board);
    const { left, top, cell } = this.board ?? assert.fail();
    return { x: (left + (column + 0.5) * cell) / this.scale, y: (top + (row + 0.5) * cell) / this.scale };
  }

  /** @param {string} name */
  async press(name) {
    await this.control(name);
    await this.takeTime();
    const { x, y } = await this.control(name);
    await this.page.mouse.click(x, y);
    await this.settle();
    await this.takeTime();
  }

  /** What comes next is not the rest of a double click. */
  async takeTime() {
    await sleep(450);
    await this.settle();
  }

  /** @param {number} column @param {number} row @param {"left" | "right" | "middle"} button */
  async click(column, row, button = "left") {
    const { x, y } = await this.cell(column, row);
    await this.page.mouse.click(x, y, { button });
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{ x: number, y: number }[]} fingers
   */
  touch(type, ...fingers) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map((it, id) => ({ ...it, id })),
    });
  }

  /**
   * A finger that is down for `ms` by its own time stamps, whenever the page hears of it.
   * @param {{ x: number, y: number }} point
   * @param {() => Promise<unknown>} meanwhile
   */
  async tap(point, ms = 60, meanwhile = async () => {}) {
    const timestamp = Date.now() / 1000;
    const down = this.devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await meanwhile();
    const up = { touchPoints: [], timestamp: timestamp + ms / 1000 };
    await Promise.all([down, this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", ...up })]);
  }

  /** Opens the result's figures, and waits for one. @param {string} figure */
  async figure(figure) {
    await this.press("Details");
    await this.control(figure);
  }

  async outcome() {
    await until("the game ends", () => this.outcomes.length > 0);
    return this.outcomes.shift();
  }

  /** @param {string} folder @returns {Promise<string[]>} */
  stored(folder) {
    return this.page.evaluate(`minesweeper.store.list("${folder}")`);
  }
}

/**
 * Makes a test that has a site and a fresh profile, and that fails on any error in the console.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(tab: Tab, site: Awaited<ReturnType<typeof serve>>) => Promise<void>} play
 */
export const inTab = (browser, options, play) => async () => {
  const site = await serve();
  const context = await browser.newContext({
    viewport: { width: 900, height: 620 },
    locale: "en-US",
    ...options,
  });
  try {
    const tab = await Tab.in(context);
    await play(tab, site);
    assert.deepEqual(tab.errors, []);
  } finally {
    await context.close();
    site.close();
  }
};

/** Gives a way to read how many pictures the tab has drawn. Call it before the visit. @param {Tab} tab */
export async function countFrames(tab) {
  // A frame is one task that binds a framebuffer.
  await tab.page.addInitScript(`globalThis.pictures = 0;
    const { bindFramebuffer } = WebGL2RenderingContext.prototype;
    let isCounted = false;
    WebGL2RenderingContext.prototype.bindFramebuffer = function (target, buffer) {
      if (!isCounted) queueMicrotask(() => ((isCounted = false), pictures++));
      isCounted = true;
      bindFramebuffer.call(this, target, buffer);
    };`);
  return async () => Number(await tab.page.evaluate("pictures"));
}
