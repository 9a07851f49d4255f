import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { adoptKey, fileStore } from "../../src/stores/file/file.ts";
import { ledgerOf } from "../../src/stores/file/ledger.ts";
import { memoryStore } from "../../src/stores/memory.ts";
import { ignore } from "../../src/stores/queue.ts";
import { describeStore } from "../../src/stores/rules.ts";
import {
  freeRange,
  handOver,
  random,
  reserve,
  reshared,
  statefulRecord,
  statelessRecord,
} from "./support/records.js";
import { FULL, refusal, repeats, useScratch } from "./support/scratch.js";

const { at, moveTo } = useScratch();
const file = (name) => fileStore(at(name));
const copy = (from, to) => fs.copyFileSync(at(from), at(to));

/** A key file `key` of indices 0 to 1023, and its copy `backup`. */
async function backedUp(record = statefulRecord()) {
  await file("key").create(record);
  copy("key", "backup");
  return record;
}

describe("copies", () => {
  test("a stale one skips ahead", async () => {
    await backedUp();
    await reserve(file("key"), 10n);
    expect(await freeRange(file("backup"))).toEqual([10n, 1024n]);
    expect((await describeStore(file("backup"))).range.next).toBe(10n);
    expect([await reserve(file("backup")), await reserve(file("key"))]).toEqual([10n, 11n]);
  });

  test("they cannot race", async () => {
    await backedUp();
    const indices = await Promise.all(
      Array.from({ length: 40 }, (_, i) => reserve(file(i % 2 ? "key" : "backup"))),
    );
    expect(repeats(indices)).toEqual([]);
  });

  test("one with nothing left refuses, saying why", async () => {
    await backedUp();
    await reserve(file("key"), 1024n);
    expect(await freeRange(file("backup"))).toEqual([1024n, 1024n]);
    await refusal(reserve(file("backup")), "KEY_STALE", /out of date.*spent/);
  });

  test("one from before a split stops where the other half begins", async () => {
    await backedUp();
    await handOver(file("key"), 24n, memoryStore());
    await adoptKey(file("backup"));
    expect(await freeRange(file("backup"))).toEqual([0n, 1000n]);
    await reserve(file("backup"), 1000n);
    await expect(reserve(file("backup"))).rejects.toThrow("Exhausted");
  });

  test.each([
    ["signing", reserve, 51n],
    ["adoption", adoptKey, 50n],
  ])("a key that signed and split elsewhere teaches the ledger at its next %s", async (_, use, next) => {
    await backedUp();
    moveTo("laptop");
    await adoptKey(file("key"));
    await reserve(file("key"), 50n);
    await handOver(file("key"), 24n, memoryStore());
    moveTo("home");
    await use(file("key"));
    expect(await freeRange(file("backup"))).toEqual([next, 1000n]);
  });

  test("one that ran on elsewhere, past a split made here, has nothing left", async () => {
    await backedUp();
    await handOver(file("key"), 24n, file("part"));
    moveTo("laptop");
    await adoptKey(file("backup"));
    await reserve(file("backup"), 1010n);
    moveTo("home");
    expect(await freeRange(file("backup"))).toEqual([1000n, 1000n]);
  });
});

describe("a key made again from its seed", () => {
  test("skips spent and given-away indices, now and later", async () => {
    const record = await backedUp();
    await reserve(file("key"), 10n);
    await handOver(file("key"), 24n, memoryStore());
    await file("again").create(reshared(record, 0n, 1024n));
    expect(await freeRange(file("again"))).toEqual([10n, 1000n]);
    await handOver(file("key"), 100n, memoryStore());
    expect([await reserve(file("again")), await reserve(file("key"))]).toEqual([10n, 11n]);
    expect(await freeRange(file("again"))).toEqual([12n, 900n]);
  });

  test("is believed that earlier indices are spent, unless its file cannot be made", async () => {
    const record = await backedUp();
    await refusal(file("backup").create(reshared(record, 700n, 1024n)), "KEY_EXISTS");
    await file("again").create(reshared(record, 500n, 1024n));
    expect(await reserve(file("key"))).toBe(500n);
  });

  test.each([
    ["another store", () => memoryStore()],
    ["a file here", () => file("part")],
  ])("cannot start in a range that went to %s", async (_, target) => {
    const record = await backedUp();
    await handOver(file("key"), 24n, target());
    await refusal(file("again").create(reshared(record, 1000n, 1024n)), "KEY_STALE");
    expect(fs.existsSync(at("again"))).toBe(false);
  });

  test("is known by its public bytes, under any name", async () => {
    const lms = { ...statefulRecord(), algorithm: "LMS-SHA256_M32_H10_W1" };
    await backedUp(lms);
    await reserve(file("key"));
    await file("rapid").create({ ...reshared(lms, 0n, 1024n), algorithm: `${lms.algorithm}+rapid` });
    const publicKey = Uint8Array.of(0, 0, 0, 1, ...lms.publicKey);
    await file("hss").create({ ...reshared(lms, 0n, 1024n), algorithm: "HSS-SHA256_M32_H10_W1", publicKey });
    expect([await reserve(file("rapid")), await reserve(file("hss"))]).toEqual([1n, 2n]);
  });
});

