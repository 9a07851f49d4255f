// What users have stored must keep opening. format-1/ was written by release 0.1.0, and is never made again:
// expected.json has what that release found there, and the SHA-256 of the next four signatures that it made.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inspectSignature, openKey } from "merklesig";
import { fileStore, postgresStore } from "merklesig/node";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { chromiumPath, launchChromium, serve } from "../support/browser.js";
import { needs } from "../support/needs.js";
import { initdb, startPostgres } from "./support/postgres.js";
import { refusal, useScratch } from "./support/scratch.js";

const { at } = useScratch();
const stored = (name) => fileURLToPath(new URL(`format-1/${name}`, import.meta.url));
const read = (name) => fs.readFileSync(stored(name));
const expected = JSON.parse(read("expected.json"));
const PASSPHRASE = "correct horse é";

const sha256 = (signatures) => createHash("sha256").update(Buffer.concat(signatures)).digest("hex");

/** Opens the key again for each signature, so that what is written back must open too. */
async function goOn(store, work) {
  const first = await openKey(store);
  const [{ publicKey }, remaining] = [first, await first.remaining()];
  const options = remaining === undefined ? { deterministic: true } : work;
  const signatures = [];
  while (signatures.length < 4) signatures.push(await (await openKey(store)).sign("later", options));
  const { index } = await inspectSignature(publicKey, "later", signatures[0]);
  return {
    algorithm: publicKey.algorithm,
    publicKey: Buffer.from(publicKey.bytes).toString("hex"),
    ...(remaining !== undefined && { next: Number(index), remaining: Number(remaining) }),
    signatures: sha256(signatures),
  };
}

function restore(name) {
  fs.cpSync(stored("keys"), at(), { recursive: true });
  fs.cpSync(stored("ledgers"), join(process.env.XDG_STATE_HOME, "merklesig"), { recursive: true });
  return fileStore(at(name), name.includes("encrypted") ? { passphrase: PASSPHRASE } : {});
}

const KEYS = fs.readdirSync(stored("keys")).filter((name) => name.endsWith(".key"));

test("every stored key is covered", () => {
  expect([KEYS.length, KEYS.toSorted()]).toEqual([17, Object.keys(expected.files).sort()]);
});

test.each(KEYS)("%s goes on from its index, and its cache spares a rebuild", async (name) => {
  const onProgress = vi.fn();
  expect(await goOn(restore(name), { onProgress })).toEqual(expected.files[name]);
  if (fs.existsSync(stored(`keys/${name}.0.cache`))) expect(onProgress).not.toHaveBeenCalled();
});

test("an encrypted key still needs its passphrase", async () => {
  restore("xmss-encrypted.key");
  await refusal(openKey(fileStore(at("xmss-encrypted.key"))), "PASSPHRASE_REQUIRED");
});

test.runIf(needs("PostgreSQL", initdb))("so does a key in PostgreSQL", async () => {
  const server = await startPostgres();
  const client = new pg.Client(server.url);
  await client.connect();
  onTestFinished(() => client.end().then(server.stop));
  await client.query(`
    CREATE TABLE merklesig_keys (name text PRIMARY KEY, record bytea NOT NULL);
    CREATE TABLE merklesig_cache (name text REFERENCES merklesig_keys ON DELETE CASCADE ON UPDATE CASCADE,
      slot integer, bytes bytea NOT NULL, PRIMARY KEY (name, slot))`);
  await client.query("INSERT INTO merklesig_keys VALUES ('release', $1)", [read("postgres.record")]);
  await client.query("INSERT INTO merklesig_cache VALUES ('release', 0, $1)", [read("postgres.0.cache")]);
  const [store, onProgress] = [postgresStore(client, "release", { passphrase: PASSPHRASE }), vi.fn()];
  expect(await goOn(store, { onProgress })).toEqual(expected.postgres);
  expect(onProgress).not.toHaveBeenCalled();
});

test.runIf(needs("Chromium", chromiumPath))("and one in IndexedDB", async () => {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${server.origin}/blank`);
  // A script, as Vitest would rewrite an import() in a function.
  await page.evaluate(`Promise.all([import("/dist/browser/index.js"), import("/dist/browser/browser.js")])
    .then((modules) => { globalThis.lib = Object.assign({}, ...modules); })`);
  const tables = { record: [...read("indexeddb.record")], cache: [...read("indexeddb.0.cache")] };
  const { signatures, ...found } = await page.evaluate(async (tables) => {
    await new Promise((onsuccess) => {
      const onupgradeneeded = ({ target }) => {
        for (const [name, bytes] of Object.entries(tables))
          target.result.createObjectStore(name).put(Uint8Array.from(bytes), 0);
      };
      Object.assign(indexedDB.open("merklesig:release", 1), { onupgradeneeded, onsuccess });
    });
    const key = await lib.openKey(lib.indexedDbStore("release"));
    const result = { remaining: Number(await key.remaining()), rebuilt: false, signatures: [] };
    const onProgress = () => (result.rebuilt = true);
    for (let i = 0; i < 4; i++) result.signatures.push([...(await key.sign("later", { onProgress }))]);
    return result;
  }, tables);
  expect(found).toEqual({ remaining: expected.indexeddb.remaining, rebuilt: false });
  expect(sha256(signatures.map((bytes) => Buffer.from(bytes)))).toBe(expected.indexeddb.signatures);
});
