/** wasm-bindgen writes `game.js` when the site is built. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

declare global {
  /** Shows a message in place of the game. `index.html` defines it. */
  function fail(id: string, reason?: string): void;
}
