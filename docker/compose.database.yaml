# Any number of nodes on PostgreSQL, behind HAProxy. docs/cluster.md explains it.
# In this folder: docker compose -f compose.database.yaml up -d --build --scale server=3
name: baize-database

networks:
  # It has no way out, and no port is published from it.
  default:
    internal: true
    ipam:
      config: [{subnet: 10.81.48.0/24, ip_range: 10.81.48.128/25}]
  # Without IPv6 of its own, the proxy would see all IPv6 players as one address: Docker's.
  outside:
    enable_ipv6: ${BAIZE_IPV6:-true}
    ipam:
      config: [{subnet: "fd6b:a12e:8147:3::/64"}]

services:
  proxy:
    image: haproxy:2.6
    command: [haproxy, -f, /etc/baize/haproxy.database.cfg]
    ports: ["${BAIZE_PORT:-8147}:8147"]
    environment:
      - BAIZE_BIND=${BAIZE_BIND:-:::8147 v4v6}
    networks: {default: {ipv4_address: 10.81.48.2}, outside: {}}
    volumes: [".:/etc/baize:ro,z"]
    # The image's own signal would wait for every player to leave.
    stop_signal: SIGTERM
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  server:
    extends: {file: compose.yaml, service: server}
    ports: !reset []
    volumes: !reset []
    environment:
      - BAIZE_DATABASE=postgresql://baize@database/baize
      - PGPASSWORD=${BAIZE_DATABASE_PASSWORD:-baize}
      - BAIZE_TRUSTED_PROXY=10.81.48.2
    # For copy-in.
    tmpfs: [/tmp]
    depends_on: {database: {condition: service_healthy}}

  database:
    image: postgres:15
    # A node takes up to ten.
    command: [postgres, -c, max_connections=350]
    environment:
      - POSTGRES_USER=baize
      - POSTGRES_PASSWORD=${BAIZE_DATABASE_PASSWORD:-baize}
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, baize], interval: 2s, timeout: 10s, retries: 90}
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]

volumes:
  database:
