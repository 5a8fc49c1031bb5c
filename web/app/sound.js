// Bevy mixes sound on the page's own thread, silence too, for as long as its `AudioContext` runs. So that sleeps
// unless there is something to hear.

/** Longer than any sound. */
const REST_AFTER_MS = 2500;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;

export function wakeSound() {
  if (context?.state !== "running") context?.resume();
  clearTimeout(rest);
  rest = setTimeout(() => context?.suspend(), REST_AFTER_MS);
}

/** Bevy keeps its `AudioContext` to itself, and sound may first start only in a gesture. */
export function takeChargeOfSound() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      context = this;
      wakeSound();
    }
  };
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, wakeSound, true);
}
