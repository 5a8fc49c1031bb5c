// Plays the game's sounds through the browser, which mixes them off the page's thread.

import { fetchAsset } from "./assets.js";

/** Longer than any sound. A context that runs keeps the sound device awake. */
const REST_AFTER_MS = 2500;
/** A sound that has been on its way for longer belongs to no move any more. A device may need most of it to wake. */
const LATEST_MS = 1000;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;
/** @type {Map<string, AudioBuffer>} */
const decoded = new Map();

function wake() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  clearTimeout(rest);
  rest = setTimeout(() => context?.suspend(), REST_AFTER_MS);
  return context;
}

/** @param {string} name */
async function load(name) {
  const bytes = decoded.has(name) ? undefined : await fetchAsset(`${name}.wav`);
  // Decoding takes its bytes away.
  if (bytes) decoded.set(name, await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.slice(0)));
  return decoded.get(name);
}

/** @param {string[]} names */
export function prepareSound(names) {
  names.forEach(load);
}

/** Sound may first start only in a gesture. */
export function wakeSoundOnGestures() {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, wake, true);
}

/** @param {string} name @param {number} gain @param {number} playbackRate */
export async function playSound(name, gain, playbackRate) {
  const [asked, speakers, buffer] = [performance.now(), wake(), await load(name)];
  if (speakers.state !== "running") await speakers.resume();
  if (!buffer || performance.now() > asked + LATEST_MS) return;
  const source = new AudioBufferSourceNode(speakers, { buffer, playbackRate });
  source.connect(new GainNode(speakers, { gain })).connect(speakers.destination);
  source.start();
}
