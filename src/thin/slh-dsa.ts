// As `thinVerifier`, with FIPS 205's framing. A name here gives the whole set, and there is no rapid counter.

import compile from "thin.wasm";
import { parseSlhDsa } from "../algorithms/names.ts";
import { checkBytes, checkOptions, toBytes } from "../check.ts";
import { accepted, notCovered } from "../verify/claim.ts";
import { FRAMING_OPTIONS, frame } from "../verify/framing.ts";
import { type Core, finish, instantiate, plan, update } from "../wasm/window.ts";
import type { ThinVerify } from "./verifier.ts";

let core: Core;

export const verify: ThinVerify = async (publicKey, message, signature, options) => {
  const named = parseSlhDsa(publicKey?.algorithm) ?? notCovered();
  core ??= instantiate(compile);
  checkOptions(options, FRAMING_OPTIONS);
  const { header, preHash } = frame(named, options);
  let bytes = toBytes(message, "message");
  if (preHash) {
    // A pre-hash works if it is one of the functions that the sets themselves use.
    if (!core.start(preHash.function)) notCovered();
    update(core, [bytes]);
    bytes = finish(core, preHash.length);
  }
  if (!accepted(plan(core, named.spec, publicKey.bytes, checkBytes(signature, "signature")), publicKey))
    return false;
  update(core, [header, bytes]);
  return !!core.check(publicKey.bytes.length, signature.length);
};
