// A tree's nodes, built on the pool.

import { type Algorithm, leafCost } from "../algorithms/algorithm.ts";
import type { Work } from "../types.ts";
import { secretly } from "../wasm/glue.ts";
import { jobSize, runLeaves, type Span } from "./leaves.ts";

/** The levels `floor` to `height` over the leaves from `first`, in the tree below the leaves `above`. */
export interface Region {
  above: Uint32Array;
  first: number;
  floor: number;
  height: number;
}

/** A taller tree keeps only its top 17 levels, which bounds it to 8 MiB, and rebuilds the small subtree in use. */
const KEPT_HEIGHT = 16;

/**
 * A job costs a hundredth of this to set up and wipe, so a small tree is not cut finer.
 * `jobSize` has no such bound, because stored caches hold half-built trees in its units.
 */
const LEAST_JOB_MS = 1;

/** What is kept of the tree below the leaves `above`. */
export function keptRegion({ info }: Algorithm, above: Uint32Array): Region {
  const { height } = info.levels[above.length];
  return { above, first: 0, floor: Math.max(0, height - KEPT_HEIGHT), height };
}

/** The subtree under a kept region that holds `leaf`. */
export const regionBelow = ({ above, floor }: Region, leaf: number): Region => ({
  above,
  first: (leaf >> floor) << floor,
  floor: 0,
  height: floor,
});

/** Where a pyramid has the node at `height` with this index in the whole tree. */
export const nodeNumber = ({ first, floor, height: top }: Region, height: number, index: number): number =>
  2 ** (top - floor + 1) - 2 ** (top - height + 1) + index - (first >> height);

/** A region's nodes, lowest level first. */
export class Pyramid {
  readonly region: Region;
  readonly nodes: Uint8Array;
  #n: number;

  constructor(region: Region, nodes: Uint8Array) {
    this.region = region;
    this.nodes = nodes;
    this.#n = nodes.length / (2 ** (region.height - region.floor + 1) - 1);
  }

  node(height: number, index: number): Uint8Array {
    const at = nodeNumber(this.region, height, index);
    return this.nodes.subarray(at * this.#n, (at + 1) * this.#n);
  }

  get root(): Uint8Array {
    return this.nodes.subarray(-this.#n);
  }

  /** This region's part of a leaf's authentication path. */
  path(leaf: number): Uint8Array[] {
    const { floor, height } = this.region;
    return Array.from({ length: height - floor }, (_, i) => this.node(floor + i, (leaf >> (floor + i)) ^ 1));
  }
}

/** The region's lowest nodes over a span of its leaves. */
export async function buildBase(
  algorithm: Algorithm,
  seed: Uint8Array,
  { above, floor, height }: Region,
  span: Span,
  work: Work,
): Promise<Uint8Array> {
  const { spec, info } = algorithm;
  const offset = (leaf: number) => ((leaf - span[0]) >> floor) * info.n;
  const base = new Uint8Array(offset(span[1]));
  const least = 2 ** Math.floor(Math.log2(LEAST_JOB_MS / leafCost(info, info.levels[above.length])));
  await runLeaves(
    algorithm,
    {
      level: above.length,
      spans: [span],
      size: Math.max(least, jobSize(algorithm, above.length, height, floor)),
      seed,
      job: (seed, first, count) => ({ call: "nodes", args: [spec, seed, above, first, count, floor] }),
      take: (nodes, first) => base.set(nodes, offset(first)),
    },
    work,
  );
  return base;
}

/** All of a region's nodes, from its lowest. */
export const raise = (
  { signer, spec }: Algorithm,
  seed: Uint8Array,
  { above, first, floor }: Region,
  base: Uint8Array,
): Uint8Array => secretly(signer, () => signer.pyramid(spec, seed, above, floor, first >> floor, base));

/** Reports progress in leaves. */
export async function buildPyramid(
  algorithm: Algorithm,
  seed: Uint8Array,
  region: Region,
  work: Work,
): Promise<Pyramid> {
  const { first, height } = region;
  const base = await buildBase(algorithm, seed, region, [first, first + 2 ** height], work);
  return new Pyramid(region, raise(algorithm, seed, region, base));
}
