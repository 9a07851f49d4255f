import { importPublicKey } from "../formats/public-key.ts";
import type { PublicKey } from "../types.ts";
import { about } from "./failure.ts";
import { readKeyFile } from "./input.ts";

export function readPublicKey(
  path: string,
  algorithm?: string,
  bytes = readKeyFile(path, ".pub"),
): PublicKey {
  try {
    return importPublicKey(bytes, algorithm === undefined ? {} : { algorithm });
  } catch (error) {
    throw about(path, error);
  }
}
