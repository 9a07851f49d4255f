import { attempt, keyDamaged, keyExists, keyNotFound } from "./errors.ts";
import { ignore } from "./queue.ts";
import { encodeRecord, openEnvelope, readBody } from "./record.ts";
import { applyChange, checkName } from "./rules.ts";
import type { KeyRecord, Store } from "./store.ts";

/** Two object stores, so that a large cache write never holds up a reservation. */
const RECORD = "record";
const CACHE = "cache";

/** Keeps a key in the IndexedDB database `merklesig:<name>`. Any number of tabs and workers may sign with it. */
export function indexedDbStore(name: string): Store {
  checkName(name);
  const where = `The IndexedDB key ${JSON.stringify(name)}`;
  const action = `use the IndexedDB key ${JSON.stringify(name)}`;
  let connection: Promise<IDBDatabase> | undefined;

  const connect = () =>
    new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(`merklesig:${name}`, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(RECORD);
        request.result.createObjectStore(CACHE);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        // An open connection would block deleteDatabase for ever.
        database.onversionchange = database.onclose = () => {
          database.close();
          connection = undefined;
        };
        resolve(database);
      };
    });

  /**
   * Reads one value and, given `replace`, writes its successor in the same transaction. Browsers run writing
   * transactions one at a time across all tabs, and "strict" holds back `complete` until the disk has the data.
   */
  async function transact(
    table: string,
    key: number,
    replace?: (old: unknown) => Uint8Array,
  ): Promise<unknown> {
    try {
      connection ??= connect();
      const transaction = (await connection).transaction(table, replace ? "readwrite" : "readonly", {
        durability: table === RECORD ? "strict" : "relaxed",
      });
      // An older browser ignores the option, and a power cut could then bring an index back.
      if (replace && table === RECORD && transaction.durability !== "strict")
        throw new Error("this browser cannot flush IndexedDB to the disk. Update it");
      return new Promise((resolve, reject) => {
        const values = transaction.objectStore(table);
        const request = values.get(key);
        request.onsuccess = () => {
          try {
            if (replace) values.put(replace(request.result), key);
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error ?? new Error("the transaction was aborted"));
      });
    } catch (error) {
      // Safari drops the connections of a page in the background without telling it.
      connection = undefined;
      throw error;
    }
  }

  function decode(value: unknown): KeyRecord {
    if (value === undefined) throw keyNotFound(where);
    if (!(value instanceof Uint8Array)) throw keyDamaged(where, "it is not a key's record");
    const envelope = openEnvelope(value, where);
    if (envelope.description.encrypted)
      throw keyDamaged(where, "it is encrypted, which this store cannot undo");
    return readBody(envelope, where);
  }

  return {
    checkVacant: () =>
      attempt(action, async () => {
        if ((await transact(RECORD, 0)) !== undefined) throw keyExists(where);
      }),
    create: (record) =>
      attempt(action, async () => {
        await transact(RECORD, 0, (old) => {
          if (old !== undefined) throw keyExists(where);
          return encodeRecord(record);
        });
        // Asks the browser not to evict the key. Not awaited, as Firefox asks the user; workers cannot ask.
        navigator.storage?.persist?.().catch(ignore);
      }),
    read: () => attempt(action, async () => decode(await transact(RECORD, 0))),
    update: (change) =>
      attempt(action, async (callers) => {
        await transact(RECORD, 0, (old) => encodeRecord(applyChange(decode(old), callers(change))));
      }),
    readCache: (slot) =>
      transact(CACHE, slot).then((value) => (value instanceof Uint8Array ? value : undefined), ignore),
    writeCache(slot, bytes) {
      // Storing a view would store all of its buffer, which may be WASM memory.
      const copy = new Uint8Array(bytes);
      return transact(CACHE, slot, () => copy).then(ignore, ignore);
    },
  };
}
