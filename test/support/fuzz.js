// The pass is seeded. MERKLESIG_FUZZ=<runs> makes a longer one with a fresh seed, and prints each test's count of inputs.

import fc from "fast-check";
import { expect } from "vitest";

export const FRESH = !!process.env.MERKLESIG_FUZZ;
export const RUNS = Number(process.env.MERKLESIG_FUZZ || 400);
export const LONG = { timeout: 86_400_000 };

export function tally(inputs) {
  if (FRESH) console.log(`${inputs} inputs: ${expect.getState().currentTestName}`);
}

/** Checks a property on `share` times the usual number of inputs. */
export async function fuzz(share, ...parts) {
  const numRuns = Math.ceil(RUNS * share);
  await fc.assert(fc.asyncProperty(...parts), { numRuns, seed: FRESH ? undefined : 1 });
  tally(numRuns);
}
