import { parseLms } from "../algorithms/names.ts";
import { type ThinVerify, thinVerifier } from "./verifier.ts";

export const verify: ThinVerify = /* @__PURE__ */ thinVerifier(parseLms);
