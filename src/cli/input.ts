import type { Readable } from "node:stream";
import { fileMessage } from "../message/file.ts";
import { fs } from "../platform/node/builtins.ts";
import type { Message } from "../types.ts";
import { about, usageError } from "./failure.ts";

const { closeSync, createReadStream, existsSync, fstatSync, openSync, readSync, statSync } = fs;

export const STDIN = "-";

/** No key or signature is larger, and up to here one plain read is quicker than setting up a stream. */
export const SMALL_FILE = 2 ** 20;

let scratch: Buffer | undefined;

/** Stops one byte past the limit, so a disk image or /dev/zero is refused at once. */
export function readSmall(path: string): Uint8Array {
  scratch ??= Buffer.allocUnsafeSlow(SMALL_FILE + 1);
  try {
    const fd = path === STDIN ? 0 : openSync(path, "r");
    try {
      let length = 0;
      for (let got = -1; got && length <= SMALL_FILE; length += got) {
        got = readSync(fd, scratch, length, scratch.length - length, null);
      }
      return new Uint8Array(scratch.subarray(0, length));
    } finally {
      if (path !== STDIN) closeSync(fd);
    }
  } catch (error) {
    throw about(path, error);
  }
}

/** `keygen --out release` makes two files, and people then pass `--key release`. */
export function readKeyFile(path: string, extension: ".key" | ".pub"): Uint8Array {
  if (!existsSync(path) && existsSync(path + extension)) {
    throw usageError(`${path} does not exist. Did you mean ${path + extension}?`);
  }
  return readSmall(path);
}

/** A file's size; `undefined` for standard input, a pipe or a device, which can be read only once. */
export function sizeOf(path: string): number | undefined {
  // Node reads a directory on standard input as an empty message.
  const stats = path === STDIN ? fstatSync(0) : statSync(path);
  if (stats.isDirectory()) {
    throw usageError(
      `${path === STDIN ? "Standard input" : path} is a directory. Name its files, or an archive of it.`,
    );
  }
  return stats.isFile() && path !== STDIN ? stats.size : undefined;
}

/** Reads a stream's start before any signing does, so that giving up on a silent pipe spends no one-time key. */
async function openStream(stream: Readable, signal?: AbortSignal): Promise<Message> {
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => stream.on("error", () => {}).destroy(signal.reason));
  const start: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    start.push(chunk);
    size += chunk.length;
    if (size > SMALL_FILE) {
      return (async function* () {
        yield* start;
        yield* stream;
      })();
    }
  }
  return Buffer.concat(start);
}

export async function openMessage(path: string, signal?: AbortSignal): Promise<Message> {
  const size = sizeOf(path);
  if (size === undefined) return openStream(path === STDIN ? process.stdin : createReadStream(path), signal);
  if (size <= SMALL_FILE) {
    const bytes = readSmall(path);
    if (bytes.length <= SMALL_FILE) return bytes;
  }
  return fileMessage(path);
}
