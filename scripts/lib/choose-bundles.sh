#!/usr/bin/env bash
# Trunk's first step. Under scripts/serve it writes the page that Trunk reads, without the bundles that no edit has
# reached since the last good build. Trunk would link each of those again, and assemble.sh takes them from that build.
set -euo pipefail
[ -n "${SERVED_PAGE:-}" ] || exit 0

# Prints the bundle that alone uses a source, or a pattern for all bundles.
bundle_using() {
  case "$1" in
    src/desk | src/desk/*) echo host ;;
    src/studio | src/studio/* | examples*) echo owner ;;
    src/games/kit | src/games/kit/*) echo '.*' ;;
    src/games/*) cut -d / -f 3 <<<"$1" ;;
    *) echo '.*' ;;
  esac
}

touch "$SERVED_PAGE.begun"
wanted=site
# The page may have lost a bundle.
[ ! index.html -nt "$SERVED_PAGE.built" ] || rm -f "$SERVED_PAGE.built"
if [ -e "$SERVED_PAGE.built" ]; then
  while read -r source; do
    wanted+="|$(bundle_using "$source")"
  done < <(find src examples Cargo.* build.rs -newer "$SERVED_PAGE.built")
else
  wanted+='|.*'
fi
sed -E "/data-bin=/{/data-bin=\"($wanted)\"/!d;}" index.html >"$SERVED_PAGE"
