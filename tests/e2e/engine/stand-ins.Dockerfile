# Debian's Caddy and HAProxy, set up as their official images are, for a machine that can pull none.
ARG BASE

FROM ${BASE} AS proxies
RUN apt-get -qq update && apt-get -qq install --no-install-recommends caddy haproxy && rm -rf /var/lib/apt/lists/*

FROM proxies AS caddy
ENV XDG_DATA_HOME=/data XDG_CONFIG_HOME=/config
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"]

FROM proxies AS haproxy
USER haproxy
STOPSIGNAL SIGUSR1
ENTRYPOINT ["sh", "-c", "exec \"$0\" -W -db \"$@\""]
