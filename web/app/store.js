// Files by path, in IndexedDB. `src/platform/indexed_db.rs` is the other half.

const FILES = "files";
const NAME = "minesweeper-saved-games";
/** Data of versions 1 and 2 is under this name, but so may be that of another site on the same origin. */
const SHORT_NAME = "minesweeper";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Gives nothing if there is no such database, unless it is to be made.
 * @param {string} name
 * @returns {Promise<IDBDatabase | undefined>}
 */
const open = (name, isToBeMade = false) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () =>
      isToBeMade ? request.result.createObjectStore(FILES) : request.transaction?.abort();
    request.onerror = (event) => {
      event.preventDefault();
      if (request.error?.name === "AbortError" && !isToBeMade) resolve(undefined);
      else reject(request.error);
    };
    request.onsuccess = () => resolve(request.result);
  });

async function connect() {
  let found = (await open(NAME)) ?? (await open(SHORT_NAME));
  if (found?.name === SHORT_NAME && (found.version !== 1 || [...found.objectStoreNames].join() !== FILES))
    found = void found.close();
  const database = found ?? /** @type {IDBDatabase} */ (await open(NAME, true));
  // A browser may close it, as when the site's data is cleared. And an open tab must not hold up a later release
  // that upgrades it.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Makes requests in one transaction, which happens whole or not at all.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest[]} ask
 */
async function attempt(mode, ask) {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = (await connection).transaction(FILES, mode);
  let requests;
  try {
    requests = ask(transaction.objectStore(FILES));
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  return requests.map((request) => request.result);
}

/**
 * iOS closes the connection of a page in the background and does not say so.
 * @type {typeof attempt}
 */
const transact = (mode, ask) =>
  attempt(mode, ask).catch((error) => {
    if (!["InvalidStateError", "UnknownError"].includes(error?.name)) throw error;
    connection = undefined;
    return attempt(mode, ask);
  });

/** @param {string} folder */
export async function list(folder) {
  const inside = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
  return (await transact("readonly", (files) => [files.getAllKeys(inside)]))[0];
}

/** @param {string[]} paths */
export const read = (paths) => transact("readonly", (files) => paths.map((path) => files.get(path)));

/**
 * @param {string[]} paths
 * @param {(Uint8Array | undefined)[]} contents A path with no content is deleted.
 */
export async function write(paths, contents) {
  await transact("readwrite", (files) =>
    paths.map((path, index) => (contents[index] ? files.put(contents[index], path) : files.delete(path))),
  );
  tabs?.postMessage("written");
}

/** With cookies blocked, Firefox refuses a channel as it does storage. The game then plays on without saving. */
function openChannel() {
  try {
    return new BroadcastChannel("minesweeper");
  } catch (error) {
    console.warn(error);
  }
}

const tabs = openChannel();
let wake = () => {};
const nextNews = () => new Promise((resolve) => (wake = () => resolve(undefined)));
let news = nextNews();
tabs?.addEventListener("message", () => wake());
// A frozen tab hears nothing, and a tab that writes version 1 says nothing.
for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, () => wake());

/** Ends when another tab may have written something since this last ended. */
export async function awaitOthers() {
  await news;
  news = nextNews();
}

/** Deletes what `sw.js` keeps for playing offline. */
export async function dropCaches() {
  try {
    const prefix = `minesweeper ${new URL(".", location.href)} `;
    for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
  } catch (error) {
    console.warn(error);
  }
}

export const persist = async () => navigator.storage?.persist?.().catch(() => false);
