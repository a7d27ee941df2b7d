#!/usr/bin/env bash
# Dumps the database that the PG variables name into a folder, now and at 03:00 UTC each night, and keeps two weeks of dumps.
set -euo pipefail
umask 077
folder="$1"

while true; do
  # A dump gets its name only when it is whole, and a restart's never takes the place of the night's.
  until pg_dump --format custom --file "$folder/partial"; do sleep 300; done
  mv "$folder/partial" "$folder/hoa-hari-$(date +%F-%H%M%S).dump"
  find "$folder" -name 'hoa-hari-*.dump' -mtime +13 -delete
  sleep $((86400 - ($(date +%s) - 3 * 3600) % 86400))
done
