export const NO_BYTES: Uint8Array = /* @__PURE__ */ new Uint8Array();

export function totalLength(parts: readonly ArrayLike<number>[]): number {
  let length = 0;
  for (const part of parts) length += part.length;
  return length;
}

export function concat(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(totalLength(parts));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

/** Takes the same time wherever the first difference is. */
export const equal = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.reduce((difference, byte, i) => difference | (byte ^ b[i]), 0) === 0;

export function wipe(...secrets: Uint8Array[]): void {
  for (const secret of secrets) secret.fill(0);
}