describe("a split into a file", () => {
  test("made elsewhere gets no index that a copy had spent here meanwhile", async () => {
    await backedUp();
    await reserve(file("backup"), 1010n);
    moveTo("laptop");
    await adoptKey(file("key"));
    const away = memoryStore();
    await handOver(file("key"), 24n, away);
    moveTo("home");
    await adoptKey(file("key"));
    await handOver(away, 24n, file("back"));
    expect(await freeRange(file("back"))).toEqual([1010n, 1024n]);
  });

  test("is not cut short by a part that gave all its indices away", async () => {
    const record = await backedUp();
    await handOver(file("key"), 24n, file("part"));
    await handOver(file("part"), 24n, memoryStore());
    await handOver(file("key"), 100n, memoryStore());
    await file("back").create(reshared(record, 900n, 1024n), "split");
    expect(await freeRange(file("back"))).toEqual([900n, 1024n]);
  });

  test("skips every other part, in whatever order they came", async () => {
    const record = statefulRecord();
    await file("second").create(reshared(record, 100n, 200n), "split");
    await file("first").create(reshared(record, 0n, 100n), "split");
    await file("all").create(reshared(record, 0n, 1024n), "split");
    expect(await freeRange(file("all"))).toEqual([200n, 1024n]);
  });

  test("may bring given-away indices back", async () => {
    await backedUp();
    const away = memoryStore();
    await handOver(file("key"), 100n, away);
    await handOver(away, 24n, file("back"));
    expect(await reserve(file("back"))).toBe(1000n);
  });

  test("from a store that was rolled back gets no index that another file has had", async () => {
    const record = statefulRecord();
    const restored = async (count, name) => {
      const source = memoryStore();
      await source.create(record);
      await handOver(source, count, file(name));
    };
    await restored(24n, "first");
    await reserve(file("first"), 24n);
    await refusal(restored(24n, "second"), "KEY_STALE");
    await restored(124n, "third");
    expect(await freeRange(file("third"))).toEqual([900n, 1000n]);
  });
});

describe("adoption", () => {
  test("is what a fresh machine needs before it signs", async () => {
    await backedUp();
    await reserve(file("key"), 3n);
    const text = fs.readFileSync(at("key"), "utf8");
    moveTo("runner");
    expect(await describeStore(file("key"))).toMatchObject({ adopted: false, range: { next: 3n } });
    expect(await freeRange(file("key"))).toEqual([3n, 1024n]);
    await refusal(reserve(file("key")), "KEY_NOT_ADOPTED", /merklesig adopt/);
    await refusal(handOver(file("key"), 1n, file("part")), "KEY_NOT_ADOPTED");
    expect(fs.readFileSync(at("key"), "utf8")).toBe(text);
    await adoptKey(file("key"));
    expect([await reserve(file("backup")), await reserve(file("key"))]).toEqual([3n, 4n]);
  });

  test.each(["true", "1", "false"])("is refused where CI=%s", async (value) => {
    await backedUp();
    moveTo("runner");
    vi.stubEnv("CI", value);
    await refusal(adoptKey(file("key")), "KEY_NOT_ADOPTED", /CI is set.*PostgreSQL.*SLH-DSA/);
    await refusal(reserve(file("key")), "KEY_NOT_ADOPTED");
  });

  test.each([
    ["key", "part"],
    ["part", "key"],
  ])("of %s does not cover %s, the other half of its split", async (first, second) => {
    await backedUp();
    await handOver(file("key"), 24n, file("part"));
    moveTo("laptop");
    await adoptKey(file(first));
    await refusal(reserve(file(second)), "KEY_NOT_ADOPTED");
    await adoptKey(file(second));
    expect([await reserve(file("key")), await reserve(file("part"))]).toEqual([0n, 1000n]);
  });

  test("of a backup from before a split leaves out what the other half has, or gave away", async () => {
    await backedUp();
    await handOver(file("key"), 24n, file("part"));
    moveTo("laptop");
    await adoptKey(file("part"));
    await handOver(file("part"), 24n, memoryStore());
    await adoptKey(file("backup"));
    expect(await freeRange(file("backup"))).toEqual([0n, 1000n]);
  });

  test("is refused for indices that this machine gave away", async () => {
    const record = await backedUp();
    await handOver(file("key"), 24n, memoryStore());
    moveTo("laptop");
    await file("again").create(reshared(record, 1000n, 1024n));
    moveTo("home");
    await refusal(adoptKey(file("again")), "KEY_STALE");
  });

  test("leaves an exhausted key exhausted", async () => {
    await backedUp();
    await reserve(file("key"), 1024n);
    moveTo("laptop");
    await adoptKey(file("key"));
    await expect(reserve(file("key"))).rejects.toThrow("Exhausted");
    await refusal(reserve(file("backup")), "KEY_STALE");
  });

  test("has nothing to do for a stateless key, and takes only a fileStore", async () => {
    await file("key").create(statelessRecord());
    vi.stubEnv("CI", "true");
    await adoptKey(file("key"));
    expect(fs.existsSync(process.env.XDG_STATE_HOME)).toBe(false);
    await refusal(adoptKey(memoryStore()), "INVALID_ARGUMENT");
    await refusal(adoptKey(at("key")), "INVALID_ARGUMENT");
  });
});

