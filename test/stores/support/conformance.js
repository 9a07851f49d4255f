/**
 * The contract of src/stores/store.ts. Each case gets `open(name = "key")`, which returns a new handle on an
 * empty store of that name. It runs in the browser too, so it has its own two assertions.
 */
import { describeStore } from "../../../src/stores/rules.ts";
import {
  freeRange,
  handOver,
  random,
  reserve,
  statefulRecord,
  statelessRecord,
  withRange,
} from "./records.js";

function show(value) {
  if (ArrayBuffer.isView(value) || Array.isArray(value)) return `[${Array.from(value, show)}]`;
  if (typeof value !== "object") return `${typeof value}:${value}`;
  return show(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

function same(actual, expected) {
  if (show(actual) !== show(expected)) throw new Error(`Expected ${show(expected)}, got ${show(actual)}`);
}

const outcome = (promise) =>
  promise.then(
    () => "done",
    (error) => error.code ?? error,
  );
const refuses = async (promise, code) => same(await outcome(promise), code);

async function filled(open, record = statefulRecord()) {
  await open().create(record);
  return record;
}

export const conformance = {
  async "an empty store is vacant, and has nothing to read"(open) {
    await refuses(open().read(), "KEY_NOT_FOUND");
    await open().checkVacant();
    await refuses(open().read(), "KEY_NOT_FOUND");
    await refuses(reserve(open()), "KEY_NOT_FOUND");
    await refuses(describeStore(open()), "KEY_NOT_FOUND");
    same(await open().readCache(0), undefined);
    await open().writeCache(0, random(8));
  },

  async "a record comes back as it was saved"(open) {
    const records = [statelessRecord(), statefulRecord(), statefulRecord((1n << 53n) + 1n, 1n << 200n)];
    for (const [name, record] of records.entries()) {
      await open(`${name}`).create(record);
      same(await open(`${name}`).read(), record);
      const { algorithm, publicKey, range, ...rest } = await describeStore(open(`${name}`));
      same([algorithm, publicKey, range], [record.algorithm, record.publicKey, record.range]);
      same("secret" in rest || "state" in rest, false);
    }
  },

  async "a key is never replaced"(open) {
    const record = await filled(open);
    await refuses(open().checkVacant(), "KEY_EXISTS");
    await refuses(open().create(statefulRecord()), "KEY_EXISTS");
    await refuses(open().create(statelessRecord()), "KEY_EXISTS");
    same(await open().read(), record);
  },

  async "of several creators at once, one wins"(open) {
    const records = [statefulRecord(), statelessRecord(), statefulRecord(), statelessRecord()];
    const outcomes = await Promise.all(records.map((record) => outcome(open().create(record))));
    same(outcomes.toSorted(), ["KEY_EXISTS", "KEY_EXISTS", "KEY_EXISTS", "done"]);
    same(await open().read(), records[outcomes.indexOf("done")]);
  },

  async "a range that is none is refused"(open) {
    for (const [next, end] of [
      [-1n, 4n],
      [5n, 4n],
      [0n, (1n << 200n) + 1n],
      [0, 4],
    ]) {
      await refuses(open().create(statefulRecord(next, end)), "INVALID_ARGUMENT");
    }
    await open().checkVacant();
  },

  async "records are the caller's own copies"(open) {
    const record = await filled(open);
    const expected = withRange(structuredClone(record), { next: 1n });
    const store = open();
    const seen = [record, await store.read()];
    await store.update((held) => {
      held.range.next++;
      seen.push(held);
      return held;
    });
    same(seen.at(-1), expected);
    for (const { publicKey, secret, state, range } of seen) {
      for (const bytes of [publicKey, secret, state]) bytes.fill(0);
      range.next = 0n;
    }
    same(await store.read(), expected);
  },

  async "an update saves the range, the secret and the state"(open) {
    const record = withRange(await filled(open), { next: 7n, end: 900n });
    const changed = { ...record, secret: random(96), state: random(5000) };
    await open().update(() => changed);
    same(await open().read(), changed);
  },

  async "what a change throws reaches its caller, and nothing is written"(open) {
    const record = await filled(open);
    const store = open();
    const error = new RangeError("the caller's");
    const failed = store.update((held) => {
      held.range.next = 9n;
      held.secret.fill(0);
      throw error;
    });
    same((await outcome(failed)) === error, true);
    same(await store.read(), record);
    same(await reserve(store), 0n);
  },

  async "no update brings an index back"(open) {
    const record = await filled(open, statefulRecord(10n, 20n));
    for (const range of [{ next: 9n }, { end: 21n }, { next: 21n }, { end: 9n }, { share: "another" }]) {
      const inPlace = (held) => Object.assign(held.range, range) && held;
      await refuses(open().update(inPlace), "INVALID_ARGUMENT");
    }
    const dropRange = (held) => ({ ...held, range: undefined });
    await refuses(open().update(dropRange), "INVALID_ARGUMENT");
    same(await open().read(), record);
  },

  async "concurrent updates through several handles each get their own index"(open) {
    await filled(open);
    const stores = [open(), open(), open(), open(), open(), open()];
    const indices = await Promise.all(
      Array.from({ length: 48 }, (_, i) => reserve(stores[i % stores.length])),
    );
    same(
      indices.map(Number).sort((a, b) => a - b),
      [...indices.keys()],
    );
  },

  async "an exhausted key reads, and keeps refusing"(open) {
    await filled(open, statefulRecord(1023n, 1024n));
    same(await reserve(open()), 1023n);
    for (let i = 0; i < 2; i++) await refuses(reserve(open()), "KEY_EXHAUSTED");
    same(await freeRange(open()), [1024n, 1024n]);
  },

  async "both halves of a split work side by side"(open) {
    await filled(open);
    await handOver(open(), 24n, open("part"));
    same(
      [await reserve(open("part")), await reserve(open()), await reserve(open("part"))],
      [1000n, 0n, 1001n],
    );
    same(await freeRange(open()), [1n, 1000n]);
  },

  async "cache slots are separate copies"(open) {
    await filled(open);
    await open("other").create(statefulRecord());
    const bytes = random(100);
    const expected = bytes.slice(10, 20);
    await open().writeCache(0, random(200));
    await open().writeCache(0, bytes.subarray(10, 20));
    await open().writeCache(15, new Uint8Array(9 << 20).fill(7));
    bytes.fill(0);
    (await open().readCache(0)).fill(0);
    same(await open().readCache(0), expected);
    const large = await open().readCache(15);
    same([large.length, large.at(-1)], [9 << 20, 7]);
    same([await open().readCache(1), await open("other").readCache(0)], [undefined, undefined]);
  },

  async "parts of a slot, where a store reads them, come in the order asked for"(open) {
    await filled(open);
    const bytes = random(100);
    await open().writeCache(2, bytes);
    if (!open().readCacheAt) return;
    same(
      await open().readCacheAt(2, [50, 0, 98, 200], 4),
      [[50, 54], [0, 4], [98], [200]].map((span) => bytes.slice(...span)),
    );
    same(
      [await open().readCacheAt(1, [0], 4), await open("other").readCacheAt(2, [0], 4)],
      [undefined, undefined],
    );
  },
};
