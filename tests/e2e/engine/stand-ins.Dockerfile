# Debian's Caddy, HAProxy and PostgreSQL, set up as their official images are, for a machine that can pull none.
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

FROM ${BASE} AS postgres
RUN apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends postgresql-15 \
 && rm -rf /var/lib/apt/lists/* && install --directory --owner postgres --mode 700 /var/lib/postgresql/data
ENV PGDATA=/var/lib/postgresql/data PATH=$PATH:/usr/lib/postgresql/15/bin
COPY postgres-entry /usr/local/bin/
USER postgres
STOPSIGNAL SIGINT
ENTRYPOINT ["postgres-entry"]
