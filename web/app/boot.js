// Downloads the game behind a loading bar, and starts it.

import * as host from "./host.js";
import * as store from "./store.js";
import { agreeOnPixelRatio, keepBrowserOutOfTheWay, treatPenAsFinger } from "./quirks.js";

/** Compiles the game as it arrives. A compressed response does not give its full length. */
async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the game's file gave ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  bar.max = Number(document.querySelector("[data-bytes]")?.getAttribute("data-bytes"));
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Not every file host knows this type.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return fail("page-no-webgl");
  keepBrowserOutOfTheWay(host.canvas, gl.getParameter(gl.MAX_TEXTURE_SIZE));
  agreeOnPixelRatio();
  treatPenAsFinger();
  // The game will most likely wait for these.
  if (document.documentElement.lang === "zh")
    ["regular.ttf", "bold.ttf"].forEach((it) => host.fetchAsset(`fonts/${it}`));
  const parts = await Promise.all([import("./game.js"), download()]).catch((error) => console.warn(error));
  if (!parts) return fail("page-download-failed");
  const [{ default: init }, game] = parts;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("page-stopped"));
  Object.assign(globalThis, { minesweeper: { host, store } });
  await init({ module_or_path: game });
  // Browsers have no service workers on plain HTTP.
  navigator.serviceWorker?.register("sw.js").catch((error) => console.warn(error));
}

start().catch((error) => {
  console.warn(error);
  fail("page-start-failed", String(error));
});
