// Paths from a BDS or balanced traversal, whose few kilobytes of state are in the record. There is no cache, and the
// open key holds no secret.

import { pause } from "#platform/threads";
import type { Algorithm } from "../algorithms/algorithm.ts";
import { NO_BYTES, wipe } from "../bytes.ts";
import type { StatefulRecord } from "../stores/rules.ts";
import type { KeyRecord } from "../stores/store.ts";
import type { Level, Work } from "../types.ts";
import { Certificates } from "./certificates.ts";
import { Forest } from "./forest.ts";
import { NotReady, type Paths, type Records, type Reservation } from "./paths.ts";
import { positionOf } from "./position.ts";
import { decodeState, encodeState, type Mode } from "./state.ts";
import { createTurns } from "./turns.ts";

/** The most skipped indices that are stepped over under the store's lock. */
const SHORT_GAP = 8n;

export class TraversedPaths implements Paths {
  #algorithm: Algorithm;
  #mode: Mode;
  #certificates: Certificates;
  #inTurn = createTurns();
  /** Set when the store has raised `next` well past the state. */
  #behind = false;

  constructor(algorithm: Algorithm, mode: Mode) {
    this.#algorithm = algorithm;
    this.#mode = mode;
    this.#certificates = new Certificates(algorithm);
  }

  /** A copy of the record's seed and state, for the caller to wipe. */
  #forest(record: KeyRecord, next: bigint): Forest {
    const state = decodeState(record, this.#mode, 2 * this.#algorithm.info.levels.length, next);
    return new Forest(this.#algorithm, this.#mode, new Uint8Array(record.secret), state);
  }

  #commit({ seed, state }: Forest, record: KeyRecord): void {
    wipe(record.state);
    record.secret.set(seed);
    record.state = encodeState(this.#mode, state);
  }

  async generate(seed: Uint8Array, index: bigint, work: Work) {
    const parts = Array<Uint8Array>(2 * this.#algorithm.info.levels.length).fill(NO_BYTES);
    const forest = new Forest(this.#algorithm, this.#mode, new Uint8Array(seed), { index: 0n, parts });
    try {
      await forest.leap(forest.plan(index), work);
      const state = encodeState(this.#mode, forest.state);
      return { root: forest.branches()[0].root, secret: new Uint8Array(forest.seed), state };
    } finally {
      forest.wipe();
    }
  }

  async save(): Promise<void> {}

  /** Steps or leaps to `index`, whichever computes fewer leaves. */
  async #advance(forest: Forest, index: bigint, work: Work): Promise<void> {
    const { height } = this.#algorithm.info.levels.at(-1) as Level;
    const leavesInStep = height / (this.#mode.traversal === "balanced" ? 4 : 2);
    const [leap, steps] = [forest.plan(index), Number(index - forest.state.index)];
    if (leap.leaves <= steps * leavesInStep) return forest.leap(leap, work);
    for (let done = 1; done <= steps; done++) {
      work.signal?.throwIfAborted();
      wipe(forest.step());
      work.onProgress?.(done, steps);
      await pause();
    }
  }

  async #catchUp(records: Records, work: Work): Promise<void> {
    const found = await records.read();
    const { next, end } = found.range;
    const forest = this.#forest(found, next);
    wipe(found.secret, found.state);
    try {
      if (next === end || next === forest.state.index) return;
      await this.#advance(forest, next, work);
      await records.update((record) => {
        // Another signer of the same record may have got further meanwhile.
        const theirs = this.#forest(record, record.range.next);
        if (theirs.state.index < next && next <= record.range.next) this.#commit(forest, record);
        theirs.wipe();
      });
    } finally {
      forest.wipe();
    }
  }

  async prepare(records: Records, work: Work): Promise<void> {
    if (!this.#behind) return;
    await this.#inTurn(work, async () => {
      if (this.#behind) await this.#catchUp(records, work);
      this.#behind = false;
    });
  }

  claim(record: StatefulRecord, index: bigint): Reservation {
    const forest = this.#forest(record, index);
    try {
      if (index - forest.state.index > SHORT_GAP) {
        this.#behind = true;
        throw new NotReady();
      }
      let branches = forest.branches();
      while (forest.state.index < index) {
        wipe(forest.step());
        branches = forest.branches();
      }
      const seed = forest.step();
      this.#commit(forest, record);
      const position = positionOf(this.#algorithm.info.levels, index);
      return {
        seed,
        // Without `work`: a cancelled caller would wipe `seed` while an upper key is still to sign with it.
        materials: () =>
          this.#inTurn({}, async () => ({
            position,
            path: branches[branches.length - 1].path,
            certificates: await this.#certificates.of(seed, position, (level) => branches[level]),
          })),
      };
    } finally {
      forest.wipe();
    }
  }
}
