#!/usr/bin/env bash
# Trunk's last step. It joins each bundle's style sheets, then names the folder of code after its
# contents, so that a page can never load code from two different builds.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

# A sheet that several bundles share lies in static/styles, with a symbolic link from each folder.
for folder in static/styles/*/; do
  cat "$folder"*.css >"app/$(basename "$folder").css"
done
mv static/scripts/* app/
rm -r static/styles static/scripts

build="app-$(find app -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)"
mv app "$build"
sed "s|\"app/|\"$build/|g" index.html >index.html.new
mv index.html.new index.html
