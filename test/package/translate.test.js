// The rewrites that make the portable verifier's JavaScript faster must not change what it computes.

import fc from "fast-check";
import { expect, test } from "vitest";
import { tune } from "../../scripts/translate.js";

const words = Int32Array.from({ length: 64 }, (_, i) => i * i);
const evaluate = (code, a, b) =>
  new Function("a", "b", "A", "f", `var c;${code};return c`)(a, b, words, Math.clz32);

test.each([
  ["c=(a&15)<<28|(a&-16)>>>4;", "c=a<<28|a>>>4;"],
  ["c=a>>>0<b>>>0?a+1|0:a;", "c=a+(a>>>0<b>>>0)|0;"],
  ["a=(a&63)-32,c=A[a+64>>2];", "a=(a&63)-32,c=A[(a>>2)+16];"],
])("%s becomes %s, with the same value", (code, tuned) => {
  expect(tune(code)).toBe(tuned);
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (a, b) => evaluate(code, a, b) === evaluate(tuned, a, b)),
  );
});

test.each([
  "c=(a&7)<<28;",
  "c=(a&-32)>>>4;",
  "c=f(a&15)<<28;",
  "c=b+(a&-16)>>>4;",
  "c=(a&15)<<28-b;",
  "c=a==a>>>0<b>>>0?a+1|0:a;",
  "c=a>>>0<b>>>0?a+1|0:a^b;",
  "c=A[a+2>>2];",
])("%s stays as it is", (code) => {
  expect(tune(code)).toBe(code);
});
