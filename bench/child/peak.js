/** Preloaded into a measured process, to report its peak memory. `maxRSS` would include its parent's. */

// An `import` of node:fs would load Node's streams, and add their time to the sample.
const { readFileSync, writeSync } = process.getBuiltinModule("node:fs");

process.on("exit", () => writeSync(3, readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]));
