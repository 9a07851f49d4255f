import fs from "node:fs";
import { basename, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { adoptKey, fileStore } from "../../src/stores/file/file.ts";
import { locks, withLock } from "../../src/stores/file/lock.ts";
import { freeRange, random, reserve, statefulRecord, statelessRecord } from "./support/records.js";
import { refusal, repeats, useScratch } from "./support/scratch.js";

const { at, moveTo } = useScratch();
const file = (name) => fileStore(at(name));
const mode = (name) => fs.statSync(at(name)).mode & 0o777;
const failure = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test("a key and its cache have mode 0600, also after a careless copy", async () => {
  await file("key").create(statefulRecord());
  expect(mode("key")).toBe(0o600);
  fs.chmodSync(at("key"), 0o644);
  await reserve(file("key"));
  await file("key").writeCache(3, random(4));
  expect(fs.readdirSync(at()).sort()).toEqual(["key", "key.3.cache", "key.lock"]);
  expect([mode("key"), mode("key.3.cache")]).toEqual([0o600, 0o600]);
});

test("a stateless key is one file, with no ledger and no lock", async () => {
  await file("key").create(statelessRecord());
  await file("key").read();
  expect(fs.readdirSync(at())).toEqual(["key"]);
  expect(fs.existsSync(process.env.XDG_STATE_HOME)).toBe(false);
});

test("a path is a string or a file URL, and a key's text in its place is not echoed", async () => {
  await fileStore(pathToFileURL(at("a key #1"))).create(statelessRecord());
  const text = fs.readFileSync(at("a key #1"), "utf8");
  for (const path of [text, "", undefined, 3, new URL("https://example.com/key")]) {
    expect(() => fileStore(path)).toThrow(/^fileStore needs the path of a key file\.$/);
  }
});

test("a relative path stays where it was when the store was made", async () => {
  vi.spyOn(process, "cwd").mockReturnValueOnce(at());
  await fileStore("key").create(statelessRecord());
  expect(fs.readdirSync(at())).toEqual(["key"]);
});

test("a missing folder is reported before the key is generated", () =>
  refusal(file("missing/key").checkVacant(), "STORE_FAILED", /no such file or directory/));

test("so is a ledger's folder that cannot be written", async () => {
  vi.spyOn(fs, "accessSync").mockImplementation((path) => path.endsWith("merklesig") && failure("EROFS")());
  await file("key").checkVacant({ stateful: false });
  await refusal(file("key").checkVacant({ stateful: true }), "STORE_FAILED", /EROFS/);
});

test("a cache that is too large, or in the way, is only a miss", async () => {
  await file("key").create(statefulRecord());
  fs.writeFileSync(at("key.0.cache"), new Uint8Array((9 << 20) + 1));
  fs.mkdirSync(at("key.1.cache"));
  await file("key").writeCache(1, random(4));
  expect([await file("key").readCache(0), await file("key").readCache(1)]).toEqual([undefined, undefined]);
  expect(await file("key").readCacheAt(1, [0], 4)).toBeUndefined();
});

describe("links", () => {
  test("a symbolic link stays one, and shares its target's state and cache", async () => {
    await file("key").create(statefulRecord());
    fs.symlinkSync("key", at("link"));
    await reserve(file("link"));
    await file("link").writeCache(0, Uint8Array.of(1));
    expect(fs.lstatSync(at("link")).isSymbolicLink()).toBe(true);
    expect([...(await file("key").readCache(0))]).toEqual([1]);
    moveTo("a machine with no ledger");
    expect(await freeRange(file("key"))).toEqual([1n, 1024n]);
  });

  test("nothing is written through a link that is in the way", async () => {
    fs.symlinkSync("elsewhere", at("dangling"));
    await refusal(file("dangling").checkVacant(), "KEY_EXISTS");
    await file("key").create(statefulRecord());
    fs.symlinkSync("elsewhere", at("key.0.cache"));
    await file("key").writeCache(0, random(4));
    expect(fs.existsSync(at("elsewhere"))).toBe(false);
  });

  test("a disk without hard links still takes a key, and still only one", async () => {
    vi.spyOn(fs, "linkSync").mockImplementation(failure("EPERM"));
    const records = [statelessRecord(), statelessRecord()];
    const results = await Promise.allSettled(records.map((record) => file("key").create(record)));
    const outcomes = results.map(({ reason }) => reason?.code ?? "done");
    expect(outcomes.toSorted()).toEqual(["KEY_EXISTS", "done"]);
    expect(await file("key").read()).toEqual(records[outcomes.indexOf("done")]);
    expect([fs.readdirSync(at()), mode("key")]).toEqual([["key"], 0o600]);
  });
});

describe("locks", () => {
  test("two users with a ledger each can share one file", async () => {
    await file("key").create(statefulRecord());
    moveTo("colleague");
    await adoptKey(file("key"));
    const reservations = [];
    for (let i = 0; i < 20; i++) {
      // The second reservation of a pair starts while the first is being flushed.
      await new Promise((started) => {
        const change = (record) => {
          started();
          moveTo(i % 2 ? "colleague" : "home");
          reservations.push(record.range.next++);
          return record;
        };
        reservations.push(file("key").update(change));
      });
    }
    const indices = (await Promise.all(reservations)).filter((index) => index !== undefined);
    expect([indices.length, repeats(indices)]).toEqual([20, []]);
  });

  test.each(["EAGAIN", "EACCES", "EBUSY"])("%s means that it is held, and is waited out", async (code) => {
    vi.spyOn(await locks(), "tryLock").mockImplementationOnce(failure(code));
    expect(await withLock(at("lock"), async () => "done")).toBe("done");
  });

  test("a holder that never lets go is reported, and never overruled", async () => {
    await file("key").create(statefulRecord());
    await withLock(at("key.lock"), async () => {
      const waiting = reserve(file("key"));
      await sleep(20);
      let now = performance.now();
      vi.spyOn(performance, "now").mockImplementation(() => (now += 10_000));
      await refusal(waiting, "STORE_FAILED", /key\.lock for a minute/);
    });
    expect(await reserve(file("key"))).toBe(0n);
  });
});

describe("flushes", () => {
  /** What reaches the disk, in order. A flush counts once it has completed. */
  function trace() {
    const events = [];
    const paths = new Map();
    const { openSync, fsync } = fs;
    const name = (path) => {
      const folder = fs.statSync(path, { throwIfNoEntry: false })?.isDirectory();
      const owner = (folder ? path : dirname(path)).startsWith(at()) ? "key" : "ledger";
      return folder ? `folder ${owner === "key" ? "of key" : basename(path).split("-")[0]}` : owner;
    };
    vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
      const fd = openSync(path, ...rest);
      paths.set(fd, path);
      return fd;
    });
    vi.spyOn(fs, "fsync").mockImplementation((fd, done) =>
      fsync(fd, (error) => {
        events.push(`flush ${name(paths.get(fd))}`);
        done(error);
      }),
    );
    for (const call of ["renameSync", "linkSync"]) {
      const real = fs[call];
      vi.spyOn(fs, call).mockImplementation((from, to) => {
        real(from, to);
        events.push(`name ${name(to)}`);
      });
    }
    return events;
  }

  test("a new key's data is flushed before its name, and so are the folders made for its ledger", async () => {
    const events = trace();
    await file("key").create(statefulRecord());
    expect(events).toEqual([
      ...["flush folder home", "flush folder merklesig"],
      ...["flush ledger", "name ledger", "flush folder merklesig"],
      ...["flush key", "name key", "flush folder of key"],
    ]);
  });

  test("when one fails, the lock is kept until the other has ended", async () => {
    await file("key").create(statefulRecord());
    let ended = false;
    vi.spyOn(fs, "fsync")
      .mockImplementationOnce((_, done) => done(new Error("EIO")))
      .mockImplementationOnce(async (_, done) => {
        ended = await sleep(50, true);
        done(null);
      });
    await refusal(reserve(file("key")), "STORE_FAILED", /EIO/);
    expect(ended).toBe(true);
  });

  test("an update takes four, in two rounds", async () => {
    await file("key").create(statefulRecord());
    const events = trace();
    await reserve(file("key"));
    expect([events.slice(0, 2).sort(), events.slice(2, 4), events.slice(4).sort()]).toEqual([
      ["flush key", "flush ledger"],
      ["name ledger", "name key"],
      ["flush folder merklesig", "flush folder of key"],
    ]);
  });

  test("as on Windows, a busy target is waited for, and the file is flushed in its folder's place", async () => {
    await file("key").create(statefulRecord());
    const addon = await locks();
    const events = trace();
    vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    vi.spyOn(addon, "tryLock").mockImplementationOnce(failure("EBUSY"));
    fs.renameSync.mockImplementationOnce(failure("EPERM"));
    expect(await reserve(file("key"))).toBe(0n);
    expect(events.slice(4).sort()).toEqual(["flush key", "flush ledger"]);
    // LockFileEx refuses a handle that can only append.
    const lockFlags = fs.openSync.mock.calls
      .filter(([path]) => path.endsWith(".lock"))
      .map(([, flags]) => flags);
    expect(lockFlags).toEqual(["a+", "a+"]);
  });

  test("so is it on a Windows share that Linux has mounted, and any other failure to flush a folder counts", async () => {
    await file("key").create(statefulRecord());
    const events = trace();
    const traced = fs.fsync.getMockImplementation();
    let code = "EINVAL";
    fs.fsync.mockImplementation((fd, done) =>
      fs.fstatSync(fd).isDirectory() ? done({ code }) : traced(fd, done),
    );
    expect(await reserve(file("key"))).toBe(0n);
    expect(events.slice(4).sort()).toEqual(["flush key", "flush ledger"]);
    code = "EIO";
    await refusal(reserve(file("key")), "STORE_FAILED", /EIO/);
  });
});
