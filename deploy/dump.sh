#!/usr/bin/env bash
# Dumps the database that the PG variables name into a folder, now and at 03:00 each night, and keeps two weeks of dumps.
set -euo pipefail
umask 077
folder="$1"

while true; do
  # A dump gets its name only when it is whole, and old ones go only when there is a new one.
  if pg_dump --format custom --file "$folder/partial"; then
    mv "$folder/partial" "$folder/hoa-hari-$(date +%F).dump"
    find "$folder" -name 'hoa-hari-*.dump' -mtime +13 -delete
  fi
  sleep $(($(date --date 'tomorrow 03:00' +%s) - $(date +%s)))
done