describe("the ledger's file", () => {
  test("when deleted, stops the key until it is adopted", async () => {
    const record = await backedUp();
    await reserve(file("key"));
    fs.rmSync(ledgerOf(record).path);
    for (const name of ["key", "backup"]) await refusal(reserve(file(name)), "KEY_NOT_ADOPTED");
    await adoptKey(file("key"));
    expect(await reserve(file("backup"))).toBe(1n);
  });

  test("with any byte damaged or cut off, stops the key until it is adopted", async () => {
    const record = await backedUp();
    await reserve(file("key"), 5n);
    const { path } = ledgerOf(record);
    const good = fs.readFileSync(path);
    for (let i = 0; i < good.length; i++) {
      for (const damaged of [good.with(i, good[i] ^ 1), good.subarray(0, i)]) {
        fs.writeFileSync(path, damaged);
        await refusal(reserve(file("backup")), "KEY_NOT_ADOPTED", /ledger.*is damaged/);
      }
    }
    await refusal(file("again").create(reshared(record, 0n, 1024n)), "KEY_NOT_ADOPTED", /damaged/);
    expect(await describeStore(file("key"))).toMatchObject({ adopted: false });
    await adoptKey(file("key"));
    expect(await reserve(file("backup"))).toBe(5n);
  });

  test("is named by the public key's SHA-256, and is not read in another version's format", async () => {
    const sha256 = (data) => createHash("sha256").update(data).digest("hex");
    const publicKey = Uint8Array.of(0, 0, 0, 2, ...random(56));
    await backedUp({ ...statefulRecord(), algorithm: "HSS-SHA256_M32_H5_W1/H5_W1", publicKey });
    const path = join(process.env.XDG_STATE_HOME, "merklesig", `${sha256(publicKey)}.ledger`);
    const text = fs.readFileSync(path, "utf8").slice(0, -65).replace("ledger 1", "ledger 2");
    fs.writeFileSync(path, `${text}${sha256(text)}\n`);
    await refusal(reserve(file("key")), "KEY_NOT_ADOPTED");
  });

  test("is private, holds no secret, and ignores a relative XDG_STATE_HOME", async () => {
    vi.stubEnv("XDG_STATE_HOME", "state");
    vi.stubEnv("HOME", at());
    const record = await backedUp();
    const { path } = ledgerOf(record);
    const folder = at(join(".local", "state", "merklesig"));
    expect(path.startsWith(folder)).toBe(true);
    expect([folder, path].map((name) => fs.statSync(name).mode & 0o777)).toEqual([0o700, 0o600]);
    expect(fs.readFileSync(path, "utf8")).toMatch(
      /^merklesig ledger 1.*\n[\w-]+ own 0 0 1024 1024\n\w{64}\n$/,
    );
  });
});

test("no history of signing, copying, splitting, adopting and reseeding on one machine repeats an index", async () => {
  // Durability is not in question here.
  vi.spyOn(fs, "fsync").mockImplementation((_, done) => done(null));
  const kinds = fc.constantFrom("sign", "copy", "split", "giveAway", "takeBack", "adopt", "reseed", "import");
  const steps = fc.array(fc.tuple(kinds, fc.nat(), fc.nat(15)), { maxLength: 25, size: "max" });
  let names = 0;
  const property = fc.asyncProperty(steps, async (history) => {
    const record = statefulRecord(0n, 16n);
    const files = [`${names++}`];
    const away = [];
    const spent = [];
    const fresh = () => files[files.push(`${names++}`) - 1];
    await file(files[0]).create(record);
    for (const [kind, pick, number] of history) {
      const name = files[pick % files.length];
      const count = BigInt(1 + (number % 5));
      const again = reshared(record, BigInt(number), 16n);
      const step = {
        sign: async () => spent.push(await reserve(file(name))),
        copy: async () => copy(name, fresh()),
        split: () => handOver(file(name), count, file(fresh())),
        giveAway: () => handOver(file(name), count, away[away.push(memoryStore()) - 1]),
        takeBack: () => handOver(away[pick % away.length] ?? memoryStore(), count, file(fresh())),
        adopt: () => adoptKey(file(name)),
        reseed: () => file(fresh()).create(again),
        async import() {
          const store = file(fresh());
          moveTo(`machine-${names}`);
          await store.create(again);
          moveTo("home");
          await adoptKey(store);
        },
      }[kind];
      await step().catch((error) => expect(error.code).toMatch(/^KEY_|INVALID_ARGUMENT|ENOENT/));
    }
    for (const store of [...files.map(file), ...away]) {
      const [next, end] = await freeRange(store).catch(() => [0n, 0n]);
      for (let i = next; i < end; i++) await reserve(store).then((index) => spent.push(index), ignore);
    }
    expect(spent.length).toBeGreaterThan(0);
    expect(repeats(spent)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: FULL ? 3000 : 60 });
});
