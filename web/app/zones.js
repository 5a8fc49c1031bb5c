// Bevy draws a frame for every move of the mouse. The picture changes only when the mouse comes to another cell or
// control, so the other moves are kept from it.

/** The corner and the side of a cell, then left, top, right and bottom of each box, in physical pixels. */
let edges = new Float32Array();
let latest = "";

/** @param {HTMLCanvasElement} canvas */
export function skipIdleMoves(canvas) {
  addEventListener(
    "pointermove",
    (event) => {
      if (event.target !== canvas || event.pointerType !== "mouse" || !edges.length) return;
      const [x, y] = [event.offsetX, event.offsetY].map((it) => it * devicePixelRatio);
      let zone = `${Math.floor((x - edges[0]) / edges[2])} ${Math.floor((y - edges[1]) / edges[2])}`;
      for (let at = 3; at < edges.length; at += 4) {
        if (x >= edges[at] && y >= edges[at + 1] && x <= edges[at + 2] && y <= edges[at + 3])
          zone += ` ${at}`;
      }
      if (zone === latest && !event.buttons) event.stopPropagation();
      latest = event.buttons ? "" : zone;
    },
    true,
  );
  canvas.addEventListener("pointerout", () => (latest = ""));
}

/** @param {Float32Array<ArrayBuffer>} zones */
export function setZones(zones) {
  [edges, latest] = [zones, ""];
}
