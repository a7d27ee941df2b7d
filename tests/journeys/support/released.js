// What a release left in a browser, and putting it back there.

import { readFileSync } from "node:fs";

export const RELEASED = "tests/fixtures/release-1";
export const SECOND_RELEASE = "tests/fixtures/release-2";
export const released = (name, folder = RELEASED) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));

/** Fills a tab's storage from a fixture, before any of today's code has run on the origin. */
export async function plant(page, name, folder) {
  const stored = released(name, folder);
  for (const { records } of stored.indexedDB) {
    for (const record of Object.values(records)) {
      if (record.bytesOf) record.bytes = [...readFileSync(`${RELEASED}/${record.bytesOf}`)];
    }
  }
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await page.goto("blank");
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    for (const { name, version, store, indexes, records } of stored.indexedDB) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        const made = opening.result.createObjectStore(store);
        for (const [index, path] of Object.entries(indexes)) made.createIndex(index, path);
        // A key that is not text needs a list of pairs.
        for (const [key, record] of Array.isArray(records) ? records : Object.entries(records)) {
          made.put(record.bytes ? new Uint8Array(record.bytes) : record, key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, stored);
}
