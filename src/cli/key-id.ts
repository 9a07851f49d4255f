import { nodeCrypto } from "../platform/node/builtins.ts";
import type { PublicKey } from "../types.ts";

/** The start of the raw key's SHA-256: for telling keys apart by eye, and too short to authenticate one. */
export const keyId = ({ bytes }: PublicKey) =>
  nodeCrypto().createHash("sha256").update(bytes).digest("hex").slice(0, 16);
