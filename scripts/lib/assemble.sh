#!/usr/bin/env bash
# Trunk's last step. It joins boot.js and each bundle's style sheets, splits, minifies and compresses a release, names
# the folder of code after its contents, so that a page can never load code from two different builds, and lists
# what the service worker keeps for each bundle and language.
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"
cd "$TRUNK_STAGING_DIR"

need_esbuild

# join_styles FOLDER: prints its sheets in name order, with those that they import.
join_styles() {
  (cd "$1" && printf '@import "./%s";\n' *.css | esbuild --bundle --loader=css --external:'*.svg' --external:'*.woff2' --external:'*.png' --log-level=warning)
}

# minify ARGUMENT...: rewrites the files named, for the oldest browsers that the site supports.
minify() {
  esbuild --minify --target=safari16,chrome111,firefox115 --log-level=warning --outdir=app --allow-overwrite "$@"
}

# The bundles that choose-bundles.sh left out are those of the last build.
if [ -e "$ROOT/${SERVED_PAGE:-}.built" ]; then
  for wasm in "$TRUNK_DIST_DIR"/app-*/*_bg.wasm; do
    [ -e "app/${wasm##*/}" ] || cp "$wasm" "${wasm%_bg.wasm}.js" app/
  done
fi

for folder in static/styles/*/; do
  join_styles "$folder" >"app/$(basename "$folder").css"
done
# The shared book's /book carries only the sheets that its plain form needs.
cp -r static/styles/site static/styles/form
rm static/styles/form/*-{front,waitlist,plan,games}.css
join_styles static/styles/form >app/form.css
mkdir -p static/images/games
for card in "$ROOT"/src/games/*/card.svg; do
  folder="$(dirname "$card")"
  game="$(basename "$folder")"
  join_styles "$folder/styles" >"app/$game.css"
  cp "$card" "static/images/games/$game.svg"
done

first_part_bytes=0
if grep -q __wasm_split app/site.js; then
  "$ROOT/scripts/lib/split.sh" app
  first_part_bytes="$(wc -c <app/site_bg.wasm)"
fi
modules=(app/*.js)
languages="$("$ROOT/scripts/languages" split "$PWD/app")"
{
  echo "\"use strict\"; const LANGUAGES = $languages, FIRST_PART_BYTES = $first_part_bytes;"
  cat static/scripts/boot/*.js
} >app/boot.js
mv static/scripts/*.js app/
rm -r static/styles static/scripts

if [ "$TRUNK_PROFILE" = release ]; then
  # Only in a file known to be a module are the top-level names shortened.
  minify --format=esm "${modules[@]}"
  minify app/*.js app/*.css
  # A browser that is too old must still be able to say so.
  minify --target=es2017 --supported:dynamic-import=true app/boot.js
fi

build="app-$(find app -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)"
mv app "$build"
# Trunk leaves its own link to the main bundle in the page.
sed -e "s|\"app/|\"$build/|g" -e "/<link data-trunk/d" index.html >index.html.new
mv index.html.new index.html

# Prints the bundle that needs a file, or nothing for a file that is not kept offline. A catalogue stands by itself,
# so that a visitor keeps only the languages that they have read.
bundle_of() {
  case "$1" in
    static/docs/* | static/licences/* | static/offline/* | *.xsd | *.png | "$build"/form.css | "$build"/diners.*) ;;
    # A look's font is kept once a page has used it.
    static/fonts/outfit* | static/fonts/cormorant*) ;;
    "$build"/*.json) basename "$1" ;;
    static/tombs/* | static/fonts/dejavu*) echo treasure ;;
    xml/world.xml) echo trade ;;
    *)
      for bundle in "${bundles[@]}"; do
        [[ "$1" == */"$bundle"/* || "$1" == "$build/$bundle"[._]* ]] && echo "$bundle" && return
      done
      echo site
      ;;
  esac
}

bundles=("$build"/*_bg.wasm)
bundles=("${bundles[@]#*/}")
bundles=("${bundles[@]%_bg.wasm}")
{
  echo "const BUILD = \"$build\";"
  echo "const FILES = {};"
  find "$build" static xml -type f | LC_ALL=C sort | while read -r file; do
    bundle="$(bundle_of "$file")"
    [ -z "$bundle" ] || echo "(FILES[\"$bundle\"] ??= []).push(\"$file\");"
  done
  cat static/offline/service-worker.js
} >service-worker.js
mv static/offline/manifest.webmanifest .
rm -r static/offline

# A release gets the pages that are made from the XML. One with a mistake in it still builds, and says so when opened.
if [ "$TRUNK_PROFILE" = release ]; then
  cargo run --quiet --manifest-path "$ROOT/Cargo.toml" --profile tool --bin hoa-hari -- publish . >/dev/null ||
    say "The pages could not be made from the XML, so the site is drawn by its wasm alone"
fi
# The studio packs the site from this list.
list="$(find . -type f | cut -c 3- | LC_ALL=C sort)"
printf '%s\n' "$list" >files.txt

# Only code gets compressed twins: those of a file that the owner edits would go stale. They come after the service
# worker's list, which must not hold them.
if [ "$TRUNK_PROFILE" = release ]; then
  code=("$build"/*)
  gzip --best --keep --no-name "${code[@]}"
  if has brotli; then printf '%s\0' "${code[@]}" | xargs -0 -n 1 -P 2 brotli --best; fi
fi
[ -z "${SERVED_PAGE:-}" ] || mv "$ROOT/$SERVED_PAGE.begun" "$ROOT/$SERVED_PAGE.built"
