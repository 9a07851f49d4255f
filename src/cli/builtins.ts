// Node's own modules. An `import` of one evaluates all its lazy exports: `node:fs` would load the streams and
// readline, which takes ten times as long as a verification. Those that are slow anyway are fetched where they are used.

export const fs = process.getBuiltinModule("node:fs");
export const paths = process.getBuiltinModule("node:path");

/** Only a character device can be a terminal, and `node:tty` loads all of the networking code. */
export const isTerminal = (fd: number): boolean =>
  fs.fstatSync(fd).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
