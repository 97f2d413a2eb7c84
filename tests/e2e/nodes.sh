# shellcheck shell=bash disable=SC2154,SC2034 # $root and $cache are from scripts/common.sh, and the rest from lib.sh.
# Real nodes on a real PostgreSQL, and the shipped HAProxy configuration in front of them.

source "$root/tests/support/postgres.sh"
PATH=$PATH:/usr/sbin:$cache/haproxy/usr/sbin
declare -A url_of pid_of

# launch NUMBER [FLAG...] starts a node, on its old port if it has had one, in a folder of its own.
launch() {
  url_of[$1]=${url_of[$1]-http://127.0.0.1:$(free_port)}
  mkdir -p "$work/disk-$1"
  (cd "$work/disk-$1" && BAIZE_DATABASE=${NODE_DATABASE-$database} BAIZE_THREADS=2 exec baize-server \
    --listen 127.0.0.1 --port "${url_of[$1]##*:}" "${@:2}") >>"$work/node-$1.txt" 2>&1 &
  pid_of[$1]=$!
}

is_ready() { curl -fsS --max-time 5 "${url_of[$1]}/readyz"; }

start_node() {
  launch "$@"
  await is_ready "$1"
}

stop_node() {
  kill "${pid_of[$1]}"
  ends_with 0 "${pid_of[$1]}"
}

# metric NUMBER NAME
metric() { curl -fsS --max-time 5 "${url_of[$1]}/metrics" | sed -n "s/^$2 //p"; }

metric_is() { [[ $(metric "$1" "$2") == "$3" ]]; }

# start_proxy NUMBER... sets `proxy`. The nodes need not be running.
start_proxy() {
  local number servers='' port
  for number in "$@"; do
    url_of[$number]=${url_of[$number]-http://127.0.0.1:$(free_port)}
    servers+="server n$number ${url_of[$number]#*//}\n"
  done
  sed "/^resolvers/,/^$/d; s/server-template.*/$servers/" "$root/docker/haproxy.database.cfg" >"$work/haproxy.cfg"
  port=$(free_port)
  proxy=http://127.0.0.1:$port
  BAIZE_BIND=127.0.0.1:$port haproxy -db -f "$work/haproxy.cfg" >"$work/haproxy.txt" 2>&1 &
  await baize health "$proxy"
}

# number_at HOST:PORT
number_at() {
  local number
  for number in "${!url_of[@]}"; do
    if [[ ${url_of[$number]} == "http://$1" ]]; then echo "$number"; fi
  done
}
