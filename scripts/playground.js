// Serves the playground on this machine only, rebuilt on every reload. `--port 0` takes any free port.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { context } from "esbuild";

const { port } = parseArgs({ options: { port: { type: "string" } } }).values;

const build = await context({
  absWorkingDir: fileURLToPath(new URL("../playground", import.meta.url)),
  entryPoints: ["index.html", "main.ts", "style.css"],
  loader: { ".html": "copy" },
  // Bundle the built package, as a user would, and not the sources that tsconfig.json points the type checker to.
  tsconfigRaw: {},
  bundle: true,
  splitting: true,
  format: "esm",
  sourcemap: true,
  outdir: "served",
  write: false,
  logOverride: { "ignored-bare-import": "silent" },
});
const server = await build.serve({ host: "127.0.0.1", port: port === undefined ? undefined : Number(port) });
console.log(`The playground is at http://127.0.0.1:${server.port}/`);
// esbuild's own process would otherwise go on serving.
process.once("SIGTERM", () => build.dispose());
