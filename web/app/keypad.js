// A canvas raises no keyboard on a phone, so a tap on a number box gives the focus to a real field.

const field = Object.assign(document.createElement("input"), {
  inputMode: "numeric",
  maxLength: 5,
  tabIndex: -1,
});
// With smaller letters, Safari would zoom in.
field.style.cssText = "position: fixed; width: 1px; opacity: 0; pointer-events: none; font-size: 16px";

/** Left, top, right and bottom of each box, in physical pixels. */
let edges = new Float32Array();

/** @param {HTMLCanvasElement} canvas @param {(kind: string, value?: unknown) => void} tell */
export function offerKeypad(canvas, tell) {
  let isFinger = false;
  canvas.addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"));
  // Safari shows its keyboard only for a focus that is given during the tap.
  canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    for (let at = 0; isFinger && at < edges.length; at += 4) {
      const [left, top, right, bottom] = edges.slice(at, at + 4).map((edge) => edge / devicePixelRatio);
      if (offsetX < left || offsetX > right || offsetY < top || offsetY > bottom) continue;
      Object.assign(field.style, { left: `${left}px`, top: `${top}px` });
      field.value = "";
      document.body.append(field);
      field.focus();
    }
  });
  field.addEventListener("input", () => tell("typed", field.value));
  field.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && canvas.focus());
  field.addEventListener("blur", () => canvas.focus());
}

/** @param {Float32Array<ArrayBuffer>} boxes */
export function setNumberBoxes(boxes) {
  edges = boxes;
  if (!edges.length) field.blur();
}
