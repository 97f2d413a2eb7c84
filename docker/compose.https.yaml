# Baize behind Caddy, with HTTPS. The name must lead to this machine, on ports 80 and 443.
# Set BAIZE_DOMAIN in .env, beside this file. Then, in this folder: docker compose -f compose.https.yaml up -d --build
name: baize

services:
  server:
    extends: {file: compose.yaml, service: server}
    ports: !reset []
    environment:
      - BAIZE_PUBLIC_URL=https://${BAIZE_DOMAIN:?set BAIZE_DOMAIN in docker/.env to this machine's public name}
      # No port of the server's is published, so only Caddy can reach it from Docker's private networks.
      - BAIZE_TRUSTED_PROXY=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    image: caddy:2.11
    ports:
      - "${BAIZE_HTTP_PORT:-80}:80"
      - "${BAIZE_HTTPS_PORT:-443}:443"
      - "${BAIZE_HTTPS_PORT:-443}:443/udp" # HTTP/3
    networks: [default, outside]
    environment:
      - BAIZE_DOMAIN
      - BAIZE_UPSTREAM=server:8147
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: unless-stopped

networks:
  # Without IPv6 of its own, the proxy would see all IPv6 players as one address: Docker's.
  outside:
    enable_ipv6: ${BAIZE_IPV6:-true}
    ipam:
      config: [{subnet: "fd6b:a12e:8147:1::/64"}]

volumes:
  data:
  certificates:
