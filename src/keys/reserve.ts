// An index is spent, durably, before anything is signed with it.

import { abortable } from "../abort.ts";
import { equal, wipe } from "../bytes.ts";
import { MerklesigError } from "../errors.ts";
import type { StatefulRecord } from "../stores/rules.ts";
import type { IndexRange, KeyRecord, Store } from "../stores/store.ts";
import { NotReady, type Paths, type Records, type Reservation } from "../trees/paths.ts";
import { forget } from "../trees/state.ts";
import type { PublicKey, Work } from "../types.ts";

/** A traversal computes leaves under the store's lock. Past this time, the remaining callers wait for the next flush. */
const LOCK_MS = 200;

const exhausted = (): MerklesigError =>
  new MerklesigError(
    "KEY_EXHAUSTED",
    "The key has no signatures left. Generate a new key, and distribute its public key.",
  );

/** The record's range, if it is still the key that was opened: a file can be replaced while a program runs. */
export function rangeOf(record: KeyRecord, publicKey: PublicKey): IndexRange {
  if (
    !record.range ||
    record.algorithm !== publicKey.algorithm ||
    !equal(record.publicKey, publicKey.bytes)
  ) {
    throw new MerklesigError("KEY_STALE", "The store now holds another key. Open it again.");
  }
  return record.range;
}

interface Caller {
  signal?: AbortSignal;
  resolve(reservation: Reservation): void;
  reject(error: unknown): void;
}

/** Callers who arrive together, or while a flush is under way, share the next one. */
export class Reserver implements Records {
  #store: Store;
  #publicKey: PublicKey;
  #paths: Paths;
  #waiting: Caller[] = [];
  #flushing = false;

  constructor(store: Store, publicKey: PublicKey, paths: Paths) {
    this.#store = store;
    this.#publicKey = publicKey;
    this.#paths = paths;
  }

  #own(record: KeyRecord): StatefulRecord {
    return { ...record, range: { ...rangeOf(record, this.#publicKey) } };
  }

  async read(): Promise<StatefulRecord> {
    return this.#own(await this.#store.read());
  }

  async update(change: (record: StatefulRecord) => void): Promise<void> {
    const seen: KeyRecord[] = [];
    try {
      await this.#store.update((found) => {
        const record = this.#own(found);
        seen.push(record);
        change(record);
        return record;
      });
    } finally {
      seen.forEach(forget);
    }
  }

  async checkUsable(): Promise<void> {
    try {
      // A change that throws is not written.
      await this.update(() => {
        throw new NotReady();
      });
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
    }
  }

  async reserve(work: Work): Promise<Reservation> {
    for (;;) {
      await this.#paths.prepare(this, work);
      work.signal?.throwIfAborted();
      try {
        return await abortable(this.#join(work.signal), work.signal);
      } catch (error) {
        if (!(error instanceof NotReady)) throw error;
      }
    }
  }

  #join(signal?: AbortSignal): Promise<Reservation> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ signal, resolve, reject });
      if (this.#flushing) return;
      this.#flushing = true;
      queueMicrotask(() => this.#flush());
    });
  }

  /** Spends an index for each caller in line, for as long as the key, its paths and the time allow. */
  #claim(record: StatefulRecord, reservations: Reservation[]): void {
    // Those who gave up waiting for the lock have had their answer, and spend nothing.
    for (const { signal, reject } of this.#waiting) if (signal?.aborted) reject(signal.reason);
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (this.#waiting.length === 0) throw new NotReady();
    // `performance` takes a fresh process milliseconds to load, and a clock that jumps only changes a batch's size.
    const [{ range }, deadline] = [record, Date.now() + LOCK_MS];
    if (range.next >= range.end) throw exhausted();
    try {
      // Opening and locking take a while, so this includes callers who have come since the flush began.
      do {
        reservations.push(this.#paths.claim(record, range.next));
        range.next++;
      } while (reservations.length < this.#waiting.length && range.next < range.end && Date.now() < deadline);
    } catch (error) {
      // What is claimed so far stands: a batch that is longer than a subtree would otherwise never be served.
      if (!(error instanceof NotReady) || reservations.length === 0) throw error;
    }
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      const reservations: Reservation[] = [];
      const discard = () => {
        for (const { seed } of reservations.splice(0)) wipe(seed);
      };
      try {
        await this.update((record) => {
          discard();
          this.#claim(record, reservations);
        });
        for (const [i, { signal, resolve, reject }] of this.#waiting
          .splice(0, reservations.length)
          .entries()) {
          if (signal?.aborted) {
            wipe(reservations[i].seed);
            reject(signal.reason);
          } else resolve(reservations[i]);
        }
      } catch (error) {
        discard();
        for (const caller of this.#waiting.splice(0)) caller.reject(error);
      }
    }
    this.#flushing = false;
  }
}
