// A thin verifier loads the key and the signature into its core before it waits for anything, so they need no copy.

import compile from "thin.wasm";
import type { Parser } from "../algorithms/names.ts";
import { checkBytes, checkOptions, toBytes } from "../check.ts";
import type { PublicKey, VerifyOptions } from "../types.ts";
import { admit, notCovered, separate } from "../verify/claim.ts";
import { type Core, instantiate } from "../wasm/window.ts";
import { checkMessage } from "./message.ts";

/** Resolves to whether the signature is valid. Rejects if the key is malformed, or not one that this verifier covers. */
export type ThinVerify = (
  publicKey: PublicKey,
  message: Uint8Array | string,
  signature: Uint8Array,
  options?: VerifyOptions,
) => Promise<boolean>;

let core: Core;

/** For a family that takes no options. @internal */
export const thinVerifier =
  (parse: Parser): ThinVerify =>
  async (publicKey, message, signature, options) => {
    const named = parse(publicKey?.algorithm) ?? notCovered();
    core ??= instantiate(compile);
    checkOptions(options, []);
    const bytes = toBytes(message, "message");
    const [standard, counter] = separate(named, checkBytes(signature, "signature"));
    return admit(core, named, publicKey, standard) && checkMessage(core, [bytes, counter]);
  };
