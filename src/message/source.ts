// Every kind of message, as either bytes or chunks.

import { abortable } from "../abort.ts";
import { checkBytes, isBytes, toBytes } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import type { Message, RereadableMessage } from "../types.ts";

export interface Chunked {
  /** Known only if the message can be read again. */
  size?: number;
  chunks(): AsyncIterable<Uint8Array>;
}

export type Source = Uint8Array | Chunked;

const BLOB_SLICE = 1 << 20;

/** Slices, each read while the last is hashed, are several times faster than `blob.stream()`. */
async function* readBlob(blob: Blob): AsyncIterable<Uint8Array> {
  const read = (at: number) => {
    const reading = blob.slice(at, at + BLOB_SLICE).arrayBuffer();
    // A reader that stops early never awaits the last one.
    reading.catch(() => {});
    return reading;
  };
  try {
    for (let at = 0, next = read(0); at < blob.size; at += BLOB_SLICE) {
      const current = await next;
      if (at + BLOB_SLICE < blob.size) next = read(at + BLOB_SLICE);
      yield new Uint8Array(current);
    }
  } catch (cause) {
    // The platform's word for a file that changed after its Blob was made.
    if ((cause as Error).name !== "NotReadableError") throw cause;
    throw new MerklesigError("MESSAGE_CHANGED", "The file changed or became unreadable. Open it again.", {
      cause,
    });
  }
}

/** Safari's streams are not async iterables. */
async function* readStream(stream: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.releaseLock();
  }
}

/** Streams and generators that have been read. Again they would be empty, and the empty message would be signed. */
const spent = /* @__PURE__ */ new WeakSet<object>();

/** What a Node stream has beyond its iterator. One that is piped, or has a `data` listener, flows whether or not we read. */
interface NodeStream {
  readableEnded?: boolean;
  readableFlowing?: boolean | null;
  readableDidRead?: boolean;
  on?(event: string, listener: () => void): unknown;
}

export const isFlowing = (message: unknown): boolean => !!(message as NodeStream)?.readableFlowing;

/** Keeps a Node stream's data and its error for a reader who comes later. Otherwise the one is lost, and the other ends the process. */
export function hold(message: Message): void {
  const stream = message as NodeStream;
  if (stream?.readableFlowing === undefined) return;
  stream.on?.("error", () => {});
  if (stream.readableFlowing) stream.on?.("readable", () => {});
}

function once(stream: object, chunks: Chunked["chunks"]): Chunked {
  const checkFresh = () => {
    const { locked, readableEnded, readableDidRead } = stream as NodeStream & { locked?: boolean };
    if (locked || readableEnded || (readableDidRead && isFlowing(stream)) || spent.has(stream)) {
      throw new MerklesigError(
        "INVALID_ARGUMENT",
        "The message is a stream that has been read. Open it again.",
      );
    }
  };
  checkFresh();
  return {
    chunks() {
      checkFresh();
      spent.add(stream);
      return chunks();
    },
  };
}

export function toSource(message: Message): Source {
  if (typeof message === "string" || isBytes(message)) return toBytes(message, "message");
  const has = (method: PropertyKey) =>
    typeof (message as unknown as Record<PropertyKey, unknown>)?.[method] === "function";
  if (has("getReader")) return once(message, () => readStream(message as ReadableStream<Uint8Array>));
  if (has(Symbol.asyncIterator)) {
    const chunks = () => message as AsyncIterable<Uint8Array>;
    // Any other iterable starts afresh each time.
    return has("next") || has("read") ? once(message, chunks) : { chunks };
  }
  if (has("arrayBuffer") && has("slice"))
    return { size: (message as Blob).size, chunks: () => readBlob(message as Blob) };
  if (has("chunks")) return message as RereadableMessage;
  throw new MerklesigError(
    "INVALID_ARGUMENT",
    "message must be a Uint8Array, string, Blob, ReadableStream or async iterable of bytes",
  );
}

/** The message as it is now, for reading later, whatever its owner does with the buffer meanwhile. */
export function snapshot(message: Message): Source {
  if (isBytes(message)) return new Uint8Array(message);
  const source = toSource(message);
  hold(message);
  return source;
}

export const messageChanged = (): MerklesigError =>
  new MerklesigError("MESSAGE_CHANGED", "The message changed while it was read. Try again.");

/** Shows `take` each chunk, until it returns true. An abort does not wait for a stream that has stalled. */
export function eachChunk(
  source: Chunked,
  take: (chunk: Uint8Array) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  async function read() {
    let size = 0;
    for await (const chunk of source.chunks()) {
      signal?.throwIfAborted();
      size += checkBytes(chunk, "Each chunk of a message").length;
      if (size > (source.size ?? size)) break;
      if (take(chunk)) return;
    }
    if (size !== (source.size ?? size)) throw messageChanged();
  }
  return abortable(read(), signal);
}

/** The whole message, or `undefined` as soon as it is known to be longer than `limit`. */
export async function collect(
  source: Source,
  limit: number,
  signal?: AbortSignal,
): Promise<Uint8Array | undefined> {
  if (isBytes(source)) return source.length <= limit ? source : undefined;
  if ((source.size ?? 0) > limit) return;
  // One growing buffer: a list of tiny chunks would take a hundred times the limit.
  let [all, size] = [new Uint8Array(source.size ?? 0), 0];
  const append = (chunk: Uint8Array) => {
    size += chunk.length;
    if (size > limit) return true;
    if (size > all.length) {
      const held = all;
      all = new Uint8Array(Math.min(limit, 2 * size));
      all.set(held);
    }
    all.set(chunk, size - chunk.length);
    return false;
  };
  await eachChunk(source, append, signal);
  return size > limit ? undefined : all.subarray(0, size);
}
