// Playwright's own calls count as gestures, so this plays with X input and reads only the console.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { BOARD, launch, serve, until } from "./browser.js";

const SPY = `const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...all) {
    const isHeard = this.context.state === "running" && this.buffer.getChannelData(0).some((it) => it > 0.001);
    if (isHeard) console.log("heard");
    this.context.onstatechange = () => console.log("sound is", this.context.state);
    start.apply(this, all);
  };
  addEventListener("pointermove", (it) => console.log("origin", it.screenX - it.clientX, it.screenY - it.clientY), true);`;

test("sound starts at the first real click, sleeps in silence, and wakes again", async (t) => {
  const screen = spawn("Xvfb", "-displayfd 1 -screen 0 1280x900x24 -nolisten tcp".split(" "));
  const env = { ...process.env, DISPLAY: `:${String((await once(screen.stdout, "data"))[0]).trim()}` };
  const [site, browser] = [await serve(), await launch({ headless: false, env })];
  t.after(async () => {
    await browser.close();
    site.close();
    screen.kill();
  });
  const page = await browser.newPage({ viewport: null });
  let log = "";
  page.on("console", (message) => (log += `${message.text()}\n`));
  await page.addInitScript(SPY);
  await page.goto(`${site.url}?log=debug#${BOARD}`);

  /** @param {RegExp} pattern */
  const numbers = (pattern) => log.match(pattern)?.slice(1).map(Number);
  /** @param {string} script */
  const xdotool = (script) => execFileSync("xdotool", script.split(" "), { env });
  await until("the page is under the pointer", () => {
    xdotool("mousemove 400 400 mousemove 401 401");
    return log.includes("board left=") && log.includes("origin");
  });
  const [x, y] = numbers(/origin (\S+) (\S+)/) ?? assert.fail();
  const [left, top, cell] = numbers(/[^]*board left=(\d+) top=(\d+) cell=(\d+)/) ?? assert.fail();
  for (const round of ["first", "second"]) {
    await until(`a flag is heard a ${round} time`, () => {
      xdotool(
        `mousemove ${Math.round(x + left + cell / 2)} ${Math.round(y + top + cell / 2)} click 3 sleep 0.3`,
      );
      return log.includes("heard");
    });
    await until("the sound sleeps", () => /heard[^]*sound is suspended/.test(log));
    log = "";
  }
});
