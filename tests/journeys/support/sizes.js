// What each bundle of dist/ weighs on the wire.

import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const PART_OF = { boot: "site", worker: "puzzle" };
/** Loaded at most once in a browser, and not by a new visitor. */
const APART = "neighbours.js";

/** Bytes after gzip -6, by bundle and kind of file. */
export function bundleSizes() {
  const folder = `dist/${readdirSync("dist").find((name) => name.startsWith("app-"))}`;
  const bundles = {};
  for (const file of readdirSync(folder).filter((file) => file !== APART)) {
    const name = file.replace(/(_bg)?\.\w+$/, "");
    const sizes = (bundles[PART_OF[name] ?? name] ??= { ".wasm": 0, ".js": 0, ".css": 0, total: 0 });
    const bytes = gzipSync(readFileSync(`${folder}/${file}`)).length;
    sizes[extname(file)] += bytes;
    sizes.total += bytes;
  }
  return bundles;
}
