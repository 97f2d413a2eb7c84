# Three nodes behind HAProxy, each with its own volume. docs/cluster.md explains it.
# In this folder: docker compose -f compose.cluster.yaml up -d --build
name: baize-cluster

# Addresses are fixed. Were Docker to hand one node's to another, that one would tell clients that their match is unknown.
networks:
  default:
    ipam:
      config: [{subnet: 10.81.47.0/24}]
  # Without IPv6 of its own, the proxy would see all IPv6 players as one address: Docker's.
  outside:
    enable_ipv6: ${BAIZE_IPV6:-true}
    ipam:
      config: [{subnet: "fd6b:a12e:8147:2::/64"}]

services:
  proxy:
    image: haproxy:2.6
    command: [haproxy, -f, /etc/baize/haproxy.cfg]
    ports: ["${BAIZE_PORT:-8147}:8147"]
    environment:
      - BAIZE_BIND=${BAIZE_BIND:-:::8147 v4v6}
      - BAIZE_ADDRESS_A=10.81.47.11:8147
      - BAIZE_ADDRESS_B=10.81.47.12:8147
      - BAIZE_ADDRESS_C=10.81.47.13:8147
    networks: {default: {ipv4_address: 10.81.47.2}, outside: {}}
    # The folder, since a mounted file stays the old one when an editor replaces it.
    volumes: [".:/etc/baize:ro,z"]
    # The image's own signal would wait for every player to leave.
    stop_signal: SIGTERM
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # It builds the image for all.
  a:
    extends: {file: compose.yaml, service: server}
    ports: !reset []
    environment: [BAIZE_NODE=a, BAIZE_TRUSTED_PROXY=10.81.47.2]
    networks: {default: {ipv4_address: 10.81.47.11}}
    volumes: ["data-a:/data"]

  b:
    extends: {file: compose.yaml, service: server}
    build: !reset null
    pull_policy: never
    ports: !reset []
    environment: [BAIZE_NODE=b, BAIZE_TRUSTED_PROXY=10.81.47.2]
    networks: {default: {ipv4_address: 10.81.47.12}}
    volumes: ["data-b:/data"]

  c:
    extends: {file: compose.yaml, service: server}
    build: !reset null
    pull_policy: never
    ports: !reset []
    environment: [BAIZE_NODE=c, BAIZE_TRUSTED_PROXY=10.81.47.2]
    networks: {default: {ipv4_address: 10.81.47.13}}
    volumes: ["data-c:/data"]

volumes:
  # BAIZE_VOLUME_A=baize_data gives node a the matches of a single server.
  data-a: {name: "${BAIZE_VOLUME_A:-${COMPOSE_PROJECT_NAME}_data-a}"}
  data-b:
  data-c:
