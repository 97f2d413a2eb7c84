# In this folder: docker compose up --build
# Settings go in .env, beside this file; .env.example has the usual ones.
name: baize

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: ${BAIZE_IMAGE:-baize}
    ports:
      - "${BAIZE_PORT:-8147}:8147"
    environment:
      - BAIZE_PUBLISHED=${BAIZE_PORT:-8147}
      - BAIZE_KEEP_KEY=${BAIZE_KEEP_KEY:-on}
      # Passed on from .env or your shell, if set there.
      - BAIZE_ADMIN_KEY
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
      - BAIZE_TRUSTED_PROXY
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
