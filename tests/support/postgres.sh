# shellcheck shell=bash disable=SC2154,SC2034 # $cache is from scripts/common.sh, and $work from tests/e2e/lib.sh.
# A PostgreSQL of Debian's on loopback, with its files in $work. It ends with the script.

readonly database_password=not-to-be-shown

# PostgreSQL will not run as root.
as_database_user() {
  if ((EUID == 0)); then exec setpriv --reuid nobody --regid nogroup --clear-groups -- "$@"; else exec "$@"; fi
}

# The system's, or else those that scripts/setup has unpacked. Another user may not be able to reach that folder.
find_postgres() {
  local found=(/usr/lib/postgresql/*/bin/initdb)
  if [[ ! -e ${found[-1]} ]]; then
    cp -r "$cache/postgresql/usr" "$work/postgres" || fail "there is no PostgreSQL; scripts/setup gets Debian's"
    found=("$work"/postgres/usr/lib/postgresql/*/bin/initdb)
  fi
  postgres_bin=${found[-1]%/*}
}

# start_postgres [FLAG...] sets `database`, its URL. After `stop_postgres`, it starts the same one again.
# shellcheck disable=SC2120 # The flags are optional.
start_postgres() {
  if [[ -z ${database-} ]]; then
    mkdir -p "$work/postgres/data"
    find_postgres
    echo "$database_password" >"$work/postgres/password"
    chmod a+x "$work" && chmod -R a+rX "$work/postgres"
    if ((EUID == 0)); then chown nobody "$work/postgres/data"; fi
    (cd / && as_database_user "$postgres_bin/initdb" --pgdata "$work/postgres/data" --username baize --no-sync \
      --auth scram-sha-256 --pwfile "$work/postgres/password" --locale C --encoding UTF8 >/dev/null)
    postgres_port=$(free_port)
    database=postgresql://baize:$database_password@127.0.0.1:$postgres_port/postgres
  fi
  (cd / && as_database_user "$postgres_bin/postgres" -D "$work/postgres/data" -h 127.0.0.1 -p "$postgres_port" -k '' "$@") \
    >>"$work/postgres.txt" 2>&1 &
  postgres_pid=$!
  await sql 'SELECT 1' >/dev/null
}

# It cuts its clients off, which SIGTERM would wait for.
stop_postgres() {
  kill -INT "$postgres_pid"
  ends_with 0 "$postgres_pid" >/dev/null
}

sql() { PGOPTIONS=--search_path=baize psql -XAtq -v ON_ERROR_STOP=1 -c "$1" "$database"; }

finish_with_postgres() {
  local status=${1-$?}
  if [[ -n ${postgres_pid-} ]]; then kill -QUIT "$postgres_pid" 2>/dev/null || true; fi
  # shellcheck disable=SC2046 # A process that is stopped would never end.
  kill -CONT $(jobs -p) 2>/dev/null || true
  finish "$status"
}
trap finish_with_postgres EXIT
