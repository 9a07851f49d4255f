// What a thin verifier's module can lose that no compiler flag takes from it. This works on binaryen's text.

/** wasm-opt's `--low-memory-unused` counts on nothing lying below this. */
const FIRST_FRAME = 1024;

/** The start of a stack frame, with its size; the start of a write to the stack pointer; and the stack's end. */
const FRAME = /\(i32\.(?:sub|add)\s+\(global\.get \S+\)\s+\(i32\.const -?(\d+)\)\s+\)/g;
const MOVE_STACK = /\(global\.set \S+/g;
const STACK = /\(global \S+ \(mut i32\) \(i32\.const (\d+)\)/;

/** Throws unless the functions can be put in an order where none calls itself or a later one. @param {string} text */
function refuseRecursion(text) {
  const [, ...bodies] = text.split(/^ \(func /m);
  const calls = new Map(
    bodies.map((body) => [body.split(/\s/)[0], body.match(/(?<=\(call )[^\s)]+/g) ?? []]),
  );
  while (calls.size > 0) {
    const next = [...calls].find(([, callees]) => !callees.some((callee) => calls.has(callee)));
    if (!next || text.includes("call_indirect"))
      throw new Error("A thin verifier's functions may not recurse");
    calls.delete(next[0]);
  }
}

/**
 * Without recursion, each stack frame can have one fixed address. Its pointers are then constants, which
 * wasm-opt carries into the functions that they are passed to. The stack must come first in memory.
 * @param {string} text
 */
function fixFrames(text) {
  refuseRecursion(text);
  let next = FIRST_FRAME;
  const fixed = text.replace(MOVE_STACK, "(drop").replace(FRAME, (_, bytes) => {
    next += Number(bytes);
    return `(i32.const ${next - bytes})`;
  });
  if (fixed.includes("(global.get")) throw new Error("A stack frame has a form that is not known here");
  if (!(next <= Number(STACK.exec(text)?.[1]))) throw new Error(`The frames need ${next} bytes of stack`);
  return fixed;
}

/** A load's or a store's alignment is only a hint, and the lowest is the byte that compresses best. */
const unalign = (/** @type {string} */ text) =>
  text.replace(/(\(\w+\.(?:load|store)\w*(?: offset=\d+)?)(?: align=\d+)?/g, "$1 align=1");

/**
 * @param {string} text a module
 * @param {string[]} exports those to keep, each under its first letter
 */
export const shrink = (text, exports) =>
  unalign(fixFrames(text)).replace(/\(export "(\w+)" (\(.*?\))\)/g, (_, name, what) =>
    exports.includes(name) ? `(export "${name[0]}" ${what})` : "",
  );
