// The files that the first screen can do without. `scripts/web` puts them beside this one.

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const asked = new Map();

/** Gives nothing if that fails, and then tries afresh the next time. @param {string} path */
export function fetchAsset(path) {
  const download = async () => {
    const response = await fetch(new URL(path.replace(/.*\//, ""), import.meta.url));
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    return response.arrayBuffer();
  };
  const bytes = asked.get(path) ?? download().catch(() => void asked.delete(path));
  asked.set(path, bytes);
  return bytes;
}
