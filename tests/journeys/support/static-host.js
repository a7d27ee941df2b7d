// A plain static host on loopback: files from a folder, gzipped, under a sub-path.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { sampleFile } from "./sample.js";

const TYPES = {
  ".css": "text/css",
  ".csv": "text/csv",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
  ".xml": "application/xml",
};

/** Serves a folder as it is, or else dist/ with the sample's XML, at each of `paths`. `sendsTwins` sends code's .br files. */
export async function staticHost(folder, paths = ["/some/sub-path/"], sendsTwins = false) {
  const [zipped, requests] = [new Map(), []];
  let failure;
  const server = createServer(async (request, response) => {
    if (failure) return response.writeHead(failure).end();
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const prefix = paths.find((path) => pathname.startsWith(path));
    const path = pathname.slice(prefix?.length) || "index.html";
    const file = folder ? join(folder, path) : (sampleFile(path) ?? join("dist", path));
    try {
      if (!prefix) throw new Error("outside the site");
      requests.push(pathname);
      const version = `${file} ${(await stat(file)).mtimeMs}`;
      const encoding = sendsTwins && path.startsWith("app-") ? "br" : "gzip";
      const read = async () => (encoding === "br" ? readFile(`${file}.br`) : gzipSync(await readFile(file)));
      if (!zipped.has(version)) zipped.set(version, await read());
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": encoding }).end(zipped.get(version));
    } catch {
      response.writeHead(404, { "content-type": "text/html" }).end("<!doctype html><title>Not found</title>");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${paths[0]}`,
    requests,
    /** From now on it answers as a proxy does for a service that is down. */
    failWith: (status) => (failure = status),
    close: () => server.close().closeAllConnections(),
  };
}
