// The default source of paths: each level's current tree, kept whole or from some height up.
// The tree that comes next grows beside it, a job at a time, so that no signature has to build a whole one.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { concat, NO_BYTES } from "../bytes.ts";
import type { StatefulRecord } from "../stores/rules.ts";
import type { Store } from "../stores/store.ts";
import type { Work } from "../types.ts";
import { type Branch, Certificates } from "./certificates.ts";
import { type Glimpse, glimpse } from "./glimpse.ts";
import { jobSize, partOf } from "./leaves.ts";
import type { Materials, Paths, Records, Reservation } from "./paths.ts";
import { nextTree, positionOf } from "./position.ts";
import { buildBase, keptRegion, Pyramid, type Region, raise, regionBelow } from "./pyramid.ts";
import { type Place, SealedCache, TAG_BYTES } from "./sealed.ts";
import { createTurns } from "./turns.ts";

const labelOf = ({ above, first, floor, height }: Region): string => `${above} ${first} ${floor} ${height}`;

/** A level's trees take its own slot and the one 8 higher by turns. The top level has one tree, which frees slot 8. */
const keptPlace = ({ above }: Region): Place => ({ slot: above.length + 8 * ((above.at(-1) ?? 0) % 2) });
const SUBTREES_SLOT = 8;

/** A whole pyramid, or only the first of its lowest nodes. */
interface Held {
  place: Place;
  label: string;
  nodes: Uint8Array;
}

export class CachedPaths implements Paths {
  #algorithm: Algorithm;
  #seed: Uint8Array;
  #store: Store;
  #cache: SealedCache;
  #certificates: Certificates;
  /** By slot and offset. */
  #held = new Map<number, Held>();
  #inTurn = createTurns();
  #prepared = false;
  /** Serves an opened key's first signature, which is often its only one. The second reads the whole tree. */
  #glimpse?: Glimpse;

  constructor(algorithm: Algorithm, seed: Uint8Array, store: Store) {
    this.#algorithm = algorithm;
    this.#seed = seed;
    this.#store = store;
    this.#cache = new SealedCache(algorithm, seed, store);
    this.#certificates = new Certificates(algorithm);
  }

