// What people do to key files, with real keys, through the built package.
import fs from "node:fs";
import { generateKey, memoryStore, openKey } from "merklesig";
import { keyFromSeed } from "merklesig/hazmat";
import { adoptKey, fileStore } from "merklesig/node";
import { expect, test, vi } from "vitest";
import { withLock } from "../../src/stores/file/lock.ts";
import { drain, lms, signedIndex } from "./support/keys.js";
import { random } from "./support/records.js";
import { refusal, useScratch } from "./support/scratch.js";

const { at, moveTo } = useScratch();
const generate = (options) => generateKey(lms(5), { store: fileStore(at("key")), ...options });
const open = (name, options) => openKey(fileStore(at(name), options));
const from = (first, end) => Array.from({ length: end - first }, (_, i) => first + i);

test.each(["copyFileSync", "linkSync", "symlinkSync"])(
  "a twin made by %s takes turns with its key",
  async (make) => {
    await generate();
    fs[make](at("key"), at("twin"));
    const keys = [await open("key"), await open("twin")];
    const indices = [];
    for (let i = 0; i < 32; i += 2) indices.push(...(await Promise.all(keys.map(signedIndex))));
    expect(indices.sort((a, b) => a - b)).toEqual(from(0, 32));
  },
);

test.each([{}, { traversal: "bds" }, { traversal: "balanced" }, { forwardSecure: true }])(
  "a backup restored over a key with %j skips ahead, even while the key is open",
  async (options) => {
    const key = await generate(options);
    const backup = fs.readFileSync(at("key"));
    for (let index = 0; index < 32; index++) {
      expect(await signedIndex(index % 2 ? key : await open("key"))).toBe(index);
      if (index % 3 === 0) fs.writeFileSync(at("key"), backup);
    }
  },
);

test("a key pasted into CI signs on no runner", async () => {
  await generate();
  const secret = fs.readFileSync(at("key"), "utf8").trim();
  vi.stubEnv("CI", "true");
  for (const runner of ["first", "second"]) {
    moveTo(runner);
    fs.writeFileSync(at(runner), secret);
    await refusal(adoptKey(fileStore(at(runner))), "KEY_NOT_ADOPTED", /PostgreSQL/);
    await refusal((await open(runner)).sign("release"), "KEY_NOT_ADOPTED");
  }
});

test("a backup from before a split, and the other half, share out the indices", async () => {
  const key = await generate();
  fs.copyFileSync(at("key"), at("backup"));
  const part = await key.split(8, fileStore(at("part")));
  expect([await signedIndex(key), await signedIndex(part)]).toEqual([0, 24]);
  expect(await drain(await open("backup"))).toEqual(from(1, 24));
  await refusal(key.sign("more"), "KEY_STALE");
  moveTo("laptop");
  await adoptKey(fileStore(at("part")));
  expect(await drain(await open("part"))).toEqual(from(25, 32));
});

test("a key made again from its seed gets no spent or given-away index", async () => {
  const seed = random(48);
  const make = (name, index) => keyFromSeed(lms(5), seed, { store: fileStore(at(name)), index });
  const key = await make("key", 0n);
  await signedIndex(key);
  await key.split(8, fileStore(at("part")));
  await refusal(make("tail", 24n), "KEY_STALE");
  expect(await drain(await make("again", 0n))).toEqual(from(1, 24));
});

test("an exhausted key opens, shows 0 left and keeps refusing", async () => {
  expect(await drain(await generate())).toEqual(from(0, 32));
  const text = fs.readFileSync(at("key"), "utf8");
  for (let i = 0; i < 2; i++) {
    const key = await open("key");
    expect(await key.remaining()).toBe(0n);
    await refusal(key.sign("more"), "KEY_EXHAUSTED");
  }
  expect(fs.readFileSync(at("key"), "utf8")).toBe(text);
});

test("an encrypted key asks once, however often it signs", async () => {
  await generate({ store: fileStore(at("key"), { passphrase: "open sesame" }) });
  await refusal(open("key", { passphrase: "open barley" }), "WRONG_PASSPHRASE");
  const passphrase = vi.fn(() => "open sesame");
  const key = await open("key", { passphrase });
  expect([await signedIndex(key), await signedIndex(key)]).toEqual([0, 1]);
  expect(passphrase).toHaveBeenCalledOnce();
});

test("no file keeps a forward-secure key's earlier seeds", async () => {
  const key = await generate({ forwardSecure: true });
  const seeds = [];
  for (let i = 0; i < 8; i++) {
    seeds.push(Buffer.from((await fileStore(at("key")).read()).secret.subarray(0, 32)));
    await signedIndex(key);
  }
  for (const name of fs.readdirSync(at())) {
    const bytes = fs.readFileSync(at(name));
    const decoded = Buffer.from(bytes.toString().replace(/-----.*-----/g, ""), "base64");
    expect(seeds.filter((seed) => bytes.includes(seed) || decoded.includes(seed))).toEqual([]);
  }
});

test("where no ledger can be kept, nothing is generated and a split loses nothing", async () => {
  const [key, onProgress] = [await generateKey(lms(5), { store: memoryStore() }), vi.fn()];
  fs.writeFileSync(process.env.XDG_STATE_HOME, "a file in the way");
  await refusal(generate({ onProgress }), "STORE_FAILED", /not a directory/);
  await refusal(key.split(8, fileStore(at("part"))), "STORE_FAILED", /not a directory/);
  expect([onProgress.mock.calls, await key.remaining()]).toEqual([[], 32n]);
  await generateKey("SLH-DSA-SHA2-128f", { store: fileStore(at("stateless")) });
});

test("a signature that is cancelled while it waits for the lock ends at once, and spends nothing", async () => {
  const [key, stop] = [await generate(), new AbortController()];
  let patient;
  await withLock(at("key.lock"), async () => {
    const cancelled = key.sign("", { signal: stop.signal });
    patient = signedIndex(key);
    setTimeout(() => stop.abort(), 20);
    await expect(cancelled).rejects.toThrow(/abort/i);
  });
  expect([await patient, await key.remaining()]).toEqual([0, 31n]);
});

test("no seed, key text or passphrase is left in the pool that a program's Buffers share", async () => {
  const pools = new Set();
  const watch = (result) => pools.add(Buffer.allocUnsafe(1).buffer) && result;
  const [seed, passphrase] = [random(48), crypto.randomUUID()];
  for (const [name, options] of Object.entries({ plain: {}, locked: { passphrase } })) {
    const store = watch(fileStore(at(name), options));
    watch(await keyFromSeed(lms(5), seed, { store, index: 0 }));
    watch(await watch(await open(name, options)).sign(""));
    watch(await store.describe());
  }
  // Not readFileSync, which would put the text there itself.
  const fd = fs.openSync(at("plain"));
  const texts = [new TextEncoder().encode(passphrase), new Uint8Array(120)];
  fs.readSync(fd, texts[1]);
  fs.closeSync(fd);
  const found = (secret) => [...pools].some((pool) => Buffer.from(pool).includes(secret));
  expect([seed.subarray(0, 32), ...texts].map(found)).toEqual([false, false, false]);
});
