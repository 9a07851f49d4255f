import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chromiumPath, launchChromium, serve } from "../support/browser.js";
import { needs } from "../support/needs.js";
import { conformance } from "./support/conformance.js";

describe.runIf(needs("Chromium", chromiumPath))("indexedDbStore", () => {
  let browser;
  let server;
  let context;
  let page;

  /** A tab with the exports of support/page.js in `lib`. */
  async function openTab() {
    const entryPoints = [fileURLToPath(new URL("support/page.js", import.meta.url))];
    const { outputFiles } = buildSync({ entryPoints, bundle: true, globalName: "lib", write: false });
    const tab = await context.newPage();
    await tab.goto(`${server.origin}/blank`);
    await tab.addScriptTag({ content: outputFiles[0].text });
    return tab;
  }

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve()]);
    context = await browser.newContext();
    page = await openTab();
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  test.each(Object.keys(conformance))("%s", (title) =>
    page.evaluate((title) => lib.conformance[title]((name) => lib.indexedDbStore(`${title}/${name}`)), title),
  );

  test("a record is written with strict durability, and counts only once its transaction has committed", async () => {
    const result = await page.evaluate(async () => {
      const store = lib.indexedDbStore("aborted");
      const { put } = IDBObjectStore.prototype;
      const durabilities = [];
      let full = false;
      IDBObjectStore.prototype.put = function (...values) {
        durabilities.push(this.transaction.durability);
        const request = put.apply(this, values);
        // As a full disk does: the request succeeds, and then the commit fails.
        if (full) request.addEventListener("success", () => this.transaction.abort());
        return request;
      };
      await store.create(lib.statefulRecord());
      full = true;
      const refused = await lib.reserve(store).catch((error) => error.code);
      IDBObjectStore.prototype.put = put;
      return [durabilities, refused, await lib.reserve(store)];
    });
    expect(result).toEqual([["strict", "strict"], "STORE_FAILED", 0n]);
  });

  test("a browser that ignores durability reserves nothing", async () => {
    const result = await page.evaluate(async () => {
      const store = lib.indexedDbStore("relaxed");
      await store.create(lib.statefulRecord());
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (tables, mode) {
        return transaction.call(this, tables, mode);
      };
      const refused = await lib.reserve(store).catch((error) => error.message);
      IDBDatabase.prototype.transaction = transaction;
      return [refused, await lib.reserve(store)];
    });
    expect(result).toEqual([expect.stringMatching(/cannot flush IndexedDB/), 0n]);
  });

  test("an open store does not block deleting its database, and then finds no key", async () => {
    const code = await page.evaluate(async () => {
      const store = lib.indexedDbStore("deleted");
      await store.create(lib.statefulRecord());
      await new Promise((onsuccess, onblocked) =>
        Object.assign(indexedDB.deleteDatabase("merklesig:deleted"), { onsuccess, onblocked }),
      );
      return lib.reserve(store).catch((error) => error.code);
    });
    expect(code).toBe("KEY_NOT_FOUND");
  });

  test("a damaged record is refused", async () => {
    const codes = await page.evaluate(async () => {
      const store = lib.indexedDbStore("damaged");
      await store.create(lib.statefulRecord());
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("merklesig:damaged"));
      const records = () => database.transaction("record", "readwrite").objectStore("record");
      const good = await done(records().get(0));
      const codes = [];
      for (const value of [good.with(100, good[100] ^ 1), "text", null]) {
        await done(records().put(value, 0));
        codes.push(await lib.reserve(store).catch((error) => error.code));
      }
      return codes;
    });
    expect(codes).toEqual(["KEY_DAMAGED", "KEY_DAMAGED", "KEY_DAMAGED"]);
  });
});
