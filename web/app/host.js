// What the game asks of the page, and what the page tells the game. `src/platform/web.rs` is the
// other half.

import { followHistory } from "./history.js";
import { offerKeypad } from "./keypad.js";
import { followReader } from "./mirror.js";
import { followPads } from "./pad.js";
import { prepareSound, wakeSoundOnGestures } from "./sound.js";
import { noticeMissedReleases } from "./quirks.js";
import { skipIdleMoves } from "./zones.js";

export { fetchAsset } from "./assets.js";
export { forgetLink, setDepth } from "./history.js";
export { setNumberBoxes } from "./keypad.js";
export { mirror } from "./mirror.js";
export { playSound } from "./sound.js";
export { setZones } from "./zones.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#game"));

/** @param {(kind: string, value?: unknown) => void} tell */
export function listen(tell) {
  followHistory(tell);
  offerKeypad(canvas, tell);
  followReader(tell);
  followPads(tell);
  noticeMissedReleases(canvas, () => tell("release-missed"));
  skipIdleMoves(canvas);
  wakeSoundOnGestures();
  const play = /** @type {HTMLButtonElement} */ (document.querySelector("#play"));
  if (play.disabled) tell("play");
  else play.addEventListener("click", () => tell("play"));

  for (const [kind, query] of [
    ["touchscreen", "(pointer: coarse)"],
    ["dark", "(prefers-color-scheme: dark)"],
    ["contrast", "(prefers-contrast: more)"],
    ["reduced-motion", "(prefers-reduced-motion: reduce)"],
  ]) {
    const media = matchMedia(query);
    media.addEventListener("change", () => tell(kind, media.matches));
    tell(kind, media.matches);
  }
  document.addEventListener("fullscreenchange", () => tell("full-screen", !!document.fullscreenElement));
  tell("full-screen", false);
  document.addEventListener("visibilitychange", () => document.hidden && tell("hidden"));

  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser would never give it back.
    event.preventDefault();
    fail("page-graphics-lost");
    tell("graphics-lost", true);
  });
  canvas.addEventListener("webglcontextrestored", () => tell("graphics-lost", false));

  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    event.preventDefault();
    if (data?.files[0]) tell("files", [...data.files]);
    else tell("text", data?.getData("text") ?? "");
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

let tellOfPicture = () => {};
const drawn = new Promise((resolve) => (tellOfPicture = () => resolve(undefined)));
export const firstPicture = () => drawn;

export function ready() {
  // By the next frame the first picture has been drawn.
  requestAnimationFrame(() => {
    document.querySelector("#cover")?.setAttribute("hidden", "");
    performance.mark("first-frame");
    tellOfPicture();
    prepareSound(document.querySelector("[data-sounds]")?.getAttribute("data-sounds")?.split(" ") ?? []);
  });
  canvas.focus();
}

export const giveUpDrawing = () => fail("page-graphics-failed");

/** When each of the last few fingers came down, and for how long. */
const touches = new Map();
canvas.addEventListener("pointerdown", ({ pointerId, timeStamp }) => {
  touches.set(pointerId, { since: timeStamp });
  if (touches.size > 32) touches.delete(touches.keys().next().value);
});
canvas.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
  const touch = touches.get(pointerId);
  if (touch) touch.ms = timeStamp - touch.since;
});

/** @type {number[]} */
const stamps = [];
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, (event) => event.target === canvas && stamps.push(event.timeStamp), true);
}
/** How long ago each press and each lift of a pointer really was, since this was last asked. */
export const pressAges = () => Float64Array.from(stamps.splice(0), (stamp) => performance.now() - stamp);
/** @param {number} id */
export const touchMs = (id) => touches.get(id)?.ms;

export const site = () => location.origin + location.pathname;

export const isMac = () => /Mac|iPhone|iPad/.test(navigator.platform);

/** On an iPhone, and in Safari on a Mac, a page that is installed as an app starts with empty storage. */
export const installsApart = () => navigator.vendor === "Apple Computer, Inc.";

export const wantsLog = () => new URLSearchParams(location.search).get("log") === "debug";

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} title @param {string} language */
export function describePage(title, language) {
  document.documentElement.lang = language;
  document.title = title;
  canvas.setAttribute("aria-label", title);
}

/** An iPhone has it only for videos. */
export const hasFullScreen = () => Boolean(document.fullscreenEnabled);

/** Says whether the page is going into full screen. */
export function toggleFullScreen() {
  const enters = hasFullScreen() && !document.fullscreenElement;
  if (enters) document.documentElement.requestFullscreen().catch((error) => console.warn(error));
  else if (document.fullscreenElement) document.exitFullscreen();
  return enters;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Says whether a share sheet took the text, or was shown and closed. @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Firefox for Android has the function, and says that it worked, but never vibrates. */
export const canVibrate = () =>
  "vibrate" in navigator && navigator.maxTouchPoints > 0 && !navigator.userAgent.includes("Firefox/");
/** @param {Uint32Array} pattern */
export const vibrate = (pattern) => navigator.vibrate?.([...pattern]);

/** @param {string} text @param {number} size @param {number} height */
export function drawText(text, size, height) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const style = { font: `500 ${size}px system-ui, sans-serif`, fillStyle: "white", textBaseline: "middle" };
  const width = Math.ceil(Object.assign(pen, style).measureText(text).width) || 1;
  // A new size resets the pen.
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, style).fillText(text, 0, height * 0.54);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data);
}

export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return undefined;
  }
}

/** @returns {Promise<File[]>} */
export function pickFiles() {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    hidden: true,
  });
  // On iOS, one that is not in the document may never report its files.
  document.body.append(input);
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"]) {
      input.addEventListener(type, () => {
        resolve([...(input.files ?? [])]);
        input.remove();
      });
    }
    input.click();
  });
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const blob = (bytes) => new Blob([bytes]);

/** @param {string} name @param {Blob[]} parts */
export function download(name, parts) {
  // To a file with no type, Android and Safari add ".txt".
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
