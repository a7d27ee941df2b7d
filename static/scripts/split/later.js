// Fetches the second part of `site`. It stands in for the loader that the splitter writes, which waits for ever on a
// stalled connection and fails on a host that gives wasm the wrong type. scripts/lib/split.sh joins it to site.js.

// @ts-expect-error: wasm-bindgen writes this module.
import { initSync } from "./site.js";

const TIMEOUT_MS = 30_000;

/** @type {Promise<unknown> | undefined} */
let arrival;

/** @param {WebAssembly.ModuleImports} firstPart */
async function load(firstPart) {
  const response = await fetch(new URL("site_later.wasm", import.meta.url), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const wasm = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  await WebAssembly.instantiateStreaming(wasm, { __wasm_split: firstPart });
}

/** Tells a function of the first part whether the second has arrived. @param {number} callback @param {number} data */
export async function __wasm_split_load_later(callback, data) {
  const firstPart = initSync();
  let hasArrived = true;
  try {
    await (arrival ??= load(firstPart));
  } catch {
    arrival = undefined;
    hasArrived = false;
  }
  firstPart.__indirect_function_table.get(callback)(data, hasArrived);
}
