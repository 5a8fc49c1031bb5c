// A canvas has no accessibility tree, so each node of the game's has a real element here, unseen and over its place.
//
// The keyboard's focus stays on the canvas, where the game hears the keys. `aria-activedescendant` tells a screen
// reader which element that stands for.

/**
 * As `Element` in `src/platform/host.rs`.
 * @typedef {{ id: string, parent: string | null, role: string, name: string, place: number[],
 *   is_pressed: boolean | null, is_disabled: boolean, is_live: boolean, is_focused: boolean,
 *   range: number[] | null }} Described
 */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#game"));
const root = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
const news = /** @type {HTMLElement} */ (document.querySelector("#news"));

/** @type {Map<string, { element: HTMLElement, described?: Described, json?: string }>} */
let shown = new Map();

/** @param {(kind: string, value?: unknown) => void} tell */
export function followReader(tell) {
  for (const type of ["click", "input", "focusin"]) {
    root.addEventListener(type, ({ target }) => {
      const { id, value } = /** @type {HTMLInputElement} */ (target);
      if (type === "focusin") canvas.focus();
      if (id.startsWith("node-")) tell("reader", JSON.stringify([id.slice(5), type, Number(value) || 0]));
    });
  }
  // The game must not take that moment away from the canvas for leaving the window.
  addEventListener(
    "blur",
    (event) => root.contains(/** @type {Node} */ (event.relatedTarget)) && event.stopPropagation(),
    true,
  );
}

/** @param {Described} described */
function create({ id, role }) {
  const type = { slider: "range", spinbutton: "number" }[role];
  const element = document.createElement(type ? "input" : role === "button" ? "button" : "div");
  element.id = `node-${id}`;
  if (type) Object.assign(element, { type, step: "any" });
  else if (role !== "button") element.setAttribute("role", role);
  if (!["paragraph", "grid", "row"].includes(role)) element.tabIndex = -1;
  // Browsers offer a screen reader's click only on what listens for one itself.
  if (role === "gridcell") element.onclick = () => {};
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
const set = (element, name, value) =>
  value === null ? element.removeAttribute(name) : element.setAttribute(name, String(value));

/** @param {HTMLElement} element @param {Described} described */
function update(element, { role, name, place, is_pressed, is_disabled, range }) {
  if (["paragraph", "gridcell"].includes(role)) element.textContent = name;
  else set(element, "aria-label", name || null);
  set(element, "aria-pressed", is_pressed);
  set(element, "aria-disabled", is_disabled || null);
  if (range) {
    const [value, min, max, step] = range.map((it) => Number(it.toPrecision(6)));
    Object.assign(element, { min, max, step, value });
  }
  const [left, top, width, height] = place.map((it) => `${it / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} json */
export function mirror(json) {
  const all = /** @type {Described[]} */ (JSON.parse(json));
  const before = shown;
  const said = new Set(
    [...before.values()].filter((it) => it.described?.is_live).map((it) => it.described?.name),
  );
  shown = new Map();
  for (const described of all) {
    const old = before.get(described.id);
    const entry = old?.described?.role === described.role ? old : { element: create(described), json: "" };
    if (entry === old) before.delete(described.id);
    const json = JSON.stringify(described);
    if (entry.json !== json) update(entry.element, described);
    shown.set(described.id, { element: entry.element, described, json });
  }
  for (const { element } of before.values()) element.remove();

  /** The child that was last put in each parent. @type {Map<Element, Element>} */
  const latest = new Map();
  for (const { element, described } of shown.values()) {
    const parent = shown.get(described?.parent ?? "")?.element ?? root;
    const next = latest.has(parent) ? latest.get(parent)?.nextElementSibling : parent.firstElementChild;
    if (next !== element) parent.insertBefore(element, next ?? null);
    latest.set(parent, element);
  }
  const focused = all.find((it) => it.is_focused);
  set(canvas, "aria-activedescendant", focused ? `node-${focused.id}` : null);
  const fresh = all.filter((it) => it.is_live && !said.has(it.name)).map((it) => it.name);
  if (fresh.length) news.textContent = [...new Set(fresh)].join(" ");
}
