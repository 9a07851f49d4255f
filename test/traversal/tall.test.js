// A tree above H = 16 keeps only its top. Here the bound is lowered, so that small trees take the same code.

import { expect, test, vi } from "vitest";
import { standardCatalog } from "../../src/algorithms/catalog.ts";
import { openKeyIn } from "../../src/keys/create.ts";
import { keyFromSeed } from "../../src/keys/hazmat.ts";
import { signerCore } from "../../src/wasm/signer.ts";
import { HSS3, hex, LMS, makeKey, openStore, progressOf, seedFor } from "./support.js";

vi.mock("../../src/trees/pyramid.ts", async (original) => {
  const pyramid = await original();
  return { ...pyramid, keptRegion: (...args) => ({ ...pyramid.keptRegion(...args), floor: 2 }) };
});

const reopen = (store) => openKeyIn(standardCatalog, store);

test.each([
  [LMS, false, 0, 32],
  [LMS, true, 0, 32],
  [LMS, true, 6, 32],
  [HSS3, false, 1024 - 45, 1024 + 20],
])(
  "%s (forward-secure: %s) from %i to %i signs as a whole tree does",
  async (name, forwardSecure, first, end) => {
    for (const stride of [1, 3, 7]) {
      const [store, wholeStore] = [openStore(), openStore()];
      let key = await keyFromSeed(name, seedFor(name), { store, forwardSecure, index: first, workers: 0 });
      const whole = await makeKey(name, { store: wholeStore, forwardSecure, index: first });
      expect(store.cache.get(0).length).toBeLessThan(wholeStore.cache.get(0).length / 3);
      for (let index = first, turn = 0; index < end; index += stride, turn++) {
        await Promise.all([store.skipTo(index), wholeStore.skipTo(index)]);
        if (turn % 5 === 2) store.cache.clear();
        if (turn % 5 < 3) key = await reopen(store);
        expect(hex(await key.sign("message")) === hex(await whole.sign("message")), `${index}`).toBe(true);
      }
    }
  },
);

test("the levels' subtrees share a slot, and a fresh process rebuilds only the one that has changed", async () => {
  const store = openStore();
  await keyFromSeed(HSS3, seedFor(HSS3), { store, index: 2, workers: 0 });
  const rebuilt = [];
  for (let i = 0; i < 4; i++)
    rebuilt.push(await progressOf(async (work) => (await reopen(store)).sign("", work)));
  expect(rebuilt).toEqual([4, 0, 4, 0]);
});

test("a forward-secure key computes no leaf under the store's lock, even for a batch over several subtrees", async () => {
  const store = openStore();
  await keyFromSeed(LMS, seedFor(LMS), { store, forwardSecure: true, index: 2, workers: 0 });
  const whole = await makeKey(LMS, { forwardSecure: true, index: 2 });
  const [leaves, { update }] = [vi.spyOn(signerCore(), "forward_nodes"), store];
  let underLock = 0;
  store.update = (change) =>
    update((record) => {
      const before = leaves.mock.calls.length;
      const changed = change(record);
      underLock += leaves.mock.calls.length - before;
      return changed;
    });
  const batch = async (key) =>
    (await Promise.all(Array.from({ length: 30 }, () => key.sign("", { workers: 0 })))).map(hex).sort();
  expect(await batch(await reopen(store))).toEqual(await batch(whole));
  expect([leaves.mock.calls.length, underLock]).toEqual([8, 0]);
});
