// A forward-secure key with a cached tree. The open key holds no seed: each reservation takes it from the record,
// and moves it on. A spent leaf can never be computed again, so the record also holds the left-hand nodes of the
// next path, from which the rest of the tree can be rebuilt.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { concat, NO_BYTES, wipe } from "../bytes.ts";
import { view } from "../stores/fields.ts";
import type { StatefulRecord } from "../stores/rules.ts";
import type { Store } from "../stores/store.ts";
import type { Work } from "../types.ts";
import { secretly } from "../wasm/glue.ts";
import { jobSize, runLeaves } from "./leaves.ts";
import { NotReady, type Paths, type Records, type Reservation } from "./paths.ts";
import { keptRegion, Pyramid, type Region, regionBelow } from "./pyramid.ts";
import { cacheKey, SealedCache, TOP_SLOT } from "./sealed.ts";
import { decodeState, encodeState, type Mode, stateDamaged } from "./state.ts";
import { createTurns } from "./turns.ts";

const MODE: Mode = { traversal: "cached", forwardSecure: true };
const [PLACE, LABEL] = [{ slot: TOP_SLOT }, "forward"];

/** Where the record's seed stands. */
interface Front {
  next: number;
  /** The path of `next`, with zeros for its right-hand nodes. */
  left: Uint8Array;
  /** Authenticates the cache. */
  key: Uint8Array;
}

/** A pyramid that has the paths of the leaves from `from` on. */
interface Remnant {
  from: number;
  pyramid: Pyramid;
}

function covers(remnant: Remnant | undefined, leaf: number): boolean {
  if (!remnant) return false;
  const { first, height } = remnant.pyramid.region;
  return Math.max(first, remnant.from) <= leaf && leaf < first + 2 ** height;
}

export class ForwardPaths implements Paths {
  #algorithm: Algorithm;
  #store: Store;
  #region: Region;
  #kept?: Remnant;
  /** The subtree in use, in a tall tree. */
  #low?: Remnant;
  #cache?: SealedCache;
  #inTurn = createTurns();
  #prepared = false;

  constructor(algorithm: Algorithm, store: Store) {
    this.#algorithm = algorithm;
    this.#store = store;
    this.#region = keptRegion(algorithm, new Uint32Array());
  }

  #front(record: StatefulRecord, next: bigint): Front {
    const { index, parts } = decodeState(record, MODE, 2, next);
    const [key, left] = parts;
    if (left.length !== this.#region.height * this.#algorithm.info.n) throw stateDamaged();
    return { next: Number(index), left, key };
  }

  /** A region's nodes that are not behind the front. `seed` stands at the front. */
  async #build(seed: Uint8Array, { next, left }: Front, region: Region, work: Work): Promise<Remnant> {
    const { signer, spec, info } = this.#algorithm;
    const { first, floor, height } = region;
    const size = jobSize(this.#algorithm, 0, height, floor);
    const base = new Uint8Array(2 ** (height - floor) * info.n);
    await runLeaves(
      this.#algorithm,
      {
        level: 0,
        spans: [[Math.max(first, next - (next % size)), first + 2 ** height]],
        size,
        seed,
        at: next,
        job: (seed, leaf, count) => ({
          call: "forward_nodes",
          args: [spec, seed, next, left, leaf, count, floor],
        }),
        take: (nodes, leaf) => base.set(nodes, ((leaf - first) >> floor) * info.n),
      },
      work,
    );
    const nodes = secretly(signer, () =>
      signer.forward_pyramid(spec, seed, next, left, floor, first >> floor, base),
    );
    return { from: next, pyramid: new Pyramid(region, nodes) };
  }

  /** In a tall tree, the subtree around `leaf`. It must be computed before the seed passes it. */
  async #buildLow(seed: Uint8Array, front: Front, leaf: number, work: Work): Promise<void> {
    if (!this.#hasLow(leaf))
      this.#low = await this.#build(seed, front, regionBelow(this.#region, leaf), work);
  }

