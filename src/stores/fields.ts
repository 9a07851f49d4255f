/** A field is a 4-byte big-endian length, then that many bytes. Records and traversal states are made of them. */
import { keyDamaged } from "./errors.ts";

export const view = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const textField = (value: string | bigint): Uint8Array => new TextEncoder().encode(`${value}`);
export const textOf = (field: Uint8Array): string => new TextDecoder().decode(field);

/** A field of decimal digits, or -1 for any other. The largest index, 2^200, has 61. */
export function indexOf(field: Uint8Array): bigint {
  const digits = textOf(field);
  return /^\d{1,61}$/.test(digits) ? BigInt(digits) : -1n;
}

export function joinFields(prefix: number[], fields: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(fields.reduce((sum, field) => sum + 4 + field.length, prefix.length));
  bytes.set(prefix);
  let at = prefix.length;
  for (const field of fields) {
    view(bytes).setUint32(at, field.length);
    bytes.set(field, at + 4);
    at += 4 + field.length;
  }
  return bytes;
}

/** Copies of the first `count` fields, and a view of what follows them. */
export function splitFields(bytes: Uint8Array, count: number, where: string): [Uint8Array[], Uint8Array] {
  const fields = [];
  let rest = bytes;
  while (fields.length < count) {
    const end = rest.length < 4 ? Infinity : 4 + view(rest).getUint32(0);
    if (end > rest.length) throw keyDamaged(where, "a field runs past the end of the record");
    fields.push(new Uint8Array(rest.subarray(4, end)));
    rest = rest.subarray(end);
  }
  return [fields, rest];
}
