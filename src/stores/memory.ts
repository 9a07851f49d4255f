import { wipe } from "../bytes.ts";
import { keyExists, keyNotFound } from "./errors.ts";
import { applyChange, checkRange, copyRecord } from "./rules.ts";
import type { KeyRecord, Store } from "./store.ts";

const WHERE = "This memoryStore's key";

/** Holds a key until the program ends: for tests, and for keys that are meant to be thrown away. */
export function memoryStore(): Store {
  let held: KeyRecord | undefined;
  const cache = new Map<number, Uint8Array>();

  function current(): KeyRecord {
    if (!held) throw keyNotFound(WHERE);
    return held;
  }

  // No method awaits anything, so each is atomic.
  return {
    async checkVacant() {
      if (held) throw keyExists(WHERE);
    },
    async create(record) {
      if (held) throw keyExists(WHERE);
      checkRange(record);
      held = copyRecord(record);
    },
    read: async () => copyRecord(current()),
    async update(change) {
      const old = current();
      held = copyRecord(applyChange(copyRecord(old), change));
      // Forward security: the earlier seed must not wait for the garbage collector.
      wipe(old.secret, old.state);
    },
    readCache: async (slot) => cache.get(slot)?.slice(),
    async writeCache(slot, bytes) {
      cache.set(slot, new Uint8Array(bytes));
    },
  };
}
