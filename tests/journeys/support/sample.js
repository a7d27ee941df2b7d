// The restaurant that tests and benchmarks run on, whatever the owner has put in xml/.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";

export const SAMPLE_XML = "tests/fixtures/release-1/xml";

/** Where the sample has its own copy of one of the site's files, such as `xml/menu.xml`. */
export const sampleFile = (path) => (/^xml\/\w+\.xml$/.test(path) ? join(SAMPLE_XML, path.slice(4)) : undefined);

/** Copies dist/ into a folder, and publishes the restaurant of a folder of XML there. */
export function publishSite(folder, xml) {
  cpSync("dist", folder, { recursive: true });
  cpSync(xml, join(folder, "xml"), { recursive: true });
  const tool = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/hoa-hari`;
  execFileSync(tool, ["publish", folder, "--url", "https://own.example/"]);
}

/** Copies dist/ into a folder, with the sample's XML in place of the owner's. */
export function copySampleSite(folder, dist = "dist") {
  cpSync(dist, folder, { recursive: true });
  cpSync(SAMPLE_XML, join(folder, "xml"), { recursive: true });
}
