/** A release script's use of the API, with the command line's file names: `sign|verify KEY FILE`. */
import { readFile, writeFile } from "node:fs/promises";
import { openKey, verify } from "merklesig";
import { fileMessage, fileStore } from "merklesig/node";

const [operation, name, file] = process.argv.slice(2);
const message = await fileMessage(file);
if (operation === "sign") {
  const key = await openKey(fileStore(`${name}.key`));
  await writeFile(`${file}.sig`, await key.sign(message));
} else {
  const { algorithm, bytes } = JSON.parse(await readFile(`${name}.json`, "utf8"));
  const publicKey = { algorithm, bytes: Uint8Array.from(bytes) };
  if (!(await verify(publicKey, message, await readFile(`${file}.sig`))))
    throw new Error("Invalid signature");
}
