// The traversals of all of a key's levels: each level's current tree, and the tree after it, which grows by a leaf
// whenever the current one spends a leaf. wasm/core/src/tree/traversal does the work on each tree.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { NO_BYTES, wipe } from "../bytes.ts";
import type { Work } from "../types.ts";
import { secretly } from "../wasm/glue.ts";
import type { Branch } from "./certificates.ts";
import { jobSize, leavesIn, partOf, runLeaves, type Span } from "./leaves.ts";
import { nextTree, positionOf } from "./position.ts";
import { type Mode, type State, stateDamaged } from "./state.ts";

/** The leaves that one part of the state lacks. */
interface Gap {
  part: number;
  above: Uint32Array;
  tree: Uint8Array;
  spans: Span[];
}

/** How to reach an index without stepping to it. */
export interface Leap {
  index: bigint;
  gaps: Gap[];
  leaves: number;
}

/** The subtrees that make up the part of a subtree before `limit`. */
function clip([first, end]: Span, limit: number): Span[] {
  if (end <= limit) return [[first, end]];
  if (first >= limit) return [];
  const middle = (first + end) / 2;
  return [...clip([first, middle], limit), ...clip([middle, end], limit)];
}

/** Works in place, on a state with two parts for each level, and on a forward-secure seed. */
export class Forest {
  #algorithm: Algorithm;
  #mode: Mode;
  readonly seed: Uint8Array;
  readonly state: State;

  constructor(algorithm: Algorithm, mode: Mode, seed: Uint8Array, state: State) {
    this.#algorithm = algorithm;
    this.#mode = mode;
    this.seed = seed;
    this.state = state;
  }

  #replace(part: number, tree: Uint8Array): void {
    wipe(this.state.parts[part]);
    this.state.parts[part] = tree;
  }

  /** A part's tree, or one that knows nothing if the part is empty. */
  #tree(level: number, part = NO_BYTES): Uint8Array {
    if (part.length > 0) return part;
    const { signer, spec, info } = this.#algorithm;
    const { traversal, forwardSecure } = this.#mode;
    const seedBytes = forwardSecure ? signer.forward_state_bytes(spec, new Uint8Array(info.seedBytes)) : 0;
    return signer.traversal_new(info.n, info.levels[level].height, traversal === "balanced", seedBytes);
  }

  /** For each level, from the top. */
  branches(): Branch[] {
    const { signer, info } = this.#algorithm;
    return info.levels.map(({ height }, level) => {
      const nodes = secretly(signer, () => signer.traversal_path_and_root(this.state.parts[2 * level]));
      if (nodes?.length !== (height + 1) * info.n) throw stateDamaged();
      return { path: nodes.subarray(0, -info.n), root: nodes.subarray(-info.n) };
    });
  }

  /** Spends the index, and returns the seed that it signs with. */
  step(): Uint8Array {
    const { signer, spec, info } = this.#algorithm;
    const { parts } = this.state;
    const index = this.state.index++;
    const position = positionOf(info.levels, index);
    return secretly(signer, () => {
      const seed = this.#mode.forwardSecure
        ? signer.forward_spend(spec, this.seed)
        : new Uint8Array(this.seed);
      for (let level = position.length - 1; level >= 0; level--) {
        const [current, next, leaf] = [2 * level, 2 * level + 1, position[level]];
        const { start, above } = nextTree(info.levels, index, level);
        const follows = start < (info.signatures as bigint);
        if (follows) {
          const tree = this.#tree(level, parts[next]);
          const gathered = signer.traversal_gather(spec, seed, above, tree, leaf, 1);
          parts[next] = signer.traversal_absorb(spec, seed, above, tree, gathered);
        }
        if (leaf + 1 < 2 ** info.levels[level].height) {
          this.#replace(current, signer.traversal_step(spec, seed, position.slice(0, level), parts[current]));
          break;
        }
        if (follows)
          [parts[current], parts[next]] = [signer.traversal_settle(spec, seed, above, parts[next]), NO_BYTES];
      }
      return seed;
    });
  }

  /** Plans the way to `index`, which uses every node that the state has. */
  plan(index: bigint): Leap {
    const { signer, info } = this.#algorithm;
    const { index: from, parts } = this.state;
    const [position, gaps] = [positionOf(info.levels, index), [] as Gap[]];
    const add = (
      part: number,
      above: Uint32Array,
      old: Uint8Array | undefined,
      leaf: number,
      limit: number,
    ) => {
      const tree = secretly(signer, () => signer.traversal_aim(this.#tree(above.length, old), leaf));
      const edges = signer.traversal_missing(tree);
      const spans = Array.from(
        { length: edges.length / 2 },
        (_, i): Span => [edges[2 * i], edges[2 * i + 1]],
      );
      gaps.push({ part, above, tree, spans: spans.flatMap((span) => clip(span, limit)) });
    };
    for (const [level, leaf] of position.entries()) {
      const { span, start, above } = nextTree(info.levels, index, level);
      const treesOn = Number(index / span - from / span);
      const [current, next] = parts.slice(2 * level);
      if (treesOn === 0 && current.length > 0 && positionOf(info.levels, from)[level] === leaf) continue;
      add(2 * level, position.slice(0, level), [current, next][treesOn], leaf, Infinity);
      if (start < (info.signatures as bigint)) add(2 * level + 1, above, [next][treesOn], 0, leaf);
    }
    return { index, gaps, leaves: leavesIn(gaps.flatMap((gap) => gap.spans)) };
  }

  /** Computes a plan's leaves on the pool, with progress. */
  async leap({ index, gaps, leaves }: Leap, work: Work): Promise<void> {
    const { signer, spec, info } = this.#algorithm;
    const at = this.#mode.forwardSecure ? Number(this.state.index) : undefined;
    let before = 0;
    for (const gap of gaps) {
      const { above, spans } = gap;
      const level = above.length;
      let { tree } = gap;
      await runLeaves(
        this.#algorithm,
        {
          level,
          spans,
          size: jobSize(this.#algorithm, level, info.levels[level].height),
          seed: this.seed,
          at,
          job: (seed, first, count) => ({
            call: "traversal_gather",
            args: [spec, seed, above, gap.tree, first, count],
          }),
          take: (gathered) => {
            tree = secretly(signer, () => signer.traversal_absorb(spec, this.seed, above, tree, gathered));
          },
        },
        partOf(work, before, leaves),
      );
      before += leavesIn(spans);
      secretly(signer, () => {
        if (at !== undefined) signer.forward_skip(spec, this.seed, Number(index) - at);
        this.#replace(gap.part, gap.part % 2 ? tree : signer.traversal_settle(spec, this.seed, above, tree));
      });
    }
    this.state.index = index;
  }

  wipe(): void {
    wipe(this.seed, ...this.state.parts);
  }
}
