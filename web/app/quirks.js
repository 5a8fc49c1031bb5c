// What a browser does by default that a game must change.

/**
 * Cancels only the defaults that clash with the game, so F5, F12 and the rest still work.
 * @param {HTMLCanvasElement} canvas
 * @param {number} largestTexture
 */
export function keepBrowserOutOfTheWay(canvas, largestTexture) {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  // On Linux, letting go of the middle button pastes.
  canvas.addEventListener("mouseup", (event) => event.button === 1 && event.preventDefault());
  canvas.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && /^(Tab|Arrow.*|Page.*|Backspace|.)$/.test(event.key)) event.preventDefault();
  });
  // After Alt + drag, letting go of Alt would open the browser's menu.
  canvas.addEventListener("keyup", (event) => event.key === "Alt" && event.preventDefault());

  const limitSize = () => {
    const most = `${Math.floor(largestTexture / devicePixelRatio)}px`;
    Object.assign(canvas.style, { maxWidth: most, maxHeight: most });
  };
  addEventListener("resize", limitSize);
  limitSize();
}

/** Sound may start only after a gesture, and Bevy keeps its `AudioContext` to itself. */
export function wakeSoundAtFirstGesture() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
        addEventListener(gesture, () => this.state !== "running" && this.resume(), true);
      }
    }
  };
}
