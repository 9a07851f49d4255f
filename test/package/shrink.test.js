// The build step that gives a thin verifier's stack frames fixed addresses.

import { expect, test } from "vitest";
import { shrink } from "../../scripts/shrink.js";

const frame = (bytes) => `(global.set $sp (i32.sub (global.get $sp) (i32.const ${bytes}) ))`;
const moduleOf = (first, second) =>
  [
    "(module",
    " (global $sp (mut i32) (i32.const 4096))",
    ` (func $a ${first})`,
    ` (func $b ${second})`,
    ")",
  ].join("\n");

test("frames get addresses that do not overlap", () => {
  const text = shrink(moduleOf(`${frame(64)} (call $b)`, frame(16)), []);
  expect(text.match(/\(drop .*?\)/g)).toEqual(["(drop (i32.const 1024)", "(drop (i32.const 1088)"]);
});

test.each([
  ["recursion", "(call $a)", "", /recurse/],
  ["mutual recursion", "(call $b)", "(call $a)", /recurse/],
  ["an indirect call", "(call_indirect (i32.const 1))", "", /recurse/],
  ["frames past the stack", frame(2048), frame(2048), /bytes of stack/],
  ["an unknown use of the stack pointer", "(drop (global.get $sp))", "", /not known/],
])("%s stops the build", (_, first, second, message) => {
  expect(() => shrink(moduleOf(first, second), [])).toThrow(message);
});
