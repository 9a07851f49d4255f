/** The floor: the compressions that the model counts, at the speed of the bare kernel in this run. */
import { algorithmInfo } from "merklesig";
import { hashCounts } from "merklesig/model";
import { timed, warm } from "./measure.js";
import { bundle } from "./project.js";

/** @import { Contender } from "./measure.js" */
/** @typedef {import("merklesig/model").Counts} Counts */

const KERNELS = /** @type {const} */ (["sha256", "sha512", "keccak", "haraka"]);
/** The core's numbers for them. */
const FUNCTIONS = [1, 3, 12, 14];
const LANES = 4;
/** Short calls, because V8 optimises a function between calls and not during one. */
const PER_CALL = 1000;

const { standardCatalog } = await import(
  await bundle(`export { standardCatalog } from "../src/algorithms/catalog.ts";`)
);
/** Haraka lives in a module of its own. */
const [standard, haraka] = await Promise.all(
  ["SLH-DSA-SHA2-128s", "SPHINCS+-Haraka-128s-simple"].map(standardCatalog),
);

/** The time of one compression, with every lane busy. */
const kernels = FUNCTIONS.map((id, i) =>
  warm(async (calls) => {
    const { signer } = KERNELS[i] === "haraka" ? haraka : standard;
    const { ms } = await timed(() => {
      for (let call = 0; call < calls; call++) signer.kernel(id, LANES, PER_CALL);
    });
    return ms;
  }),
);

/** @type {(work: (kernel: (typeof KERNELS)[number]) => number) => Contender} */
const costOf = (work) => async () => {
  let ms = 0;
  for (const [id, kernel] of KERNELS.entries())
    if (work(kernel) > 0) ms += (work(kernel) * (await kernels[id]()).ms) / (LANES * PER_CALL);
  return { ms };
};

/**
 * The `floor` contender. Signing includes the signer's check of its own result.
 * @type {(algorithm: string, operation: string, effort?: number) => { floor: Contender }}
 */
export function floor(algorithm, operation, effort) {
  const info = algorithmInfo(algorithm);
  const { sign, verify, lowerTrees } = hashCounts(info, { effort });
  // A stateful key is made with the first tree of every level, so that its first signature does not wait.
  const keygen = (info.stateful ? info.levels.map((level) => [level]) : [info.levels]).map(
    (levels) => hashCounts({ ...info, levels }).keygen,
  );
  const parts = { keygen, sign: [sign, lowerTrees, verify], verify: [verify] }[operation] ?? [];
  return { floor: costOf((kernel) => parts.reduce((sum, counts) => sum + counts[kernel], 0)) };
}

/**
 * The compressions of one set's signature over another's, checks included. Each counts for its kernel's time, since the
 * larger SHA-2 sets mix SHA-256 with SHA-512 in different shares.
 * @type {(...algorithms: [string, string]) => Promise<number>}
 */
export async function signingRatio(...algorithms) {
  const counts = algorithms.map((algorithm) => hashCounts(algorithmInfo(algorithm)));
  const costs = [0, 0];
  for (const [id, kernel] of KERNELS.entries()) {
    if (counts[0].sign[kernel] === 0) continue;
    const { ms } = await kernels[id]();
    for (const [i, { sign, verify }] of counts.entries()) costs[i] += ms * (sign[kernel] + verify[kernel]);
  }
  return costs[0] / costs[1];
}
