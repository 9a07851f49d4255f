/** What every implementation, ours included, looks like to the benchmark. Also runs in a browser. */

/**
 * @typedef {{ algorithm: string, bytes: Uint8Array, spki?: boolean }} PublicKey `spki`: the bytes are DER, not raw.
 * @typedef {{ message: Uint8Array, signature: Uint8Array }} Signed
 *
 * @typedef {object} Peer Each `ms` is the time of the whole call, by the peer's own clock.
 * @property {(algorithm: string) => Promise<{ ms: number, publicKey: PublicKey }>} keygen Replaces the signing key.
 * @property {(algorithm: string, messages: Uint8Array[]) => Promise<{ ms: number, signatures: Uint8Array[] }>} sign
 * @property {(publicKey: PublicKey, signed: Signed[]) => Promise<{ ms: number, valid: boolean[] }>} verify
 * @property {() => unknown} [close]
 *
 * @typedef {object} Library One algorithm of a JavaScript library, with whatever it can set up beforehand.
 * @property {() => any} keygen Gives the library's own key pair.
 * @property {(pair: any) => Uint8Array} publicBytes
 * @property {(pair: any, message: Uint8Array) => Uint8Array | Promise<Uint8Array>} sign
 * @property {(bytes: Uint8Array) => (signed: Signed) => boolean | Promise<boolean>} verifier
 */

/** @type {<T, R>(inputs: T[], step: (input: T) => R | Promise<R>) => Promise<{ ms: number, results: R[] }>} */
async function timeEach(inputs, step) {
  const results = [];
  const start = performance.now();
  for (const input of inputs) results.push(await step(input));
  return { ms: performance.now() - start, results };
}

/** @type {(load: (algorithm: string) => Library | Promise<Library>) => Peer} */
export function localPeer(load) {
  /** @type {Record<string, Library>} */
  const loaded = {};
  const library = async (/** @type {string} */ algorithm) => (loaded[algorithm] ??= await load(algorithm));
  /** @type {unknown} */
  let pair;
  return {
    async keygen(algorithm) {
      const { keygen, publicBytes } = await library(algorithm);
      const { ms, results } = await timeEach([0], keygen);
      pair = results[0];
      return { ms, publicKey: { algorithm, bytes: publicBytes(pair) } };
    },
    async sign(algorithm, messages) {
      const { sign } = await library(algorithm);
      const { ms, results } = await timeEach(messages, (message) => sign(pair, message));
      return { ms, signatures: results };
    },
    async verify({ algorithm, bytes }, signed) {
      const { ms, results } = await timeEach(signed, (await library(algorithm)).verifier(bytes));
      return { ms, valid: results };
    },
  };
}