  #hasLow = (leaf: number): boolean => this.#region.floor === 0 || covers(this.#low, leaf);

  /** Moves `seed` from the front to `leaf`. */
  #seek(seed: Uint8Array, front: Front, leaf: number): void {
    const { signer, spec } = this.#algorithm;
    if (leaf > front.next) secretly(signer, () => signer.forward_skip(spec, seed, leaf - front.next));
  }

  #sibling(leaf: number, height: number): Uint8Array {
    const { pyramid } = (height < this.#region.floor ? this.#low : this.#kept) as Remnant;
    return pyramid.node(height, (leaf >> height) ^ 1);
  }

  #state(next: number, key: Uint8Array): Uint8Array {
    const [{ height }, { n }] = [this.#region, this.#algorithm.info];
    const left = new Uint8Array(height * n);
    for (let h = 0; h < height; h++) if ((next >> h) & 1) left.set(this.#sibling(next, h), h * n);
    return encodeState(MODE, { index: BigInt(next), parts: [key, left] });
  }

  async generate(seed: Uint8Array, index: bigint, work: Work) {
    const left = new Uint8Array(this.#region.height * this.#algorithm.info.n);
    const front = { next: 0, left, key: cacheKey(this.#algorithm, seed) };
    this.#cache = new SealedCache(this.#algorithm, front.key, this.#store);
    this.#kept = await this.#build(seed, front, this.#region, work);
    await this.#buildLow(seed, front, Number(index), { ...work, onProgress: undefined });
    this.#prepared = true;
    const secret = new Uint8Array(seed);
    this.#seek(secret, front, Number(index));
    return { root: this.#kept.pyramid.root, secret, state: this.#state(Number(index), front.key) };
  }

  async save(): Promise<void> {
    const { from, pyramid } = this.#kept as Remnant;
    const header = new Uint8Array(4);
    view(header).setUint32(0, from);
    await this.#cache?.write(PLACE, LABEL, concat([header, pyramid.nodes]));
  }

  async #load(records: Records, seed: Uint8Array, front: Front, leaf: number, work: Work): Promise<void> {
    this.#cache = new SealedCache(this.#algorithm, front.key, this.#store);
    const bytes = await this.#cache.read(PLACE, LABEL);
    this.#kept = bytes && {
      from: view(bytes).getUint32(0),
      pyramid: new Pyramid(this.#region, bytes.subarray(4)),
    };
    if (covers(this.#kept, leaf)) return;
    await records.checkUsable();
    this.#kept = await this.#build(seed, front, this.#region, work);
    await this.save();
  }

  async prepare(records: Records, work: Work): Promise<void> {
    if (this.#prepared) return;
    await this.#inTurn(work, async () => {
      if (this.#prepared) return;
      const record = await records.read();
      const { next, end } = record.range;
      try {
        if (next === end) return;
        const [front, leaf] = [this.#front(record, next), Number(next)];
        if (!covers(this.#kept, leaf)) await this.#load(records, record.secret, front, leaf, work);
        await this.#buildLow(record.secret, front, leaf, work);
        this.#prepared = true;
      } finally {
        wipe(record.secret);
      }
    });
  }

  claim(record: StatefulRecord, index: bigint): Reservation {
    const { signer, spec } = this.#algorithm;
    const [front, leaf] = [this.#front(record, index), Number(index)];
    if (!covers(this.#kept, leaf) || !this.#hasLow(leaf)) {
      this.#prepared = false;
      throw new NotReady();
    }
    this.#seek(record.secret, front, leaf);
    const path = concat(Array.from({ length: this.#region.height }, (_, h) => this.#sibling(leaf, h)));
    record.state = this.#state(leaf + 1, front.key);
    return {
      seed: secretly(signer, () => signer.forward_spend(spec, record.secret)),
      materials: async () => ({ position: Uint32Array.of(leaf), path, certificates: NO_BYTES }),
    };
  }
}
