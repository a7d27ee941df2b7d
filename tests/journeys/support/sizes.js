// What each bundle of dist/ weighs on the wire.

import { readdirSync, statSync } from "node:fs";

const PART_OF = { boot: "site", worker: "puzzle" };
/** Loaded at most once in a browser, and not by a new visitor. */
const APART = "neighbours.js";

/** Bytes by bundle, as the build compressed them. `site` finds the free times, and `site_later` takes over the page. */
export function bundleSizes() {
  const folder = `dist/${readdirSync("dist").find((name) => name.startsWith("app-"))}`;
  const bundles = {};
  for (const file of readdirSync(folder).filter((file) => /\.(wasm|js|css)$/.test(file) && file !== APART)) {
    const name = file.replace(/(_bg)?\.\w+$/, "");
    const sizes = (bundles[PART_OF[name] ?? name] ??= { plain: 0, gzip: 0, brotli: 0 });
    for (const [kind, ending] of Object.entries({ plain: "", gzip: ".gz", brotli: ".br" }))
      sizes[kind] += statSync(`${folder}/${file}${ending}`).size;
  }
  return bundles;
}
