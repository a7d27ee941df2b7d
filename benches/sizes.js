// What each bundle weighs on the wire.

import { readdir, readFile } from "node:fs/promises";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const folder = `dist/${(await readdir("dist")).find((name) => name.startsWith("app-"))}`;
const bundles = {};
for (const file of await readdir(folder)) {
  const name = file.replace(/(_bg)?\.\w+$/, "").replace("boot", "site");
  const sizes = (bundles[name] ??= { ".wasm": 0, ".js": 0, ".css": 0, total: 0 });
  const bytes = gzipSync(await readFile(`${folder}/${file}`)).length;
  sizes[extname(file)] += bytes;
  sizes.total += bytes;
}
console.log("Bytes after gzip -6");
console.table(bundles);
