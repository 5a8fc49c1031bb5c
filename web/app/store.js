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
async function transact(mode, ask) {
  const transaction = (await connect()).transaction(FILES, mode);
  const requests = ask(transaction.objectStore(FILES));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  return requests.map((request) => request.result);
}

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
export const write = (paths, contents) =>
  transact("readwrite", (files) =>
    paths.map((path, index) => (contents[index] ? files.put(contents[index], path) : files.delete(path))),
  );
