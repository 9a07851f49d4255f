import { NO_BYTES } from "../../bytes.ts";
import { toBytes } from "../../check.ts";
import { digest } from "../../message/digest.ts";
import { signerCore } from "../../wasm/signer.ts";

const PLAN = { function: 1, length: 32, prefix: NO_BYTES, suffix: NO_BYTES };

/** In hex. A signer has the core at hand, and `node:crypto` takes longer to load than a signature does to make. */
export const sha256 = (data: Uint8Array | string): string =>
  Buffer.from(digest(signerCore().core, PLAN, toBytes(data, "data")) as Uint8Array).toString("hex");
