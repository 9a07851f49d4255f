import { once } from "node:events";
import { createReadStream, openAsBlob } from "node:fs";
import { appendFile, mkdtemp, rename, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { runInNewContext } from "node:vm";
import { generateKey, verify, verifyBatch } from "merklesig";
import { signWith } from "merklesig/hazmat";
import { fileMessage, fileStore } from "merklesig/node";
import { verify as verifyOnly } from "merklesig/verify";
import { afterAll, describe, expect, test, vi } from "vitest";
import { flipped, inChunks, LMS, noise, outcome, SLH_DSA, seededKey } from "../support/keys.js";
import { hex } from "../support/vectors.js";
import { verifiersOf } from "../support/verifiers.js";

const folder = await mkdtemp(join(tmpdir(), "merklesig-"));
const path = join(folder, "message");
vi.stubEnv("XDG_STATE_HOME", folder);
afterAll(() => rm(folder, { recursive: true }));

const foreign = (bytes) => runInNewContext("new Uint8Array(bytes)", { bytes });
const inside = (bytes) => Buffer.concat([noise(0, 3), bytes, noise(0, 5)]).subarray(3, -5);

/** Each makes a message of the bytes, which are also in the file at `path`. */
const STREAMS = {
  "web stream": (bytes) => new Blob([bytes]).stream(),
  "Node stream": () => createReadStream(path),
  generator: (bytes) => inChunks(bytes, 1 + (bytes.length >> 4)),
};
const FORMS = {
  ...STREAMS,
  "Buffer inside a larger one": inside,
  "array from another realm": foreign,
  Blob: (bytes) => new Blob([bytes]),
  "file's Blob": () => openAsBlob(path),
  file: () => fileMessage(path),
};

// The lengths lie around the points where the platform's hash takes over, and where a read ends.
describe.each([0, 1, 2048, 2049, 65_537, (1 << 20) + 1])("a message of %i bytes", (length) => {
  const bytes = noise(length, length);
  test.each(
    [
      ["LMS-SHAKE_M24_H5_W2", {}],
      [LMS, { effort: 2 }],
      [`${LMS}+rapid`, { effort: 4 }],
      [SLH_DSA, { deterministic: true, context: "a" }],
      [SLH_DSA, { deterministic: true, preHash: "SHA2-512" }],
      ["SPHINCS+C-SHA2-128f-simple", { deterministic: true }],
    ].filter(([name]) => !name.includes("+C") || length === 2049),
  )("is the same in every form to %s with %j", async (name, options) => {
    await writeFile(path, bytes);
    const { publicKey } = await seededKey(name);
    const sign = async (message) => (await seededKey(name)).sign(message, options);
    const [signature, framing] = [await sign(bytes), { context: options.context, preHash: options.preHash }];
    for (const [form, make] of Object.entries(FORMS)) {
      expect(hex(await sign(await make(bytes))) === hex(signature), form).toBe(true);
      for (const check of [verify, verifyOnly])
        expect(await check(publicKey, await make(bytes), signature, framing), form).toBe(true);
    }
    if (length > 0)
      expect(await verify(publicKey, new Blob([flipped(bytes, -1)]), signature, framing)).toBe(false);
    if (options.preHash) return;
    for (const check of Object.values(await verifiersOf(name)))
      expect(await check(publicKey, bytes, signature, framing)).toBe(true);
  });
});

test("a string is its UTF-8, as it was typed", async () => {
  const key = await seededKey(LMS);
  const text = "\ufeffé🌲\r\n";
  const signature = await key.sign(text);
  for (const check of Object.values(await verifiersOf(LMS))) {
    expect(await check(key.publicKey, Buffer.from(text), signature)).toBe(true);
    for (const other of [text, text.normalize("NFD"), text.slice(1), text.replace("\r", ""), "abcdef"]) {
      expect(await check(key.publicKey, other, signature)).toBe(other === text);
    }
  }
});

test("keys and signatures can be Buffers, views or arrays from another realm", async () => {
  const key = await seededKey(`${LMS}+rapid`);
  const signature = await key.sign("message", { effort: 4 });
  for (const check of Object.values(await verifiersOf(LMS))) {
    for (const as of [foreign, inside]) {
      expect(
        await check(
          { ...key.publicKey, bytes: as(key.publicKey.bytes) },
          as(Buffer.from("message")),
          as(signature),
        ),
      ).toBe(true);
    }
  }
});

test("anything else is refused, before an index is spent", async () => {
  const [key, stateless] = [await seededKey(LMS), await seededKey(SLH_DSA)];
  const signature = await key.sign("");
  const buffer = new ArrayBuffer(4);
  for (const message of [
    undefined,
    null,
    0,
    [],
    [1],
    {},
    buffer,
    new DataView(buffer),
    new Uint16Array(2),
    Promise.resolve(""),
  ]) {
    for (const signer of [key, stateless])
      expect(await outcome(signer.sign(message))).toBe("INVALID_ARGUMENT");
    for (const check of Object.values(await verifiersOf(LMS))) {
      expect(await outcome(check(key.publicKey, message, signature))).toBe("INVALID_ARGUMENT");
    }
  }
  expect(await key.remaining()).toBe(31n);
  expect(await outcome(verify(key.publicKey, Readable.from(["text"]), signature))).toBe("INVALID_ARGUMENT");
  expect(await outcome(fileMessage(folder))).toBe("INVALID_ARGUMENT");
});

test.each(Object.entries(STREAMS))(
  "a %s that has been read does not pass for the empty message",
  async (_, make) => {
    const [key, bytes] = [await seededKey(LMS), noise(0, 100)];
    await writeFile(path, bytes);
    const [stream, onEmpty] = [make(bytes), await key.sign("")];
    await key.sign(stream);
    expect(await outcome(key.sign(stream))).toBe("INVALID_ARGUMENT");
    expect(await outcome(verify(key.publicKey, stream, onEmpty))).toBe("INVALID_ARGUMENT");
    expect(await key.remaining()).toBe(30n);
    const shared = make(bytes);
    expect((await Promise.all([key.sign(shared), key.sign(shared)].map(outcome)))[1]).toBe(
      "INVALID_ARGUMENT",
    );
  },
);

test("a stream's own error reaches the caller", async () => {
  const failure = new Error("the connection was lost");
  const broken = () => new ReadableStream({ pull: (controller) => controller.error(failure) });
  for (const key of [await seededKey(LMS), await seededKey(SLH_DSA)]) {
    await expect(key.sign(broken())).rejects.toBe(failure);
    await expect(verify(key.publicKey, broken(), await key.sign(""))).rejects.toBe(failure);
  }
});

describe("a Node stream that cannot be read at once", () => {
  const bytes = noise(1, 200_000);
  const onDisk = (name) => generateKey(LMS, { store: fileStore(join(folder, name)) });
  /** A progress listener sets it flowing, as a pipe does. */
  function watched() {
    const stream = Object.assign(createReadStream(path), { seen: 0 });
    return stream.on("data", (chunk) => (stream.seen += chunk.length));
  }

  test("loses nothing while a store is flushed, though it flows", async () => {
    await writeFile(path, bytes);
    const key = await onDisk("flowing.key");
    const stream = watched();
    expect(await verify(key.publicKey, bytes, await key.sign(stream))).toBe(true);
    expect(stream.seen).toBe(bytes.length);
  });

  test("loses nothing while it waits its turn in a batch", async () => {
    await writeFile(path, bytes);
    const key = await seededKey(LMS);
    const signature = await key.sign(bytes);
    const messages = [...Array.from({ length: 20 }, watched), createReadStream(join(folder, "missing"))];
    const slow = Array.from({ length: 8 }, () => createReadStream(path, { highWaterMark: 1000 }));
    const items = [...slow, ...messages].map((message) => ({ publicKey: key.publicKey, message, signature }));
    expect(await verifyBatch(items)).toEqual([...Array(28).fill(true), false]);
  });

  test("is refused if some of it has already flowed away", async () => {
    await writeFile(path, bytes);
    const [key, stream] = [await seededKey(LMS), watched()];
    await once(stream, "data");
    expect(await outcome(key.sign(stream))).toBe("INVALID_ARGUMENT");
  });

  test("rejects with its error, which does not end the process", async () => {
    const key = await onDisk("failing.key");
    await expect(key.sign(createReadStream(join(folder, "missing")))).rejects.toMatchObject({
      code: "ENOENT",
    });
  });
});

test.each([LMS, SLH_DSA])("an abort does not wait for a stream that has stalled (%s)", async (name) => {
  const aborter = new AbortController();
  const stalled = new ReadableStream({ pull: () => aborter.abort() }, { highWaterMark: 0 });
  await expect((await seededKey(name)).sign(stalled, { signal: aborter.signal })).rejects.toMatchObject({
    name: "AbortError",
  });
});

test.each([
  ["grown", () => appendFile(path, "more")],
  ["been cut", () => truncate(path, 10)],
  ["been replaced", () => writeFile(`${path}.new`, noise(1, 5000)).then(() => rename(`${path}.new`, path))],
  [
    "been rewritten",
    () => new Promise((resolve) => setTimeout(resolve, 20)).then(() => writeFile(path, noise(1, 5000))),
  ],
])("a file that has %s between the two passes is not signed", async (_, change) => {
  await writeFile(path, noise(0, 5000));
  const file = await fileMessage(path);
  let passes = 0;
  async function* chunks() {
    if (passes++ === 1) await change();
    yield* file.chunks();
  }
  expect(await outcome((await seededKey(SLH_DSA)).sign({ size: file.size, chunks }))).toBe("MESSAGE_CHANGED");
  expect(passes).toBe(2);
});

test.each([99, 101, Infinity])("a message of size 100 that gives %d bytes is not signed", async (length) => {
  async function* chunks() {
    for (let i = 0; i < length; i++) yield new Uint8Array(1);
  }
  expect(await outcome((await seededKey(LMS)).sign({ size: 100, chunks }))).toBe("MESSAGE_CHANGED");
});

test("a Blob whose file has changed is not signed", async () => {
  await writeFile(path, noise(0, 5000));
  const blob = await openAsBlob(path);
  await appendFile(path, "more");
  expect(await outcome((await seededKey(SLH_DSA)).sign(blob))).toBe("MESSAGE_CHANGED");
});

test.each([100, 5000])(
  "a known randomizer is never used for %i other bytes that are swapped in",
  async (size) => {
    const key = await seededKey(SLH_DSA);
    for (const options of [{ deterministic: true }, { randomness: noise(0, 16) }]) {
      let passes = 0;
      const shifting = { size, chunks: () => inChunks(noise(passes++, size), 64) };
      expect(await outcome(signWith(key, shifting, options))).toBe("MESSAGE_CHANGED");
    }
  },
);

test("a stream is held for two passes up to 64 MiB, and a pre-hash takes any length", async () => {
  const [key, chunk] = [await seededKey(SLH_DSA), new Uint8Array(1 << 20)];
  let closed = 0;
  async function* stream(mebibytes, extra = 0) {
    try {
      for (let i = 0; i < mebibytes; i++) yield chunk;
      yield new Uint8Array(extra);
    } finally {
      closed++;
    }
  }
  for (const long of [stream(64, 1), stream(Infinity)]) {
    await expect(key.sign(long)).rejects.toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringContaining("preHash"),
    });
  }
  expect(closed).toBe(2);
  expect(await verify(key.publicKey, stream(64), await key.sign(stream(64)))).toBe(true);
  const options = { preHash: "SHA2-256" };
  expect(await verify(key.publicKey, stream(65), await key.sign(stream(65), options), options)).toBe(true);
});
