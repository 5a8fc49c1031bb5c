// A page has no events for a gamepad's buttons, so it looks once a frame, but only while one is connected.

/** @param {(kind: string, value?: unknown) => void} tell */
export function followPads(tell) {
  let [isLooking, told] = [false, ""];
  function look() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    let [buttons, right, down] = [0, 0, 0];
    // Any other device has its own order of buttons, and may have an axis that rests at one end.
    for (const pad of pads.filter((it) => it.mapping === "standard")) {
      pad.buttons.slice(0, 16).forEach((button, index) => (buttons |= Number(button.pressed) << index));
      [right, down] = [right + (pad.axes[0] ?? 0), down + (pad.axes[1] ?? 0)];
    }
    const state = JSON.stringify([buttons, right, down]);
    if (state !== told) tell("pad", (told = state));
    isLooking = pads.length > 0;
    if (isLooking) requestAnimationFrame(look);
  }
  addEventListener("gamepadconnected", () => isLooking || look());
  // One may have been connected while the game was loading.
  if (navigator.getGamepads?.().some(Boolean)) look();
}
