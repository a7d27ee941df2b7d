#!/usr/bin/env bash
# split.sh FOLDER: replaces Trunk's `site` bundle in that folder with one that is cut in two. The cut is made in the
# compiler's output, since wasm-bindgen drops the relocations that show what reaches what.
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

out="$(cd "$1" && pwd)"
cd "$ROOT"
work="$(mktemp -d)"
trap 'rm -r "$work"' EXIT

# optimise FROM TO: as small as wasm-opt makes it. The lowest addresses are the far end of the stack.
optimise() {
  "${WASM_OPT:-wasm-opt}" --flatten --rereloop -Oz -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
    --low-memory-unused --one-caller-inline-max-function-size=40 --reorder-functions-by-name --strip-producers \
    --strip-target-features "$1" -o "$2"
}

wasm-split-cli --out-name site "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/site.wasm" "$work" >&2
wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir "$work" "$work/site.wasm"
optimise "$work/site_bg.wasm" "$out/site_bg.wasm" &
optimise "$work/split_later.wasm" "$out/site_later.wasm"
wait $!
cp static/scripts/split/later.js "$work/__wasm_split.js"
esbuild --bundle --format=esm --log-level=warning "$work/site.js" --minify-whitespace --outfile="$out/site.js"

