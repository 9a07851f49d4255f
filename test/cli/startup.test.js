// Node's lazy modules take far longer to load than a signature takes to check, so each command loads only what it uses.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasBash, sandbox } from "./shell.js";

const LIST = `const before = process.moduleLoadList.length;
process.on("exit", () => require("node:fs").writeFileSync("loaded", process.moduleLoadList.slice(before).join("\\n")));`;

test.runIf(hasBash)(
  "signing and verifying load none of Node's slow modules that they can do without",
  async () => {
    const { cwd, run } = sandbox();
    writeFileSync(join(cwd, "list.cjs"), LIST);
    async function loadedBy(command) {
      const { status, output } = await run(`NODE_OPTIONS='-r ./list.cjs' merklesig ${command} && cat loaded`);
      expect(status, output).toBe(0);
      expect(output).toContain("parse_args");
      return output;
    }
    await run("merklesig keygen -a LMS-SHA256_M32_H5_W4 --no-passphrase -o k; echo one > a");
    for (const command of ["sign -k k.key a", "verify -k k.pub a"]) {
      expect(await loadedBy(command)).not.toMatch(/Module (net|tty|readline|stream|crypto)$/m);
    }
  },
);
