// Reservations and splits on a store with no ledger behind it, which would hide their mistakes.
import { generateKey, openKey } from "merklesig";
import { expect, test } from "vitest";
import { Reserver } from "../../src/keys/reserve.ts";
import { memoryStore } from "../../src/stores/memory.ts";
import { NotReady } from "../../src/trees/paths.ts";
import { lms } from "./support/keys.js";
import { freeRange, random, reserve, statefulRecord, withRange } from "./support/records.js";
import { refusal } from "./support/scratch.js";

/** A reserver of the indices 0 to 7. Its reservations show their index, and are all kept in `claimed`. */
async function setUp(onClaim = () => {}) {
  const [record, inner, claimed] = [statefulRecord(0n, 8n), memoryStore(), []];
  await inner.create(record);
  const store = { ...inner };
  const paths = {
    prepare: async () => {},
    claim(_, index) {
      onClaim(index);
      claimed.push({ index: Number(index), seed: Uint8Array.of(1) });
      return claimed.at(-1);
    },
  };
  const reserver = new Reserver(store, { algorithm: record.algorithm, bytes: record.publicKey }, paths);
  const outcome = (work = {}) =>
    reserver.reserve(work).then(
      ({ index }) => index,
      (error) => error.code,
    );
  const outcomes = (count) => Promise.all(Array.from({ length: count }, () => outcome()));
  return { record, inner, store, claimed, reserver, outcomes };
}

test("a batch that is larger than the key gets what is left", async () => {
  expect(await (await setUp()).outcomes(9)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, "KEY_EXHAUSTED"]);
});

test("what was claimed in a race that the store lost is wiped, and never handed out", async () => {
  const { inner, store, claimed, outcomes } = await setUp();
  store.update = async (change) => {
    change(await inner.read());
    await reserve(inner, 3n);
    await inner.update(change);
  };
  expect(await outcomes(2)).toEqual([3, 4]);
  expect(claimed.map(({ seed }) => seed[0])).toEqual([0, 0, 1, 1]);
});

test("a batch keeps what it has claimed when its paths run out", async () => {
  let ready = false;
  const { claimed, outcomes } = await setUp((index) => {
    if (index !== 2n || ready) return;
    ready = true;
    throw new NotReady();
  });
  expect([await outcomes(4), claimed.length]).toEqual([[0, 1, 2, 3], 4]);
});

test("a caller who gives up during the flush has spent the index, and its seed is wiped", async () => {
  const stop = new AbortController();
  const { inner, claimed, reserver, outcomes } = await setUp(() => stop.abort());
  await expect(reserver.reserve({ signal: stop.signal })).rejects.toThrow(/abort/i);
  expect([await outcomes(1), claimed[0].seed[0], await freeRange(inner)]).toEqual([[1], 0, [2n, 8n]]);
});

test.each([{ publicKey: random(68) }, { algorithm: "XMSS-SHA2_10_256" }])(
  "a store that now holds another key (%#) spends none of it",
  async (other) => {
    const { record, store, claimed, outcomes } = await setUp();
    store.update = async (change) => void change({ ...record, ...other });
    expect([await outcomes(1), claimed]).toEqual([["KEY_STALE"], []]);
  },
);

test("the parts of a split meet exactly, and a key may give away all that it has", async () => {
  const stores = [memoryStore(), memoryStore(), memoryStore()];
  const key = await generateKey(lms(5), { store: stores[0] });
  await key.sign("");
  await key.split(8, stores[1]);
  await refusal(key.split(24, stores[2]), "KEY_EXHAUSTED");
  await key.split(23, stores[2]);
  expect((await Promise.all(stores.map(freeRange))).flat()).toEqual([1n, 1n, 24n, 32n, 1n, 24n]);
});

test("a record with more indices than its algorithm has does not open", async () => {
  const [sound, damaged] = [memoryStore(), memoryStore()];
  await generateKey(lms(5), { store: sound });
  await damaged.create(withRange(await sound.read(), { end: 33n }));
  await refusal(openKey(damaged), "KEY_DAMAGED");
});
