// Plays dist/ in Firefox and WebKit, with real X input and no driver. The page posts its console here.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BOARD, serve, until } from "./browser.js";

/** @param {number} port */
const spy = (port) => `<script>
  let posted = Promise.resolve();
  const post = (body) => (posted = posted.then(() => fetch("http://127.0.0.1:${port}", { method: "POST", mode: "no-cors", body })).catch(() => {}));
  for (const kind of ["log", "debug", "info", "warn", "error"]) console[kind] = (...all) => post(all.join(" "));
  addEventListener("error", (it) => post("ERROR " + it.message));
  addEventListener("pointermove", (it) => post("pointer " + it.clientX + " " + it.clientY), true);
  navigator.serviceWorker?.ready.then(() => post("cached"));
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...all) {
    if (this.context.state === "running" && this.buffer.getChannelData(0).some((it) => it > 0.001)) post("heard");
    start.apply(this, all);
  };
</script></head>`;

/** The command that opens a page, with all that it keeps or downloads in `home`. @type {Record<string, (home: string) => string[]>} */
const ENGINES = {
  Firefox(home) {
    const choices = {
      "webgl.force-enabled": true,
      "browser.download.folderList": 2,
      "browser.download.dir": home,
      "browser.download.alwaysOpenPanel": false,
      "browser.aboutwelcome.enabled": false,
      "browser.preonboarding.enabled": false,
      "termsofuse.bypassNotification": true,
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    };
    const lines = Object.entries(choices).map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});\n`);
    writeFileSync(`${home}/user.js`, lines.join(""));
    return ["firefox-esr", "--profile", home, "--kiosk"];
  },
  WebKit() {
    const program = execFileSync("find", ["/usr/lib", "-name", "MiniBrowser"], { encoding: "utf8" });
    return [program.split("\n")[0], "--geometry=1200x800"];
  },
};

for (const [engine, command] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const [home, site] = [mkdtempSync(`${tmpdir()}/minesweeper-`), await serve()];
    let log = "";
    const ear = createServer(async (request, response) => {
      for await (const chunk of request) log += chunk;
      log += "\n";
      response.end();
    });
    await once(ear.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (ear.address());
    site.edit = (path, bytes) =>
      path === "index.html" ? String(bytes).replace("</head>", spy(port)) : bytes;
    const screen = spawn("Xvfb", "-displayfd 1 -screen 0 1280x900x24 -nolisten tcp".split(" "));
    const DISPLAY = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
    const env = { PATH: process.env.PATH, DISPLAY, HOME: home, XDG_RUNTIME_DIR: home };
    // A browser has sound only if it has somewhere to send it.
    const session = `openbox & pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L module-native-protocol-unix & sleep 2; exec "$@"`;
    const browser = spawn(
      "dbus-run-session",
      ["sh", "-c", session, "sh", ...command(home), `${site.url}?log=debug#${BOARD}`],
      {
        env,
        stdio: "ignore",
        detached: true,
      },
    );
    t.after(async () => {
      if (browser.pid) process.kill(-browser.pid, "SIGKILL");
      [site, ear].forEach((it) => it.close());
      ear.closeAllConnections();
      screen.kill();
      await sleep(500);
      rmSync(home, { recursive: true, force: true });
    });

    /** @param {string} script */
    const xdotool = (script) => execFileSync("xdotool", script.split(" "), { env });
    /** The numbers in the latest match. @param {string} pattern */
    const numbers = (pattern) =>
      log
        .match(new RegExp(`[^]*${pattern}`))
        ?.slice(1)
        .map(Number) ?? assert.fail(pattern);
    /** @param {string} text */
    const hears = (text) => until(`the log has ${text}`, () => log.includes(text));
    /** @param {string} text */
    const sees = (text) =>
      until(`${text} is on show`, () => log.split("controls ").at(-1)?.split("\n")[0].includes(`[${text}`));
    let origin = [0, 0];
    /** Finds the page on the screen, which a bar of downloads may have moved. */
    const findPage = async () => {
      const start = log.length;
      await until(
        "the page is under the pointer",
        () => xdotool("mousemove 601 501 mousemove 600 500 sleep 0.3") && log.includes("pointer ", start),
      );
      await sleep(1000);
      origin = numbers("pointer (\\S+) (\\S+)\n").map((it, axis) => [600, 500][axis] - it);
    };
    await hears("board left=");
    await findPage();
    /** @param {number[]} point */
    const click = (point, button = 1) =>
      xdotool(
        `mousemove ${point.map((it, axis) => Math.round(it + origin[axis])).join(" ")} click ${button} sleep 0.3`,
      );
    /** @param {number} column */
    const clickTopRow = (column, button = 1) => {
      const [left, top, cell] = numbers("board left=(\\d+) top=(\\d+) cell=(\\d+)");
      click([left + (column + 0.5) * cell, top + cell / 2], button);
    };
    /** @param {string} name */
    const press = async (name) => {
      await sees(name);
      await findPage();
      click(numbers(`\\[${name}[^@]*@ (\\d+) (\\d+)`));
      await sleep(1000);
    };
    const reload = async () => {
      await sleep(2000);
      log = "";
      xdotool("key F5");
      await sees("Learn");
    };

    await t.test("a flag is heard", async () => {
      clickTopRow(1, 3);
      await hears("heard");
    });
    await t.test("after a reload, Continue leads to a win", async () => {
      clickTopRow(0);
      await reload();
      await press("Continue");
      [2, 4].forEach((it) => clickTopRow(it));
      await hears("outcome=won");
    });
    await t.test("an ID is copied, and pasted", async () => {
      for (const name of ["Game menu", "Share"]) await press(name);
      await press("Copy the game ID");
      await sees("Copied");
      assert.equal(String(execFileSync("xclip", ["-o", "-selection", "clipboard"], { env })), BOARD);
      xdotool("key ctrl+v");
      await sees("Hint");
    });
    await t.test("an export is merged again", async () => {
      for (const name of ["Menu", "Records"]) await press(name);
      xdotool("key Next Next Next");
      await press("Export");
      if (engine === "WebKit") xdotool("sleep 2 key Return");
      const exported = () =>
        readdirSync(home).find((it) => it.endsWith(".msarchive") && statSync(`${home}/${it}`).size > 0);
      await until("the file is there", exported);
      await findPage();
      xdotool("click --repeat 20 5 sleep 1");
      await press("Merge");
      xdotool(`sleep 3 key ctrl+l type ${home}/${exported()}`);
      xdotool("sleep 1 key Return");
      await sees("Every game in that file was already here");
    });
    await t.test("it starts offline", async () => {
      await hears("cached");
      site.close();
      assert.doesNotMatch(log, /ERROR/);
      await reload();
      await press("Beginner");
      await hears("board left=");
    });
  });
}
