/** Key generation, signing and verification as contenders, for any peer. Whatever is timed is also checked. */
import { ok } from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { algorithmInfo, verify } from "merklesig";
import { divided, warm } from "./measure.js";
import { throwawayKey } from "./peers/javascript.js";

/** @import { Contender } from "./measure.js" */
/** @import { Peer, PublicKey, Signed } from "./peers/peer.js" */
/** @typedef {{ publicKey: PublicKey, signed: Signed[] }} Fixture */

/** Not a Buffer, which would reach a browser as JSON. */
const randomMessage = (size = 32) => new Uint8Array(randomBytes(size));

/** @type {(count: number, size?: number) => Uint8Array[]} */
export const randomMessages = (count, size) => Array.from({ length: count }, () => randomMessage(size));

/** A stateful key's cost varies with its index, so a sample takes up to an eighth of a key of height 10. */
const MOST_SIGNATURES = 128;

/** The algorithms on which each peer's own key has made a signature that we accept. @type {Map<Peer, string[]>} */
const proven = new Map();

/** @type {(peer: Peer, publicKey: PublicKey, messages: Uint8Array[]) => Promise<number>} */
async function signChecked(peer, publicKey, messages) {
  const { ms, signatures } = await peer.sign(publicKey.algorithm, messages);
  for (const [i, message] of messages.entries())
    ok(await verify(publicKey, message, signatures[i]), "A contender made an invalid signature");
  proven.set(peer, [...(proven.get(peer) ?? []), publicKey.algorithm]);
  return ms;
}

/** @type {(peer: Peer, algorithm: string) => Contender} */
export const generating = (peer, algorithm) =>
  warm(async (count) => {
    let total = 0;
    for (let i = 0; i < count; i++) {
      const { ms, publicKey } = await peer.keygen(algorithm);
      if (!proven.get(peer)?.includes(algorithm)) await signChecked(peer, publicKey, randomMessages(1));
      total += ms;
    }
    return total;
  });

/** @type {(peer: Peer, algorithm: string, size?: number) => Promise<Contender>} */
export async function signing(peer, algorithm, size) {
  const { signatures, stateful, levels } = algorithmInfo(algorithm);
  // liboqs cannot sign at a key's last index.
  const capacity = Number(signatures ?? Infinity) - 1;
  // A multi-level key signs a whole lowest tree at a time, or the median would leave out the building of the next.
  const unit = stateful && levels.length > 1 ? 2 ** levels[levels.length - 1].height : 1;
  let { publicKey } = await peer.keygen(algorithm);
  let used = 0;
  const sign = async (/** @type {number} */ units) => {
    const count = units * unit;
    used += count;
    if (used > capacity) [{ publicKey }, used] = [await peer.keygen(algorithm), count];
    return signChecked(peer, publicKey, randomMessages(count, size));
  };
  return divided(warm(sign, Math.ceil(Math.min(MOST_SIGNATURES, capacity) / unit)), unit);
}

/**
 * Fresh signatures for every verifier of a row: as many as half a second makes, since cost varies with the digits.
 * @type {(algorithm: string, options?: { size?: number, effort?: number, most?: number }) => Promise<Fixture>}
 */
export async function fixture(algorithm, { size = 32, most = 64, ...options } = {}) {
  const key = await throwawayKey(algorithm);
  const count = Math.min(most, Number(algorithmInfo(algorithm).signatures ?? most));
  const signed = [];
  for (const end = performance.now() + 500; signed.length < count && performance.now() < end; ) {
    const message = randomMessage(size);
    signed.push({ message, signature: await key.sign(message, options) });
  }
  return { publicKey: key.publicKey, signed };
}

/** @type {<T>(items: T[], count: number, first?: number) => T[]} */
export const cycle = (items, count, first = 0) =>
  Array.from({ length: count }, (_, i) => items[(first + i) % items.length]);

/** @type {(peer: Peer, fixture: Fixture) => Promise<Contender>} */
export async function verifying(peer, { publicKey, signed }) {
  // A sample's messages all cross to the peer at once.
  const most = Math.min(256, Math.ceil(4e6 / signed[0].message.length));
  const forged = { message: randomMessage(), signature: signed[0].signature };
  ok(!(await peer.verify(publicKey, [forged])).valid[0], "A contender accepted a forgery");
  let done = 0;
  return warm(async (count) => {
    const { ms, valid } = await peer.verify(publicKey, cycle(signed, count, done));
    done += count;
    ok(valid.length === count && valid.every(Boolean), "A contender refused a valid signature");
    return ms;
  }, most);
}

/** @type {<T>(peers: Record<string, T>, enter: (peer: T) => Contender | Promise<Contender>) => Promise<Record<string, Contender>>} */
export async function enterAll(peers, enter) {
  /** @type {Record<string, Contender>} */
  const contenders = {};
  for (const [name, peer] of Object.entries(peers)) contenders[name] = await enter(peer);
  return contenders;
}

/** @type {Record<string, (peers: Record<string, Peer>, algorithm: string, size?: number) => Promise<Record<string, Contender>>>} */
export const OPERATIONS = {
  // Signing comes first because it proves the keys, which key generation would otherwise sign for.
  sign: (peers, algorithm, size) => enterAll(peers, (peer) => signing(peer, algorithm, size)),
  keygen: (peers, algorithm) => enterAll(peers, (peer) => generating(peer, algorithm)),
  async verify(peers, algorithm, size) {
    const inputs = await fixture(algorithm, { size });
    return enterAll(peers, (peer) => verifying(peer, inputs));
  },
};
