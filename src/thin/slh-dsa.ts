// As `thinVerifier`, with FIPS 205's framing. A name here gives the whole set, and there is no rapid counter.

import compile from "thin.wasm";
import { parseSlhDsa } from "../algorithms/names.ts";
import { checkBytes, checkOptions, toBytes } from "../check.ts";
import { accepted, notCovered } from "../verify/claim.ts";
import { FRAMING_OPTIONS, frame } from "../verify/framing.ts";
import { CHUNK } from "../wasm/layout.ts";
import { type Core, instantiate, plan, view } from "../wasm/window.ts";
import { checkMessage, withDigest } from "./message.ts";
import type { ThinVerify } from "./verifier.ts";

let core: Core;

export const verify: ThinVerify = async (publicKey, message, signature, options) => {
  const named = parseSlhDsa(publicKey?.algorithm) ?? notCovered();
  core ??= instantiate(compile);
  checkOptions(options, FRAMING_OPTIONS);
  const { header, preHash } = frame(named, options);
  const bytes = toBytes(message, "message");
  // A pre-hash works if it is one of the functions that the sets themselves use.
  if (preHash && !core.start(preHash.function)) notCovered();
  return (
    accepted(plan(core, named.spec, publicKey.bytes, checkBytes(signature, "signature")), publicKey) &&
    (preHash
      ? withDigest(core, preHash, [bytes], () =>
          checkMessage(core, [header, view(core).slice(CHUNK, CHUNK + preHash.length)]),
        )
      : checkMessage(core, [header, bytes]))
  );
};
