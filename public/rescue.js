// Gathers a backup from both stores, without the wasm. docs/storage.md describes them.

const DOCUMENT_PREFIX = "mettle:doc:";
const ERASED_PREFIX = "mettle:erased:";
/** The milliseconds for which a database that does not answer is waited for. */
const PATIENCE = 5000;

/**
 * What one store holds, by id.
 * @typedef {object} Holdings
 * @property {Map<string, string>} documents
 * @property {Map<string, string[]>} erased the origins of the documents that were erased
 * @property {Map<string, string>} pages by `id/number`, in order
 */

/**
 * @returns {Promise<{ text: string, hasDatabase: boolean }>} the newest copy of every document, in
 * the format of a backup, and whether it has all that the database does
 */
export async function rescueBackup() {
  const [local, durable] = await Promise.allSettled([readLocalStorage(), readDatabase()]);
  const stores = [local, durable].flatMap((read) =>
    read.status === "fulfilled" ? read.value : [],
  );
  if (stores.length === 0) throw new Error("Neither store can be read");

  const ids = new Set(stores.flatMap((store) => [...store.documents.keys()]));
  const pages = new Map(stores.flatMap((store) => [...store.pages]));
  const documents = [...ids].sort().flatMap((id) => {
    const erased = stores.flatMap((store) => store.erased.get(id) ?? []);
    const [newest, other] = stores
      .flatMap((store) => store.documents.get(id) ?? [])
      .filter((text) => !erased.includes(parse(text)?.revision?.origin ?? ""))
      .map(withoutRole)
      .sort((one, other) => writes(other) - writes(one));
    if (newest === undefined) return [];
    const whole = withWholeLog(id, newest, pages);
    if (other === undefined || includes(newest, other)) return whole;
    // The two were played apart, and a file holds one document of each id.
    const apart = { ...parse(withWholeLog(id, other, pages)), id: `other${id}`.slice(0, 64) };
    return [whole, JSON.stringify(apart)];
  });
  // Each goes in as a string, so that one which is damaged cannot spoil the file for the rest.
  const text = JSON.stringify({ version: 3, backup: true, documents });
  // The opening is aborted where there is no database, and so nothing to miss.
  const hasDatabase = durable.status === "fulfilled" || durable.reason?.name === "AbortError";
  return { text, hasDatabase };
}

/**
 * @param {string} text
 * @returns {string} a stored document without its role and its linked version, which come last in it
 */
function withoutRole(text) {
  return text.replace(/,"(role|linked)":.*/s, "}");
}

/**
 * @param {string | null} text
 * @returns {any} undefined if it is damaged
 */
function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {number} how many writes a stored document has had, or -1 if it is damaged
 */
function writes(text) {
  const stored = parse(text);
  return stored ? Math.max(0, ...Object.values(stored.revision?.writers ?? {})) : -1;
}

/**
 * @param {string} newer
 * @param {string} older
 * @returns {boolean} whether the one stored copy has every write of the other
 */
function includes(newer, older) {
  const [seen, written] = [newer, older].map((text) => parse(text)?.revision?.writers ?? {});
  return Object.keys(written).every((writer) => seen[writer] >= written[writer]);
}

/**
 * @param {string} id
 * @param {string} text
 * @param {Holdings["pages"]} pages
 * @returns {string} the document, with its archived lines put back
 */
function withWholeLog(id, text, pages) {
  const stored = parse(text);
  if (!stored?.history?.archived) return text;
  const older = [...pages]
    .filter(
      ([key]) => key.startsWith(`${id}/`) && Number(key.split("/")[1]) < stored.history.archived,
    )
    .flatMap(([, page]) => parse(page) ?? []);
  stored.history = { ...stored.history, log: older.concat(stored.history.log), archived: 0 };
  return JSON.stringify(stored);
}

/** @returns {Promise<Holdings>} */
async function readLocalStorage() {
  /** @type {(prefix: string) => [string, string][]} */
  const under = (prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]);
  return {
    documents: new Map(under(DOCUMENT_PREFIX)),
    erased: new Map(under(ERASED_PREFIX).map(([id, text]) => [id, parse(text) ?? []])),
    pages: new Map(),
  };
}

/** @returns {Promise<Holdings>} */
async function readDatabase() {
  const opening = indexedDB.open("mettle");
  // There is none, and one that was made here would lack its stores.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answer(opening);
  const transaction = database.transaction(["documents", "index", "log"]);
  /** @type {(name: string) => Promise<[string, string][]>} */
  const all = async (name) => {
    const store = transaction.objectStore(name);
    const [keys, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    return keys.map((key, index) => [String(key), texts[index]]);
  };
  const [documents, index, pages] = await Promise.all(["documents", "index", "log"].map(all));
  database.close();
  return {
    documents: new Map(documents),
    erased: new Map(index.map(([id, text]) => [id, parse(text)?.erased ?? []])),
    pages: new Map(pages),
  };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      // Firefox would report it as an uncaught error too.
      event.preventDefault();
      reject(request.error);
    };
    setTimeout(() => reject(new Error("The database does not answer")), PATIENCE);
  });
}
