import { lookUp, unknownAlgorithm } from "../algorithms/lookup.ts";
import type { Named, Parser } from "../algorithms/names.ts";
import { concat, NO_BYTES } from "../bytes.ts";
import { checkBytes, checkOptions, isBytes, isPending } from "../check.ts";
import type { MerklesigError } from "../errors.ts";
import { digest } from "../message/digest.ts";
import { type Source, snapshot, toSource } from "../message/source.ts";
import type { Message, PublicKey, VerifyOptions } from "../types.ts";
import { type Core, check, type Plan, plan, planned, plannedSpec } from "../wasm/window.ts";
import { admit, separate } from "./claim.ts";
import { FRAMING_OPTIONS, type Framing, frame } from "./framing.ts";

/** How an entry point reads names, and which module checks each. A promise stands for one that must be fetched. */
export interface Verifiers {
  parse: Parser;
  core(named: Named): Core | Promise<Core>;
}

/** A well-formed signature with its message hashed. */
export interface Digested {
  core: Core;
  /** The whole spec, as the key and the signature give it. */
  spec: Uint8Array;
  key: Uint8Array;
  signature: Uint8Array;
  counter: Uint8Array;
  digest: Uint8Array;
  /** Whether the core still holds the key and the signature. */
  loaded?: boolean;
}

export const NO_FRAMING: Framing = { header: NO_BYTES };

/** The digest that stands in for a pre-hashed message; any other message as it is. */
export const preHashed = (
  core: Core,
  { preHash }: Framing,
  source: Source,
  signal?: AbortSignal,
): Source | Promise<Source> =>
  preHash ? digest(core, { ...preHash, prefix: NO_BYTES, suffix: NO_BYTES }, source, signal) : source;

/** A copy of a plan, for the message with more bytes before and after it. */
export const around = (plan: Plan, before: Uint8Array, after: Uint8Array): Plan => ({
  ...plan,
  prefix: concat([plan.prefix, before]),
  suffix: concat([plan.suffix, after]),
});

export interface Request {
  publicKey: PublicKey;
  message: Message;
  signature: Uint8Array;
  options?: VerifyOptions;
  /** FIPS 205's internal interface, which frames nothing. */
  internal?: boolean;
  signal?: AbortSignal;
}

/** No key, signature or context is this long, so nothing longer need be copied to be refused. */
const own = <T>(value: T): T => (isBytes(value) ? (new Uint8Array(value.subarray(0, 1 << 18)) as T) : value);

/** A request that has to wait, with its own copies of all but the message. */
export const withOwnBytes = (request: Request): Request => ({
  ...request,
  publicKey: { algorithm: request.publicKey?.algorithm, bytes: own(request.publicKey?.bytes) },
  signature: own(request.signature),
  options: request.options && { ...request.options, context: own(request.options.context) },
});

/**
 * Hashes the message, and gives the result to `use`, which must keep none of it; `undefined` for a malformed
 * signature. The caller's bytes are read before the first `await`, and are copied only if there is one.
 */
export async function withDigest<T>(
  verifiers: Verifiers,
  request: Request,
  use: (digested: Digested) => T,
): Promise<T | undefined> {
  const { algorithm, bytes } = request.publicKey ?? {};
  const named = lookUp(algorithm, verifiers.parse);
  const framed = named.framed && !request.internal;
  checkOptions(request.options, framed ? FRAMING_OPTIONS : []);
  const core = verifiers.core(named);
  if (isPending(core)) {
    const held = {
      ...withOwnBytes(request),
      message: snapshot(request.message) as Message,
    };
    const loaded = await core;
    return withDigest({ ...verifiers, core: () => loaded }, held, use);
  }
  const framing = framed ? frame(named, request.options) : NO_FRAMING;
  const [signature, counter] = separate(named, checkBytes(request.signature, "signature"));
  const source = toSource(request.message);
  try {
    if (!admit(core, named, { algorithm, bytes }, signature)) return;
  } catch (error) {
    // Every real set is in this build.
    throw (error as MerklesigError).code === "UNSUPPORTED_ALGORITHM" ? unknownAlgorithm(algorithm) : error;
  }
  const [spec, whole] = [plannedSpec(core), around(planned(core), framing.header, counter)];
  const hashed = (message: Source) => digest(core, whole, message, request.signal);
  const message = preHashed(core, framing, source, request.signal);
  const hash = isPending(message) ? message.then(hashed) : hashed(message);
  if (!isPending(hash))
    return use({ core, spec, key: bytes, signature, counter, digest: hash, loaded: true });
  return use({
    core,
    spec,
    key: own(bytes),
    signature: own(signature),
    counter: own(counter),
    digest: await hash,
  });
}

export const isValid = ({ core, spec, key, signature, digest, loaded }: Omit<Digested, "counter">): boolean =>
  (loaded || plan(core, spec, key, signature) === 0) && check(core, key, signature, digest);

export const verifyWith = async (verifiers: Verifiers, request: Request): Promise<boolean> =>
  (await withDigest(verifiers, request, isValid)) ?? false;
