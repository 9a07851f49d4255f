/** Prints the milliseconds of a process's first call that may use workers: `ALGORITHM keygen|sign WORK_AS_JSON`. */
import { ok } from "node:assert/strict";
import { algorithmInfo, generateKey, memoryStore, verify } from "merklesig";
import { timed } from "../measure.js";

const [algorithm, operation, json] = process.argv.slice(2);
const work = (/** @type {string} */ step) => (step === operation ? JSON.parse(json) : { workers: 0 });
const store = algorithmInfo(algorithm).stateful ? memoryStore() : undefined;
const keygen = await timed(() => generateKey(algorithm, { store, ...work("keygen") }));
const sign = await timed(() => keygen.result.sign("message", work("sign")));
ok(await verify(keygen.result.publicKey, "message", sign.result), "The signature is invalid");
console.log((operation === "keygen" ? keygen : sign).ms);
