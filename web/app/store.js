// Files by path, in IndexedDB. `src/platform/indexed_db.rs` is the other half.

const FILES = "files";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

function connect() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("minesweeper", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onerror = () => {
      connection = undefined;
      reject(request.error);
    };
    request.onsuccess = () => {
      // A browser may close it, as when the site's data is cleared.
      request.result.onclose = () => (connection = undefined);
      // An open tab must not hold up a later release that upgrades the database.
      request.result.onversionchange = () => {
        request.result.close();
        connection = undefined;
      };
      resolve(request.result);
    };
  });
  return connection;
}

/**
 * Makes requests in one transaction, which happens whole or not at all.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest[]} ask
 */
async function attempt(mode, ask) {
  const transaction = (await connect()).transaction(FILES, mode);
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
// A frozen tab hears nothing, and a tab of the first release says nothing.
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
