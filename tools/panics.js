// Makes each panic of a release a plain trap, which shows the crash page just the same.
//
// That leaves out the code which words a panic's message. A development build still has it.

import binaryen from "binaryen";

/** The standard library's ways into a panic. None of them returns. */
const PANICS =
  /^(core|alloc|std)\[\w+\]::.*::(panic|panic_\w+|begin_panic|\w+_fail|\w+_failed|capacity_overflow|handle_error)(::<.*>)?$/;

/**
 * @param {Buffer<ArrayBuffer>} wasm a module that still has its functions' names
 * @returns {Buffer<ArrayBuffer>} the module without its panics, and without those names
 */
export function withoutPanics(wasm) {
  const module = binaryen.readBinary(wasm);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    module.getFunctionByIndex(index),
  );
  const panics = functions.filter((one) => PANICS.test(binaryen.getFunctionInfo(one).name));
  // @ts-expect-error Binaryen's types put `Function` on a module, and its code does not
  for (const panic of panics) binaryen.Function.setBody(panic, module.unreachable());

  // Only the traps are inlined. Then whatever led up to them is found to be unused.
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setAlwaysInlineMaxSize(2);
  binaryen.setOneCallerInlineMaxSize(0);
  binaryen.setFlexibleInlineMaxSize(0);
  module.runPasses(["inlining-optimizing", "dae-optimizing", "duplicate-function-elimination"]);
  return Buffer.from(module.emitBinary());
}
