// What node/ and browser/ each provide. `#platform/*` in package.json picks between them.

import type { Plan } from "../wasm/window.ts";

export interface StreamingHash {
  update(bytes: Uint8Array): void;
  finish(parts: Uint8Array[]): Uint8Array;
}

/** WebCrypto takes one buffer and copies it, so a longer message is not given to it. */
export const MOST_AT_ONCE = 250e6;

/** Hashes a prefix, a message and a suffix, if the platform is the faster way. */
export type DigestAtOnce = (plan: Plan, parts: Uint8Array[]) => Promise<Uint8Array> | undefined;

/** A worker, from outside. */
export interface Thread {
  post(message: unknown): void;
  /** Whether the worker keeps the program alive. */
  hold(held: boolean): void;
  stop(): void;
}

export interface ThreadEvents {
  message(message: unknown): void;
  /** The worker failed to start, or died. */
  death(cause: unknown): void;
}

/** The ways to start a worker, best first. */
export type Launchers = ((events: ThreadEvents) => Thread)[];

/** A worker, from inside: answers each message, after announcing itself with `null`. */
export type Serve = (answer: (message: never) => unknown) => void;
