# From the top of the checkout: docker compose -f docker/compose.yaml up --build
name: baize

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: baize
    ports:
      - "${BAIZE_PORT:-8147}:8147"
    environment:
      # Passed on from your shell, if set there.
      - BAIZE_CREATE_KEY
      - BAIZE_LOG_FORMAT
      - BAIZE_LOG_LEVEL
      - BAIZE_MAX_LOAD
      - BAIZE_MAX_MATCHES
      - BAIZE_NEW_MATCH
      - BAIZE_NODE
      - BAIZE_PUBLIC_URL
      - BAIZE_RATE_LIMITS
      - BAIZE_RETENTION
      - BAIZE_THREADS
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
