#!/usr/bin/env bash
# A private PostgreSQL in a folder, installed and created if need be. It listens on no port, only on
# a socket that no other user can reach.
#   postgres.sh start FOLDER   starts it, unless it is running, and prints its URL
#   postgres.sh status FOLDER  succeeds if it is running
#   postgres.sh stop FOLDER
#   postgres.sh bin            prints the folder of PostgreSQL's programs
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

# Sets BIN. A cluster is opened only by the major version that made it.
find_programs() {
  local initdb version
  for initdb in "$TOOLS/postgres/bin/initdb" /usr/lib/postgresql/*/bin/initdb "$(command -v initdb || true)"; do
    [ -x "$initdb" ] || continue
    version="$("$initdb" --version | sed 's/[^0-9]*\([0-9]*\).*/\1/')"
    BIN="$(dirname "$initdb")"
    [ "$version" -ge 14 ] && [ "$version" = "${1:-$version}" ] && return
  done
  return 1
}

need_postgres() {
  find_programs "$@" && return
  if has micromamba; then conda_packages postgres "postgresql${1:+=$1}"; else system_packages "postgresql${1:+-$1}"; fi
  find_programs "$@" || fail "please install PostgreSQL ${1:-14 or later}"
}

if [ "$1" = bin ]; then
  need_postgres
  echo "$BIN"
  exit
fi

mkdir -p "$2"
folder="$(cd "$2" && pwd)"
cluster="$folder/cluster"
cd /
if [ -f "$cluster/PG_VERSION" ]; then need_postgres "$(cat "$cluster/PG_VERSION")"; else need_postgres; fi

# PostgreSQL will not run as root. Another user may need leave to pass through root's own folders.
owner="$(id -un)"
as_owner=(env)
if [ "$(id -u)" = 0 ]; then
  owner="$(id -un postgres 2>/dev/null || echo nobody)"
  chown "$owner" "$folder"
  as_owner=(setpriv --reuid "$owner" --regid "$(id -g "$owner")" --clear-groups)
  "${as_owner[@]}" test -w "$folder" -a -x "$BIN/postgres" ||
    as_owner+=(--securebits +no_setuid_fixup --inh-caps '-all,+dac_read_search' --ambient-caps +dac_read_search)
fi
control() { "${as_owner[@]}" "$BIN/pg_ctl" --silent --pgdata "$cluster" "$@" >&2 </dev/null; }

# pg_ctl's own status would count a server that has been killed and not yet reaped.
is_running() { [ -f "$folder/sockets" ] && "$BIN/pg_isready" --quiet --host "$(cat "$folder/sockets")" --port 5432 --username hoa_hari --dbname postgres; }

start() {
  if [ ! -f "$cluster/PG_VERSION" ]; then
    say "Creating a database in $folder"
    "${as_owner[@]}" "$BIN/initdb" --pgdata "$cluster" --username hoa_hari --auth trust --encoding UTF8 --locale C >/dev/null
  fi
  # A socket's path must be short, so it cannot live in the folder itself.
  local sockets
  sockets="$(cat "$folder/sockets" 2>/dev/null || true)"
  if ! "${as_owner[@]}" test -O "$sockets"; then
    sockets="$("${as_owner[@]}" mktemp -d /tmp/hoa-hari.XXXXXX)"
    echo "$sockets" >"$folder/sockets"
  fi
  # Terse, because the detail of an error can quote a guest's booking.
  local options="-c listen_addresses= -c port=5432 -c unix_socket_directories=$sockets -c log_error_verbosity=terse"
  is_running || control start --wait --log "$folder/log" --options "$options" ||
    fail "PostgreSQL did not start; see $folder/log"
  echo "postgres://hoa_hari@localhost/postgres?host=$sockets"
}

case "$1" in
  start) start ;;
  status) is_running ;;
  stop) control stop --wait --mode fast && rmdir "$(cat "$folder/sockets")" ;;
  *) fail "there is no action called $1" ;;
esac
