// The numbers that wasm/verifier/src/lib.rs fixes. A bundler inlines them only from a file with no imports.

/** What `plan` returns, beside 0 and, for a malformed signature, 1. */
export const MALFORMED_KEY = 2;
export const NOT_BUILT = 3;

export const SPEC_BYTES = 40;
export const MAX_KEY = 1 << 12;
export const MAX_SIGNATURE = 1 << 17;
export const CHUNK_BYTES = 1 << 16;

/** Where a plan's prefix starts within it. */
export const PREFIX = 16 + SPEC_BYTES;

// Offsets in the window.
export const PLAN = SPEC_BYTES;
export const PLANNED_SPEC = PLAN + 16;
export const CHUNK = PLAN + PREFIX + 256;
export const KEY = CHUNK + CHUNK_BYTES;
export const SIGNATURE = KEY + MAX_KEY;
export const HASHER = SIGNATURE + MAX_SIGNATURE;
