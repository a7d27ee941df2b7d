#!/usr/bin/env bash
# Trunk's last step. It joins each bundle's style sheets, then names the folder of code after its
# contents, so that a page can never load code from two different builds, and lists what the
# service worker keeps for each bundle.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

# A sheet that several bundles share lies in static/styles, with a symbolic link from each folder.
for folder in static/styles/*/; do
  cat "$folder"*.css >"app/$(basename "$folder").css"
done
mv static/scripts/* app/
rm -r static/styles static/scripts

# Without indents and whole-line comments, the scripts and style sheets are a tenth smaller after gzip.
for file in app/*.js app/*.css; do
  sed -E 's/^ +//; /^\/\*.*\*\/$/d; /^\/\//d; /^$/d' "$file" >slim
  mv slim "$file"
done

build="app-$(find app -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)"
mv app "$build"
sed "s|\"app/|\"$build/|g" index.html >index.html.new
mv index.html.new index.html

# Prints the bundle that needs a file, or nothing for a file that is not kept offline.
bundle_of() {
  case "$1" in
    static/docs/* | static/licences/* | static/offline/* | *.xsd | *.png) ;;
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
    [ -z "$bundle" ] || echo "(FILES.$bundle ??= []).push(\"$file\");"
  done
  cat static/offline/service-worker.js
} >service-worker.js
mv static/offline/manifest.webmanifest .
rm -r static/offline
