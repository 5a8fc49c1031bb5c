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
    // Safari would bring back a closed tab for undo, and open its history for redo.
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) event.preventDefault();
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

/**
 * When Chromium emulates a phone, it gives an element's size in the real screen's pixels but the
 * pixel ratio of the phone. winit would then draw at one scale and read the pointer at another.
 */
export function agreeOnPixelRatio() {
  const name = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!measure) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    get() {
      const [exact] = measure.call(this);
      const { width, height } = this.contentRect;
      const [inlineSize, blockSize] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      return [Math.abs(exact.inlineSize - inlineSize) <= 1 ? exact : { inlineSize, blockSize }];
    },
  });
}

/** winit takes a pen for a mouse, which has no long press or drag. Its barrel button stays a right click. */
export function treatPenAsFinger() {
  const typeOf = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType")?.get;
  Object.defineProperty(PointerEvent.prototype, "pointerType", {
    get() {
      const type = typeOf?.call(this);
      return type === "pen" && this.button < 1 && this.buttons < 2 ? "touch" : type;
    },
  });
}

/**
 * A release can be lost, as to a menu of the browser's. Each later event says which buttons are really down.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} tell
 */
export function noticeMissedReleases(canvas, tell) {
  let isDown = false;
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    const note = (/** @type {PointerEvent} */ event) => {
      if (event.target !== canvas || event.pointerType !== "mouse") return;
      // Only the first button to go down gives a pointerdown.
      if (isDown && (type === "pointerdown" || (type === "pointermove" && !event.buttons))) tell();
      isDown = event.buttons > 0;
    };
    addEventListener(type, note, true);
  }
}
