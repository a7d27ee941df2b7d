// What each bundle weighs on the wire.

import { bundleSizes } from "../tests/journeys/support/sizes.js";

console.log("Bytes after gzip -6");
console.table(bundleSizes());