  #hold(place: Place, region: Region, nodes?: Uint8Array): Uint8Array {
    const [id, label] = [16 * (place.offset ?? 0) + place.slot, labelOf(region)];
    if (nodes) this.#held.set(id, { place, label, nodes });
    const held = this.#held.get(id);
    return held?.label === label ? held.nodes : NO_BYTES;
  }

  /** The leaves that `nodes` stand for. */
  #built({ floor, height }: Region, nodes: Uint8Array): number {
    return Math.min(2 ** height, (nodes.length / this.#algorithm.info.n) * 2 ** floor);
  }

  /** From memory if that has so many leaves, and else the better of memory and the store. */
  async #find(place: Place, region: Region, leaves: number): Promise<Uint8Array> {
    const held = this.#hold(place, region);
    if (this.#built(region, held) >= leaves) return held;
    const stored = await this.#cache.read(place, labelOf(region));
    return stored && stored.length > held.length ? this.#hold(place, region, stored) : held;
  }

  /** Builds on from `nodes` until they stand for so many leaves. */
  async #grow(region: Region, nodes: Uint8Array, leaves: number, work: Work): Promise<Uint8Array> {
    const [from, to] = [region.first + this.#built(region, nodes), region.first + leaves];
    const base = concat([nodes, await buildBase(this.#algorithm, this.#seed, region, [from, to], work)]);
    return leaves < 2 ** region.height ? base : raise(this.#algorithm, this.#seed, region, base);
  }

  async #keep(place: Place, region: Region, nodes: Uint8Array): Promise<Uint8Array> {
    await this.#cache.write(place, labelOf(region), this.#hold(place, region, nodes));
    return nodes;
  }

  async #pyramid(place: Place, region: Region, work: Work): Promise<Pyramid> {
    const leaves = 2 ** region.height;
    const nodes = await this.#find(place, region, leaves);
    if (this.#built(region, nodes) === leaves) return new Pyramid(region, nodes);
    return new Pyramid(
      region,
      await this.#keep(place, region, await this.#grow(region, nodes, leaves, work)),
    );
  }

  /** Each tall level has its part of one slot. */
  #subtreePlace(level: number): Place {
    const lengths = Array.from({ length: level + 1 }, (_, depth) => {
      const { floor } = keptRegion(this.#algorithm, new Uint32Array(depth));
      return (2 ** (floor + 1) - 1) * this.#algorithm.info.n;
    });
    const length = lengths.pop();
    return {
      slot: SUBTREES_SLOT,
      offset: lengths.reduce((sum, bytes) => sum + TAG_BYTES + bytes, 0),
      length,
    };
  }

  async #kept(region: Region, leaf: number, work: Work): Promise<Glimpse> {
    const pyramid = await this.#pyramid(keptPlace(region), region, work);
    return { leaf, path: pyramid.path(leaf), root: pyramid.root };
  }

  async #branch(position: Uint32Array, level: number, work: Work): Promise<Branch> {
    const [leaf, region] = [position[level], keptRegion(this.#algorithm, position.slice(0, level))];
    const kept =
      level === 0 && this.#glimpse?.leaf === leaf ? this.#glimpse : await this.#kept(region, leaf, work);
    const low = region.floor
      ? (await this.#pyramid(this.#subtreePlace(level), regionBelow(region, leaf), work)).path(leaf)
      : [];
    return { path: concat([...low, ...kept.path]), root: kept.root };
  }

  /** Keeps a level's next tree as far along as its current one is spent. */
  async #buildAhead(index: bigint, end: bigint, level: number, work: Work): Promise<void> {
    const { span, start, above } = nextTree(this.#algorithm.info.levels, index, level);
    if (start >= end) return;
    const region = keptRegion(this.#algorithm, above);
    const size = jobSize(this.#algorithm, level, region.height, region.floor);
    const [jobs, signaturesLeft] = [2 ** region.height / size, start - index];
    // Rounded to the nearest, so that a job falls due between the boundaries of the trees below.
    const due = Number((BigInt(jobs) * (span - signaturesLeft + 1n) + span / 2n) / span);
    const nodes = await this.#find(keptPlace(region), region, due * size);
    const done = this.#built(region, nodes) / size;
    if (done >= due) return;
    // A key that starts late in a tree, or lost its cache, spreads what it owes over the signatures that are left.
    const leaves = (done + Math.ceil((jobs - done) / Number(signaturesLeft))) * size;
    const grown = await this.#grow(region, nodes, leaves, { ...work, onProgress: undefined });
    await this.#keep(keptPlace(region), region, grown);
  }

  async #materials(index: bigint, work: Work): Promise<Materials> {
    const position = positionOf(this.#algorithm.info.levels, index);
    const branchAt = (level: number) => this.#branch(position, level, work);
    const certificates = await this.#certificates.of(this.#seed, position, branchAt);
    return { position, path: (await branchAt(position.length - 1)).path, certificates };
  }

  async generate(seed: Uint8Array, index: bigint, work: Work) {
    const { levels, n } = this.#algorithm.info;
    const position = positionOf(levels, index);
    const total = levels.reduce((leaves, level) => leaves + 2 ** level.height, 0);
    const roots: Uint8Array[] = [];
    let before = 0;
    for (const [level, { height }] of levels.entries()) {
      const region = keptRegion(this.#algorithm, position.slice(0, level));
      const nodes = await this.#grow(region, NO_BYTES, 2 ** height, partOf(work, before, total));
      roots.push(this.#hold(keptPlace(region), region, nodes).subarray(-n));
      before += 2 ** height;
    }
    this.#prepared = true;
    return { root: roots[0], secret: new Uint8Array(seed), state: NO_BYTES };
  }

  async save(): Promise<void> {
    for (const { place, label, nodes } of this.#held.values()) await this.#cache.write(place, label, nodes);
  }

  async prepare(records: Records, work: Work): Promise<void> {
    if (this.#prepared) return;
    await this.#inTurn(work, async () => {
      if (this.#prepared) return;
      const record = await records.read();
      const { next, end } = record.range;
      if (next === end) return;
      const top = keptRegion(this.#algorithm, new Uint32Array());
      const [leaf] = positionOf(this.#algorithm.info.levels, next);
      this.#glimpse = this.#glimpse
        ? undefined
        : await glimpse(this.#algorithm, record, this.#store, top, leaf);
      if (!this.#glimpse) {
        if ((await this.#find(keptPlace(top), top, 1)).length === 0) await records.checkUsable();
        await this.#kept(top, leaf, work);
      }
      await this.#materials(next, work);
      this.#prepared = !this.#glimpse;
    });
  }

  claim({ range: { end } }: StatefulRecord, index: bigint): Reservation {
    return {
      seed: new Uint8Array(this.#seed),
      materials: (work) =>
        this.#inTurn(work, async () => {
          const materials = await this.#materials(index, work);
          for (let level = 1; level < materials.position.length; level++) {
            await this.#buildAhead(index, end, level, work);
          }
          return materials;
        }),
    };
  }
}
