# Baize behind Caddy, with HTTPS. The name must lead to this machine, on ports 80 and 443.
# From the top of the checkout: BAIZE_DOMAIN=pool.example.org docker compose -f docker/compose.https.yaml up -d --build
name: baize

services:
  server:
    extends: {file: compose.yaml, service: server}
    ports: !reset []
    environment:
      - BAIZE_PUBLIC_URL=https://${BAIZE_DOMAIN:?set BAIZE_DOMAIN to this machine's public name}
      # No port of the server's is published, so only Caddy can reach it from Docker's private networks.
      - BAIZE_TRUSTED_PROXY=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      - BAIZE_DOMAIN
      - BAIZE_UPSTREAM=server:8147
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
