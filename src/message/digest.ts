// Hashes a message by a plan. Long ones go to the platform's hash, which is four to five times faster than WASM.

import { digestAtOnce, streamingHash } from "#platform/hash";
import { equal } from "../bytes.ts";
import { isBytes } from "../check.ts";
import type { StreamingHash } from "../platform/platform.ts";
import { type Core, finish, hashState, type Plan, update, wipeHash } from "../wasm/window.ts";
import { type Chunked, eachChunk, messageChanged, type Source } from "./source.ts";

function absorbBytes(core: Core, hashFunction: number, parts: Uint8Array[]): Uint8Array {
  core.start(hashFunction);
  update(core, parts);
  const state = hashState(core).slice();
  wipeHash(core);
  return state;
}

/** The core holds one hash state at a time, so a stream's is parked in `state` between its chunks. */
function absorbMore(core: Core, state: Uint8Array, chunk: Uint8Array): void {
  hashState(core).set(state);
  update(core, [chunk]);
  state.set(hashState(core));
  wipeHash(core);
}

/** The core's hash state after the prefix and the message, for a search to go on from. */
export async function absorb(
  core: Core,
  plan: Plan,
  source: Source,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (isBytes(source)) return absorbBytes(core, plan.function, [plan.prefix, source]);
  const state = absorbBytes(core, plan.function, [plan.prefix]);
  await eachChunk(source, (chunk) => absorbMore(core, state, chunk), signal);
  return state;
}

/** The digest that an absorbed message has with the plan's suffix. It uses up `state`. */
export function resume(core: Core, plan: Plan, state: Uint8Array): Uint8Array {
  hashState(core).set(state);
  state.fill(0);
  update(core, [plan.suffix]);
  return finish(core, plan.length);
}

/** A plan's hash with its prefix taken in, to be given a message's chunks. */
function begin(core: Core, plan: Plan, { size = Infinity }: Chunked): StreamingHash {
  const native = streamingHash(plan, size);
  native?.update(plan.prefix);
  if (native) return native;
  const state = absorbBytes(core, plan.function, [plan.prefix]);
  return {
    update: (chunk) => absorbMore(core, state, chunk),
    finish: ([suffix]) => resume(core, { ...plan, suffix }, state),
  };
}

/** Bytes are read before this returns, so their owner may reuse them at once. */
export function digest(
  core: Core,
  plan: Plan,
  source: Source,
  signal?: AbortSignal,
): Uint8Array | Promise<Uint8Array> {
  if (!isBytes(source)) {
    const hash = begin(core, plan, source);
    return eachChunk(source, hash.update, signal).then(() => hash.finish([plan.suffix]));
  }
  const parts = [plan.prefix, source, plan.suffix];
  const native = streamingHash(plan, source.length)?.finish(parts) ?? digestAtOnce(plan, parts);
  if (native) return native;
  core.start(plan.function);
  update(core, parts);
  return finish(core, plan.length);
}

/** The message for one more reading, which fails at its end unless the chunks had this digest again. */
export function unchanged(core: Core, plan: Plan, source: Chunked, expected: Uint8Array): Chunked {
  async function* chunks() {
    const hash = begin(core, plan, source);
    for await (const chunk of source.chunks()) {
      hash.update(chunk);
      yield chunk;
    }
    if (!equal(hash.finish([plan.suffix]), expected)) throw messageChanged();
  }
  return { size: source.size, chunks };
}
